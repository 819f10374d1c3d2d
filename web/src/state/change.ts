import type { Client } from "../core/client.ts";
import type { Command, Option } from "../core/contract.ts";
import { CHOOSING, OF_THE_GAME, OF_THE_PUZZLES, SHOWN_WITH } from "../things.ts";
import { go, place } from "./address.ts";
import { unchosen } from "./choosing.ts";
import { conflict } from "./job.ts";
import { isPrivate, setPrivate } from "./private.ts";

/** The option last typed in, and the address that it led to. */
let typed: { key: string; address: string } | null = null;

export function isGameOption({ key }: Option): boolean {
  return key === "game" || key === "games";
}

/** Sets an option, and drops those that it makes meaningless. No values is the default. */
export function change(command: Command, option: Option, values: string[]): void {
  const here = place.peek();
  if (!here) return;
  if (isPrivate(option)) {
    setPrivate(
      option.key,
      values.map((value) => ({ value, files: [] })),
    );
    return;
  }
  const isRival = (other: Option) =>
    conflict(option, other) || [option, other].every(({ key }) => here.thing.oneOf?.includes(key));
  const isDropped = (other: Option) =>
    (isGameOption(option) && OF_THE_GAME.includes(other.key)) ||
    (OF_THE_PUZZLES.includes(option.key) && CHOOSING.includes(other.key)) ||
    (values.length > 0 ? isRival(other) : SHOWN_WITH[other.key] === option.key);
  const dropped = command.options
    .filter((other) => other.key !== option.key && isDropped(other))
    .map(({ key }) => key);
  const settings = Object.fromEntries(
    Object.entries({ ...here.settings, [option.key]: values }).filter(
      ([key, values]) => values.length > 0 && !dropped.includes(key),
    ),
  );
  // Back undoes a whole word, not its last few letters.
  const isStillTyping = typed?.key === option.key && typed.address === location.hash;
  go({ ...here, settings }, isStillTyping ? "replace" : "push");
  const isTyping = document.activeElement?.matches("input[type=text], textarea");
  typed = isTyping ? { key: option.key, address: location.hash } : null;
}

export async function reseed(engine: Client, how: "push" | "replace"): Promise<void> {
  const thing = place.peek()?.thing;
  const seed = await engine.call("newSeed", []).catch(() => null);
  const here = place.peek();
  if (seed !== null && here && here.thing === thing) {
    go({ ...here, settings: { ...unchosen(here.settings), seed: [seed] } }, how);
  }
}
