import type { VNode } from "preact";
import { useMaking } from "../state/making.ts";
import { Said } from "../ui/Said.tsx";
import { words } from "../language.ts";

/** What the engine says of the user's positions and packs, such as which were left out. */
export function Remarks({ remarks }: { remarks: string[] }): VNode | null {
  const { order } = useMaking();
  // A class list has been through a dialog of its own.
  if (remarks.length === 0 || order.options.roster) return null;
  return (
    <ul class="note remarks" tabIndex={0} aria-label={words.preview.remarks}>
      {remarks.map((remark, i) => (
        <li key={i}>
          <Said message={remark} />
        </li>
      ))}
    </ul>
  );
}
