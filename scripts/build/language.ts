import { readFileSync } from "node:fs";

export interface Language {
  [key: string]: string | Language;
}

export const readLanguage = (): Language =>
  JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url), "utf8")) as Language;
