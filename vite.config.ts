import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs keep chunks, fonts and the worker reachable under a route prefix.
  base: "./",
  publicDir: false,
  logLevel: "warn",
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].mjs" } } },
  build: {
    target: "es2022",
    sourcemap: true,
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: "src/main.ts",
      preserveEntrySignatures: "allow-extension",
      output: {
        // Foundry saves the class names of dice and sheets in the world.
        keepNames: true,
        entryFileNames: "subterfuge.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "subterfuge.css" : "fonts/[name][extname]",
      },
    },
  },
});
