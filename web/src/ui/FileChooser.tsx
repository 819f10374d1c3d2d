import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFile } from "../core/contract.ts";
import { ownFailure } from "../core/errors.ts";
import { readFile } from "../state/private.ts";
import { messages } from "../messages.ts";
import { Icon } from "./Icon.tsx";
import { Problem } from "./Problem.tsx";

interface Props {
  label: string;
  takes: "file" | "files" | "folder";
  onChoose: (files: NamedFile[]) => void;
}

/** A place to drop files, which also opens the browser's chooser. */
export function FileChooser({ label, takes, onChoose }: Props): VNode {
  const [isOver, setIsOver] = useState(false);
  const [isUnreadable, setIsUnreadable] = useState(false);

  function take(list: FileList | null | undefined) {
    const files = [...(list ?? [])].slice(0, takes === "file" ? 1 : undefined);
    if (files.length === 0) return;
    setIsUnreadable(false);
    Promise.all(files.map(readFile)).then(onChoose, () => setIsUnreadable(true));
  }

  return (
    <>
      <label
        class={`chooser ${isOver ? "chooser-over" : ""}`}
        onDragOver={() => setIsOver(takes !== "folder")}
        onDragLeave={() => setIsOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsOver(false);
          if (takes !== "folder") take(event.dataTransfer?.files);
        }}
      >
        <input
          type="file"
          multiple={takes === "files"}
          ref={(input) => {
            if (input) input.webkitdirectory = takes === "folder";
          }}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <Icon name="upload" />
        {label}
      </label>
      {isUnreadable && <Problem failure={ownFailure(messages.unreadable)} />}
    </>
  );
}
