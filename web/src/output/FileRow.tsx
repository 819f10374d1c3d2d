import type { VNode } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { words } from "../words.ts";
import type { Made } from "./useFiles.ts";

interface Props {
  file: Made["files"][number];
  isSaved: boolean;
  onSave: () => void;
}

export function FileRow({ file: { name, bytes, part }, isSaved, onSave }: Props): VNode {
  return (
    <li>
      <button type="button" class="summary" onClick={onSave}>
        <span class="summary-words">
          <strong>{part === "pack" ? words.output.pack : words.preview.parts[part]}</strong>
          {name} · {words.output.size(bytes.length)}
        </span>
        <span class={`summary-action ${isSaved ? "summary-done" : ""}`}>
          <Icon name={isSaved ? "check" : "download"} />
          {isSaved ? words.output.saved : words.output.save}
        </span>
      </button>
    </li>
  );
}
