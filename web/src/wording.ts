/** Looks up and joins the words in `words.ts`. */
import type { Command, Failure, Game, Part } from "./core/contract.ts";
import type { Thing } from "./things.ts";
import { listOf, say, words } from "./language.ts";
import type { OptionWords } from "./words.ts";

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

/** How many play a game, and for how long. */
export function factsOf({ players, minutes }: Game): string {
  const [fewest = 1, most = fewest] = [players[0], players.at(-1)];
  const counts =
    players.length === 2 ? listOf(players.map(String), "disjunction") : rangeOf(fewest, most);
  const seats =
    fewest === most
      ? say(words.games.seats, { count: most })
      : say(words.games.someSeats, { counts });
  return `${seats} · ${say(words.games.minutes, { minutes: rangeOf(...minutes) })}`;
}

export function rangeOf(first: number, last: number): string {
  return first === last ? `${first}` : `${first}–${last}`;
}

export function sizeOf(bytes: number): string {
  const [size, unit] =
    bytes < 1e6 ? [Math.ceil(bytes / 1e3), "kilobyte"] : [bytes / 1e6, "megabyte"];
  return size.toLocaleString(words.language.tag, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** The engine's message, with each `--flag` replaced by its field's label. */
export function withLabels(message: string, thing: Thing, command: Command): string {
  const label = (flag: string, key: string) =>
    command.options.some((option) => option.key === key)
      ? say(words.failures.quoted, { text: wordsFor(thing, key).label })
      : flag;
  return message
    .replace(/`([^`]*)`/g, (_, code: string) =>
      code.startsWith("--") ? code : say(words.failures.quoted, { text: code }),
    )
    .replace(/--([a-z][a-z-]*)/g, label);
}

/** A failure as the engine words it: `place: cause; way out`. */
export function messageOf({ problem: said, wayOut, option, file, line }: Failure): string {
  // The field that it stands under need not be named.
  const problem = said.replace(`--${option ?? ""}: `, "");
  const place =
    !file || problem.includes(file) ? "" : line === null ? `${file}: ` : `${file}, line ${line}: `;
  return place + problem + (wayOut ? `; ${wayOut}` : "");
}

export function sentence(text: string): string {
  const startsWithFileName = /^\S+\.\w/.test(text);
  return (startsWithFileName ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
