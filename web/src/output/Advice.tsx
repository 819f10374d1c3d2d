import type { VNode } from "preact";
import { Said } from "../ui/Said.tsx";
import { words } from "../language.ts";

/** The engine's printing advice. */
export function Advice({ notes }: { notes: string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <div class="advice">
      <h3>{words.output.advice}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>
            <Said message={note} />
          </li>
        ))}
      </ul>
    </div>
  );
}
