/** The translations, found as the page finds them. */
import { readdirSync } from "node:fs";
import { isText, type Text, type Translation } from "../src/translation.ts";

const FOLDER = new URL("../src/languages/", import.meta.url);

export const CODES = readdirSync(FOLDER)
  .map((name) => name.replace(/\.ts$/, ""))
  .sort();

export async function translationInto(code: string): Promise<Translation> {
  const module = (await import(new URL(`${code}.ts`, FOLDER).href)) as { default: Translation };
  return module.default;
}

/** Each text, by a key such as `play.undo`. */
export function textsOf(words: object, prefix = ""): Map<string, Text> {
  const texts = Object.entries(words).flatMap(([key, value]: [string, Text | object]) =>
    isText(value) ? [[prefix + key, value] as const] : [...textsOf(value, `${prefix}${key}.`)],
  );
  return new Map(texts);
}
