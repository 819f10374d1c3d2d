import type { VNode } from "preact";
import { words } from "../language.ts";

/** A level as the printed sheets show it: so many dots filled, of five. */
export function LevelDots({ level }: { level: string }): VNode {
  const levels = Object.keys(words.levels);
  return (
    <span class="dots" aria-hidden="true">
      {levels.map((each, i) => (
        <i key={each} class={i <= levels.indexOf(level) ? "filled" : ""} />
      ))}
    </span>
  );
}
