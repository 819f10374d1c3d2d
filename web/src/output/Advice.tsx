import type { VNode } from "preact";
import { useMaking } from "../state/making.ts";
import { sentence, withLabels } from "../wording.ts";
import { words } from "../language.ts";

/** The engine's printing advice. */
export function Advice({ notes }: { notes: string[] }): VNode | null {
  const { thing, command } = useMaking();
  if (notes.length === 0) return null;
  return (
    <div class="advice">
      <h3>{words.output.advice}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note}>{sentence(withLabels(note, thing, command))}</li>
        ))}
      </ul>
    </div>
  );
}
