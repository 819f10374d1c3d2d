/** The language that the studio speaks. Whatever reads `words` is drawn again when it changes. */
import { signal } from "@preact/signals";
import { filled, overlaid, type Names, type Text, type Translation } from "./translation.ts";
import { english } from "./words.ts";

const STORAGE_KEY = "boardpress-language";

const files = import.meta.glob<Translation>("./languages/*.ts", { eager: true, import: "default" });

/** By the code that `--lang` takes, which names the file. */
export const LANGUAGES = new Map([
  ["en", english],
  ...Object.entries(files).map(
    ([path, texts]) => [path.replace(/^.*\/|\.ts$/g, ""), overlaid(english, texts)] as const,
  ),
]);

export const language = signal(firstLanguage());

export const words = new Proxy(english, {
  get: (_, key: keyof typeof english) => (LANGUAGES.get(language.value) ?? english)[key],
});

export function chooseLanguage(code: string): void {
  language.value = code;
  try {
    localStorage.setItem(STORAGE_KEY, code);
  } catch {
    // Storage is switched off: the choice lasts until the page is closed.
  }
}

/** One of `words`, with its blanks filled. */
export function say<T extends Text>(text: T, values: Record<Names<T>, string | number>): string {
  return filled(text, values, words.language.tag);
}

export function listOf(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(words.language.tag, { type }).format(items);
}

/** The one chosen before, or else the first of the browser's that the studio has. */
function firstLanguage(): string {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return [chosenBefore(), ...wanted].find((code) => LANGUAGES.has(code)) ?? "en";
}

function chosenBefore(): string {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}
