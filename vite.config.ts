import { defineConfig, type Plugin } from "vite";

/**
 * The manifest names a file that only imports the code. Chunks import the code too, so if a hosting service
 * gave that a version query or a redirect, it would run twice, and the second copy would never see `init`.
 */
const manifestEntry: Plugin = {
  name: "manifest-entry",
  generateBundle(_options, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({ type: "asset", fileName: "subterfuge.mjs", source: `import "./${entry?.fileName}";\n` });
  },
};

// Foundry saves the class names of dice and sheets in the world.
const keepNames = { class: true, function: false };

export default defineConfig({
  // Relative URLs keep chunks, fonts and the worker reachable under a route prefix.
  base: "./",
  plugins: [manifestEntry],
  publicDir: false,
  logLevel: "warn",
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].mjs" } } },
  build: {
    target: "es2022",
    sourcemap: true,
    emptyOutDir: false,
    // A library gets no preloading code around each import().
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
        comments: false,
        entryFileNames: "chunks/[name]-[hash].mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "subterfuge.css" : "fonts/[name][extname]",
      },
    },
  },
});
