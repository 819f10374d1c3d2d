import type { VNode } from "preact";
import { useMaking } from "../state/making.ts";
import { Icon } from "../ui/Icon.tsx";
import { partName, sizeOf } from "../wording.ts";
import { say, words } from "../language.ts";
import type { Made } from "./useFiles.ts";

interface Props {
  file: Made["files"][number];
  isSaved: boolean;
  onSave: () => void;
}

export function FileRow({ file: { name, bytes, week, part }, isSaved, onSave }: Props): VNode {
  const { thing } = useMaking();
  return (
    <li>
      <button type="button" class="summary" onClick={onSave}>
        <span class="summary-words">
          <strong>
            {week !== null && `${say(words.preview.inWeek, { week })} · `}
            {part === "pack" ? words.output.pack : partName(thing, part)}
          </strong>
          {name} · {sizeOf(bytes.length)}
        </span>
        <span class={`summary-action ${isSaved ? "summary-done" : ""}`}>
          <Icon name={isSaved ? "check" : "download"} />
          {isSaved ? words.output.saved : words.output.save}
        </span>
      </button>
    </li>
  );
}
