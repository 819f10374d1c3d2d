/** Looks up and joins the words in `words.ts`. */
import type { Command, Failure, Part } from "./core/contract.ts";
import type { Thing } from "./things.ts";
import { words, type OptionWords } from "./words.ts";

/** An option with no words of its own goes by its key. */
export function wordsFor(thing: Thing, key: string): OptionWords {
  return (
    words.optionsFor[thing.id]?.[key] ??
    words.options[key] ?? { label: capitalised(key.replaceAll("-", " ")) }
  );
}

export function partName(thing: Thing, part: Part): string {
  return part === "main" ? words.things[thing.id].main : words.preview.parts[part];
}

/** The engine's message, with each `--flag` replaced by its field's label. */
export function withLabels(message: string, thing: Thing, command: Command): string {
  const label = (flag: string, key: string) =>
    command.options.some((option) => option.key === key)
      ? words.failures.quoted(wordsFor(thing, key).label)
      : flag;
  return message
    .replace(/`([^`]*)`/g, (_, code: string) =>
      code.startsWith("--") ? code : words.failures.quoted(code),
    )
    .replace(/--([a-z][a-z-]*)/g, label);
}

export function problemOf({ problem: said, option, file, line }: Failure): string {
  // The field that it stands under need not be named.
  const problem = said.replace(`--${option ?? ""}: `, "");
  return file && !problem.includes(file) ? `${words.failures.at(file, line)}: ${problem}` : problem;
}

export function sentence(text: string): string {
  const startsWithFileName = /^\S+\.\w/.test(text);
  return (startsWithFileName ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
