/** Dropping, replacing and moving puzzles, as the options that do the same on a command line. */
import type { Options } from "../core/contract.ts";
import { CHOOSING } from "../things.ts";
import { go, place } from "./address.ts";
import { withValues } from "./job.ts";

/** Each function takes the numbers that `--pick` knows the puzzles by, in the order `shown`. */
export function dropPuzzle(shown: number[], dropped: number): void {
  edit((settings) =>
    settings.pick
      ? withValues(settings, "pick", [listed(shown.filter((number) => number !== dropped))])
      : withAnother(settings, "drop", dropped),
  );
}

export function replacePuzzle(replaced: number): void {
  edit((settings) => withAnother(settings, "replace", replaced));
}

/** `to` counts from 1. */
export function movePuzzle(shown: number[], moved: number, to: number): void {
  const order = shown.filter((number) => number !== moved);
  order.splice(Math.max(to, 1) - 1, 0, moved);
  edit((settings) => ({ ...without(settings, ["drop", "order"]), pick: [listed(order)] }));
}

export function isChosen(settings: Options): boolean {
  return CHOOSING.some((key) => key in settings);
}

export function unchosen(settings: Options): Options {
  return without(settings, CHOOSING);
}

export function forgetChoosing(): void {
  edit(unchosen);
}

function edit(change: (settings: Options) => Options): void {
  const here = place.peek();
  if (here) go({ ...here, settings: change(here.settings) });
}

function without(settings: Options, keys: string[]): Options {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key)));
}

function withAnother(settings: Options, key: string, number: number): Options {
  return { ...settings, [key]: [[...(settings[key] ?? []), number].join(",")] };
}

/** Such as `1-3,7,4-6`. */
function listed(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}
