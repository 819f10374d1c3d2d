import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NamedFile } from "../core/contract.ts";
import { PartChips, placeOf, type Shelf } from "../preview/tools.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useBlobUrl } from "../ui/Picture.tsx";
import { Status } from "../ui/Status.tsx";
import { say, words } from "../language.ts";
import { Advice } from "./Advice.tsx";
import { save } from "./save.ts";
import { useFiles } from "./useFiles.ts";

const EVERY_PAGE = {};

/** The PDF in the browser's own viewer, with the printing advice beside it. */
export function PrintDialog({ notes, onClose }: { notes: string[]; onClose: () => void }): VNode {
  const outcome = useFiles("pdf", EVERY_PAGE);
  const [wanted, setWanted] = useState<Shelf>({ week: null, part: "main" });
  const files = (outcome.status === "done" && outcome.value?.files) || [];
  const documents = files.flatMap(({ part, ...file }) =>
    part === "pack" ? [] : { ...file, part },
  );
  const file = documents[placeOf(documents, wanted)];

  return (
    <Dialog title={words.output.print} onClose={onClose}>
      <div class="printing">
        <div class="fields">
          {documents.length > 1 && <PartChips {...{ documents, wanted }} onChange={setWanted} />}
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
          {file && navigator.pdfViewerEnabled && <Pdf key={file.name} file={file} />}
        </div>
      </div>
    </Dialog>
  );
}

function Pdf({ file }: { file: NamedFile }): VNode {
  const url = useBlobUrl(file.bytes, "application/pdf");
  return (
    <iframe title={say(words.output.pdf, { name: file.name })} src={`${url}#navpanes=0&view=Fit`} />
  );
}
