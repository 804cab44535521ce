// Redraws the generated files in assets/. Run `npm run art` after changing anything in this folder.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { ICONS } from "./icons.ts";
import { portrait } from "./portrait.ts";
import { readSitter } from "./sitter.ts";

function save(path: string, contents: string | Uint8Array): void {
  const file = new URL(`../../assets/${path}`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, contents);
}

const sitters: Record<string, string> = parse(readFileSync(new URL("sitters.yaml", import.meta.url), "utf8"));
for (const [key, words] of Object.entries(sitters))
  save(`portraits/${key}.svg`, portrait(readSitter(key, words)));
for (const [key, icon] of Object.entries(ICONS)) save(`icons/${key}.svg`, icon);
