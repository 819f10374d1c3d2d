import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFile, Part } from "../core/contract.ts";
import { PartChips } from "../preview/tools.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useBlobUrl } from "../ui/Picture.tsx";
import { Status } from "../ui/Status.tsx";
import { words } from "../words.ts";
import { Advice } from "./Advice.tsx";
import { save } from "./save.ts";
import { useFiles } from "./useFiles.ts";

const EVERY_PAGE = {};

/** The PDF in the browser's own viewer, with the printing advice beside it. */
export function PrintDialog({ notes, onClose }: { notes: string[]; onClose: () => void }): VNode {
  const outcome = useFiles("pdf", EVERY_PAGE);
  const [part, setPart] = useState<Part>("main");
  const files = (outcome.status === "done" && outcome.value?.files) || [];
  const parts = files.map((file) => file.part).filter((part) => part !== "pack");
  const file = files.find((file) => file.part === part);

  return (
    <Dialog title={words.output.print} onClose={onClose}>
      <div class="printing">
        <div class="fields">
          {parts.length > 1 && <PartChips parts={parts} part={part} onChange={setPart} />}
          <Advice notes={notes} />
          <p>{navigator.pdfViewerEnabled ? words.output.printHow : words.output.noViewer}</p>
          {file && (
            <Button
              icon="download"
              label={words.output.download}
              onClick={() => save(file.name, file.bytes)}
            />
          )}
        </div>
        <div class="printing-pdf">
          <Status of={outcome} />
          {file && navigator.pdfViewerEnabled && <Pdf key={part} file={file} />}
        </div>
      </div>
    </Dialog>
  );
}

function Pdf({ file }: { file: NamedFile }): VNode {
  const url = useBlobUrl(file.bytes, "application/pdf");
  return <iframe title={words.output.pdf(file.name)} src={`${url}#navpanes=0&view=Fit`} />;
}
