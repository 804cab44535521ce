import { existsSync, readdirSync, readFileSync } from "node:fs";

export interface Language {
  [key: string]: string | Language;
}

const folder = new URL("../../lang/", import.meta.url);

function merge(into: Language, from: Language): Language {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    into[key] = typeof present === "object" && typeof value === "object" ? merge(present, value) : value;
  }
  return into;
}

/** The English text: lang/en.json, with the keys in lang/pending that are yet to be folded into it. */
export function readLanguage(): Language {
  const pending = new URL("pending/", folder);
  const files = existsSync(pending) ? readdirSync(pending).map((name) => new URL(name, pending)) : [];
  return [new URL("en.json", folder), ...files]
    .map((file) => JSON.parse(readFileSync(file, "utf8")) as Language)
    .reduce(merge);
}
