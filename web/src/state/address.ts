/** The settings live in the address: `#puzzles?games=nim&seed=7`, or `#puzzles/try/3?...`. */
import { signal } from "@preact/signals";
import type { Options } from "../core/contract.ts";
import { THINGS, type Thing } from "../things.ts";

export interface Place {
  thing: Thing;
  settings: Options;
  /** The puzzle being tried, from 0. */
  trying: number | null;
}

/** Where the user is, or null on the first screen. */
export const place = signal(parse(location.hash));

addEventListener("hashchange", () => {
  place.value = parse(location.hash);
});

export function go(to: Place, how: "push" | "replace" = "push"): void {
  const address = addressOf(to);
  if (how === "replace") history.replaceState(null, "", address);
  else if (address !== location.hash) history.pushState(null, "", address);
  place.value = to;
}

export function addressOf({ thing, settings, trying }: Place): string {
  const path = trying === null ? thing.id : `${thing.id}/try/${trying + 1}`;
  const pairs = Object.entries(settings).flatMap(([key, values]) => values.map((v) => [key, v]));
  return `#${path}?${new URLSearchParams(pairs).toString()}`;
}

function parse(hash: string): Place | null {
  const [, id, puzzle, query] = /^#(\w+)(?:\/try\/([1-9]\d*))?(?:\?(.*))?$/.exec(hash) ?? [];
  const thing = THINGS.find((thing) => thing.id === id);
  if (!thing) return null;
  const pairs = new URLSearchParams(query);
  const given = Object.fromEntries([...pairs.keys()].map((key) => [key, pairs.getAll(key)]));
  return {
    thing,
    settings: query === undefined ? thing.start : given,
    trying: puzzle === undefined ? null : Number(puzzle) - 1,
  };
}
