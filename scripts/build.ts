// Writes dist/, the complete system, and bin/, its command. With --watch, rebuilds on every save.
import { rm } from "node:fs/promises";
import { build } from "vite";
import { buildCommand } from "./build/command.ts";
import { buildPacks } from "./build/packs/build-packs.ts";
import { copyStaticFiles } from "./build/static-files.ts";
import { watchSources } from "./build/watch.ts";

async function buildAll(): Promise<void> {
  await rm("dist", { recursive: true, force: true });
  await Promise.all([build(), copyStaticFiles("dist"), buildPacks("dist"), buildCommand("bin")]);
}

await buildAll();
if (process.argv.includes("--watch")) watchSources(buildAll);
