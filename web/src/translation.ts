/** The shape of a translation, and how its texts are used. */
import type { english } from "./words.ts";

/** The forms for a `{count}`. `other` stands in for any that is left out. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
export type Text = string | Plural;

/** The names of a text's blanks. */
export type Names<T> = T extends { other: infer Form }
  ? Names<Form>
  : T extends `${string}{${infer Name}}${infer Rest}`
    ? Name | Names<Rest>
    : never;

type Counted = `${string}{count}${string}`;
type Translated<T> = T extends Counted | { other: Counted }
  ? Text
  : T extends string
    ? string
    : { [Key in keyof T]?: Translated<T[Key]> };

/** A test finds the texts that one lacks, so that new English can come first. */
export type Translation = Translated<typeof english>;

export const BLANK = /\{(\w+)\}/g;

export function isText(value: unknown): value is Text {
  if (typeof value === "string") return true;
  const { other } = value as { other?: unknown };
  return typeof other === "string" && other.includes("{count}");
}

export function formsOf(text: Text): string[] {
  return typeof text === "string" ? [text] : Object.values(text);
}

export function filled(text: Text, values: Record<string, string | number>, tag: string): string {
  const form =
    typeof text === "string"
      ? text
      : (text[new Intl.PluralRules(tag).select(Number(values.count))] ?? text.other);
  return form.replace(BLANK, (blank, name: string) => String(values[name] ?? blank));
}

/** The English, with each text that the translation has in its place. */
export function overlaid<T extends object>(base: T, translation: object): T {
  const own = new Map<string, unknown>(Object.entries(translation));
  const entries = Object.entries(base).map(([key, value]: [string, Text | object]) => [
    key,
    isText(value) ? (own.get(key) ?? value) : overlaid(value, own.get(key) ?? {}),
  ]);
  return Object.fromEntries(entries) as T;
}
