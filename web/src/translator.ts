/** Puts the engine's notes and errors, which are English, into another language. */
import type { Description } from "./core/contract.ts";
import { BLANK, filled, formsOf } from "./translation.ts";
import { english } from "./words.ts";

/** Null for a message that has a part with no translation. */
export type Translator = (message: string) => string | null;

type Key = keyof typeof english.messages;

/** Names and figures end where another clause or sentence begins. */
const KEPT = "((?:(?!\\. [A-Z][a-z]+ [a-z])[^;\\n])+?)";
const FILLINGS: Record<string, string> = { count: "(\\d+)", list: "(\\d+(?:, \\d+)*)" };

const PATTERNS = Object.entries(english.messages).flatMap(([key, text]) =>
  formsOf(text).map((form) => ({
    key: key as Key,
    names: [...form.matchAll(BLANK)].map(([, name = ""]) => name),
    pattern: patternOf(form),
  })),
);

/** What the engine puts between sentences, clauses and the items of a list. */
const JOINT = /\n|\. |; |,? or |,? and |, /g;

export function translator(
  words: typeof english,
  code: string,
  description?: Description,
): Translator {
  const { tag } = words.language;
  const games = description?.languages.find((language) => language.code === code)?.games;
  const nouns = new Map([
    ...Object.entries(words.levels).map(([id, name]) => [id, name] as const),
    ...(description?.games ?? []).map(({ id, name }) => [name, games?.[id]?.name ?? name] as const),
  ]);

  function whole(message: string): string | null {
    for (const { key, names, pattern } of PATTERNS) {
      const found = pattern.exec(message);
      if (!found) continue;
      const values = names.map((name, i) => {
        const value = found[i + 1] ?? "";
        return [name, isMessage(name) ? translate(value) : value] as const;
      });
      if (values.every((pair): pair is [string, string] => pair[1] !== null)) {
        return filled(words.messages[key], Object.fromEntries(values), tag);
      }
    }
    return nouns.get(message) ?? null;
  }

  function inParts(message: string): string | null {
    for (const { 0: joint, index } of message.matchAll(JOINT)) {
      const first = whole(message.slice(0, index));
      const rest = first && translate(message.slice(index + joint.length));
      if (!first || !rest) continue;
      if (!/or|and/.test(joint))
        return first + (joint === "; " ? words.language.semicolon : joint) + rest;
      const type = joint.includes("or") ? "disjunction" : "conjunction";
      return new Intl.ListFormat(tag, { type }).format([first, rest]);
    }
    return null;
  }

  function translate(message: string): string | null {
    const bare = message.replace(/\.$/, "");
    const translated = whole(bare) ?? inParts(bare);
    return translated && translated + message.slice(bare.length);
  }
  return translate;
}

/** A blank with a capital holds another message. Others hold names and figures, which are kept. */
function isMessage(name: string): boolean {
  return /^[A-Z]/.test(name);
}

function patternOf(form: string): RegExp {
  const parts = form.split(BLANK).map((part, i) => {
    if (i % 2 === 0) return part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return FILLINGS[part] ?? (isMessage(part) ? "([^]+?)" : KEPT);
  });
  return new RegExp(`^${parts.join("")}$`);
}
