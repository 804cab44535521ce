import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readLanguage } from "../scripts/build/language.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const flatten = (branch, path = []) =>
  typeof branch === "string"
    ? [[path.join("."), branch]]
    : Object.entries(branch).flatMap(([key, value]) => flatten(value, [...path, key]));
const placeholders = (texts) =>
  Object.fromEntries(flatten(texts).map(([key, text]) => [key, [...new Set(text.match(/{\w+}/g))].sort()]));

const english = await readLanguage();

it("lists every language file in the manifest, and each has the keys and placeholders of the English one", () => {
  const files = readdirSync(new URL("../lang", import.meta.url)).filter((name) => name.endsWith(".json"));
  const { languages } = JSON.parse(read("system.json"));
  expect(languages.map(({ path }) => path).sort()).toEqual(files.map((name) => `lang/${name}`).sort());
  for (const { path } of languages.filter(({ lang }) => lang !== "en"))
    expect(placeholders(JSON.parse(read(path))), path).toEqual(placeholders(english));
});

it("has no empty text and no broken placeholder", () => {
  const broken = flatten(english).filter(
    ([, text]) => !text.trim() || /[{}]/.test(text.replace(/{\w+}/g, "")),
  );
  expect(broken).toEqual([]);
});
