// Covers: web/state/i18n

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { numbersIn } from "../../web/state/i18n/numbers";
import { chooseLanguage, LANGUAGES } from "../../web/state/preferences/languages";

const I18N = "web/state/i18n";

const sourceOf = (language: string): string =>
  readdirSync(`${I18N}/${language}`)
    .map((name) => readFileSync(`${I18N}/${language}/${name}`, "utf8"))
    .join("\n");

test("each language has a folder, and each folder a language", () => {
  const folders = readdirSync(I18N).filter((name) => !name.endsWith(".ts"));
  expect(folders.sort()).toEqual([...LANGUAGES].sort());
});

test.each([
  ["es-MX", "es"],
  ["es-419", "es"],
  ["pt-PT", "pt"],
  ["DE-ch", "de"],
  ["fi fr-CA en", "fr"],
  ["en-US es", "en"],
  ["fi ja", "en"],
  ["del", "en"],
  ["", "en"],
])("a browser that asks for '%s' gets %s", (tags, language) => {
  expect(chooseLanguage(tags.split(" "))).toBe(language);
});

test.each([
  ["en", 0, "0 other"],
  ["en", 1, "1 one"],
  ["en", 255168, "255,168 other"],
  ["de", 255168, "255.168 other"],
  ["fr", 0, "0 one"],
  ["es", 1e6, "1.000.000 other"],
])("in %s, %i is '%s'", (language, count, text) => {
  expect(numbersIn(language).plural(count, { one: "# one", other: "# other" })).toBe(text);
});

test("a form for exactly none comes before the language's rule", () => {
  const forms = { "=0": "none", one: "one", other: "other" };
  const texts = [0, 1, 2].map((count) => numbersIn("pt").plural(count, forms));
  expect(texts).toEqual(["none", "one", "other"]);
});

test.each(LANGUAGES)("%s counts by its own rules", (language) => {
  const used = sourceOf(language).match(/numbersIn\(.*\)/g);
  expect(new Set(used)).toEqual(new Set([`numbersIn("${language}")`]));
});
