import "./output.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useStudio } from "../core/studio.ts";
import type { Outcome } from "../core/useWork.ts";
import { go } from "../state/address.ts";
import { reseed } from "../state/change.ts";
import type { Opened } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { words } from "../language.ts";
import { FilesDialog } from "./FilesDialog.tsx";
import { PrintDialog } from "./PrintDialog.tsx";

export function Actions({ opened }: { opened: Outcome<Opened> }): VNode {
  const { quickEngine } = useStudio();
  const { thing, settings } = useMaking();
  const [dialog, setDialog] = useState<"download" | "files" | "print" | null>(null);
  const close = () => setDialog(null);
  const isOff = opened.status === "failed" || opened.status === "idle";
  const hasPuzzles = thing.reseed === "puzzles" || Boolean(opened.value?.puzzles.length);

  return (
    <>
      <div class="actions">
        {thing.reseed && (
          <Button
            icon="shuffle"
            label={words.fields.reseed[thing.reseed]}
            onClick={() => void reseed(quickEngine, "push")}
          />
        )}
        {hasPuzzles && (
          <Button
            icon="play"
            label={words.output.tryIt}
            isOff={isOff}
            onClick={() => go({ thing, settings, trying: 0 })}
          />
        )}
      </div>
      <div class="actions actions-output">
        <Button
          icon="files"
          label={words.output.formats}
          isOff={isOff}
          onClick={() => setDialog("files")}
        />
        <Button
          icon="print"
          label={words.output.print}
          isOff={isOff}
          onClick={() => setDialog("print")}
        />
        <Button
          look="primary"
          icon="download"
          label={words.output.download}
          isOff={isOff}
          onClick={() => setDialog("download")}
        />
      </div>
      {dialog === "print" && <PrintDialog notes={opened.value?.notes ?? []} onClose={close} />}
      {(dialog === "download" || dialog === "files") && (
        <FilesDialog
          savesAtOnce={dialog === "download"}
          notes={opened.value?.notes ?? []}
          onClose={close}
        />
      )}
    </>
  );
}
