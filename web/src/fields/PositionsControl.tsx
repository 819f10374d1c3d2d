import type { VNode } from "preact";
import { privateValues } from "../state/private.ts";
import { useDraft } from "../ui/useDraft.ts";
import { words } from "../language.ts";
import type { ControlProps } from "./control.ts";
import { FileControl, holdFiles } from "./FileControl.tsx";

const PASTED = "pasted.txt";

/** Files of positions, and a box whose text counts as one more. */
export function PositionsControl(props: ControlProps): VNode {
  const { option, describedBy } = props;
  const held = privateValues.value[option.key] ?? [];
  const pasted = held.find(({ value }) => value === PASTED)?.files[0]?.bytes;
  const draft = useDraft(new TextDecoder().decode(pasted), (text) => {
    const files = [{ name: PASTED, bytes: new TextEncoder().encode(text) }];
    const others = held.filter(({ value }) => value !== PASTED);
    holdFiles(option, text.trim() ? [...others, { value: PASTED, files }] : others);
  });
  return (
    <>
      <textarea
        class="positions"
        rows={2}
        aria-label={words.fields.paste}
        aria-describedby={describedBy}
        placeholder={words.fields.paste}
        autocapitalize="off"
        spellcheck={false}
        {...draft}
      />
      <FileControl {...props} />
    </>
  );
}
