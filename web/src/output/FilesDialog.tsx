import type { VNode } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { NamedFile, Options } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useWork, type Work } from "../core/useWork.ts";
import { Field } from "../fields/Field.tsx";
import { withValues } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Chips } from "../ui/Chips.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Status } from "../ui/Status.tsx";
import { words } from "../language.ts";
import { Advice } from "./Advice.tsx";
import { FileRow } from "./FileRow.tsx";
import { save } from "./save.ts";
import { useFiles, type Format, type Made } from "./useFiles.ts";

const FORMATS: Format[] = ["pdf", "svg", "png"];

interface Props {
  /** The main PDF downloads as soon as it is made. */
  savesAtOnce: boolean;
  notes: string[];
  onClose: () => void;
}

export function FilesDialog({ savesAtOnce, notes, onClose }: Props): VNode {
  const { engine } = useStudio();
  const { command, files } = useMaking();
  const [format, setFormat] = useState<Format>("pdf");
  const [more, setMore] = useState<Options>({});
  const outcome = useFiles(format, more);
  const made = outcome.status === "done" ? outcome.value : undefined;

  const [saved, setSaved] = useState<NamedFile[]>([]);
  const saveOne = useCallback((file: NamedFile) => {
    save(file.name, file.bytes);
    setSaved((last) => [...last, file]);
  }, []);
  const owesSave = useRef(savesAtOnce);
  useEffect(() => {
    const main = made?.files.find(({ part }) => part === "main");
    if (!main || !owesSave.current) return;
    owesSave.current = false;
    saveOne(main);
  }, [made, saveOne]);

  const [zipping, setZipping] = useState<Work<void> | null>(null);
  const zipped = useWork(zipping);
  const saveZip = ({ name, order }: Made) =>
    setZipping(() => async (signal: AbortSignal) => {
      save(`${name}.zip`, await engine.call("zip", [order], { files, signal }));
    });

  const set = (key: string, values: string[]) => setMore((last) => withValues(last, key, values));
  const options = command.options.filter(
    ({ key }) => key === "page" || (key === "dpi" && format === "png"),
  );
  const isAtField = options.some(({ key }) => key === outcome.failure?.option);
  const foot = made && made.files.length > 1 && (
    <Button
      look="primary"
      icon="download"
      label={words.output.saveAll}
      onClick={() => saveZip(made)}
    />
  );

  return (
    <Dialog title={words.output.files} size="small" onClose={onClose} foot={foot}>
      <div class="fields">
        <div class="formats">
          <fieldset class="field" data-option="output">
            <legend>{words.output.format}</legend>
            <Chips
              chips={FORMATS.map((value) => ({ value, label: value.toUpperCase() }))}
              chosen={[format]}
              onChange={([chosen]) => {
                setFormat(chosen as Format);
                set("dpi", []);
              }}
            />
            <p class="help">{words.output.formatHelp[format]}</p>
          </fieldset>
          {options.map((option) => (
            <Field
              key={option.key}
              option={option}
              values={more[option.key] ?? []}
              onChange={(values) => set(option.key, values)}
              failure={outcome.failure}
            />
          ))}
        </div>
        {!isAtField && <Status of={outcome} />}
        <Status of={zipped} />
        {made && (
          <ul class="files">
            {made.files.map((file) => (
              <FileRow
                key={file.name}
                file={file}
                isSaved={saved.includes(file)}
                onSave={() => saveOne(file)}
              />
            ))}
          </ul>
        )}
        {format === "pdf" && <Advice notes={notes} />}
      </div>
    </Dialog>
  );
}
