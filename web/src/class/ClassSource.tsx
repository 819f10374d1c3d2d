import type { VNode } from "preact";
import { useCallback, useEffect, useId, useState } from "preact/hooks";
import type { NamedFile, Options, Pupil } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useWork } from "../core/useWork.ts";
import { Field } from "../fields/Field.tsx";
import { withValues } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { IN_CLASS_DIALOG } from "../things.ts";
import { FileChooser } from "../ui/FileChooser.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Said } from "../ui/Said.tsx";
import { Status } from "../ui/Status.tsx";
import { useDraft } from "../ui/useDraft.ts";
import { words } from "../language.ts";

/** Pasted text or a file, which the engine reads as it would on the command line. */
export function ClassSource({ onRead }: { onRead: (pupils: Pupil[]) => void }): VNode {
  const id = useId();
  const { quickEngine } = useStudio();
  const { command, order } = useMaking();
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<NamedFile | null>(null);
  const [reading, setReading] = useState<Options>({});

  const paste = useDraft(pasted, (text) => {
    setPasted(text);
    const bytes = new TextEncoder().encode(text);
    setFile(text.trim() ? { name: words.class.pastedFile, bytes } : null);
  });

  const game = order.options.game?.[0] ?? "";
  const read = useCallback(
    (signal: AbortSignal) => {
      const files = file ? [file] : [];
      const roster = files.map(({ name }) => name);
      const options = { ...reading, game: [game], roster };
      return quickEngine.call("readClass", [{ command: command.name, options }], { files, signal });
    },
    [quickEngine, command, game, file, reading],
  );
  const outcome = useWork(file && read);
  const { status, value, failure } = outcome;
  useEffect(() => {
    if (status === "done" && value) onRead(value.pupils);
    if (status === "failed") onRead([]);
  }, [status, value, onRead]);

  const options = command.options.filter(({ key }) => IN_CLASS_DIALOG.includes(key));
  const isAtField = options.some(({ key }) => key === failure?.option);
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <div class="fields">
      <div class="field">
        <label for={id}>{words.class.paste}</label>
        <textarea
          id={id}
          rows={7}
          dir="auto"
          spellcheck={false}
          autofocus
          placeholder={words.class.pasteHelp}
          {...paste}
        />
      </div>
      <FileChooser
        label={words.class.drop}
        takes="file"
        onChoose={([chosen]) => {
          setPasted("");
          setReading({});
          setFile(chosen ?? null);
        }}
      />
      <div role="status">
        {status === "done" && value && (
          <p class="note">
            <Said message={value.note} />
          </p>
        )}
      </div>
      {!isAtField && <Status of={outcome} />}
      <p class="help with-icon">
        <Icon name="lock" />
        {words.class.privacy}
      </p>
      <details
        class="fold"
        open={showsOptions || isAtField}
        onToggle={(event) => setShowsOptions(event.currentTarget.open)}
      >
        <summary>{words.class.reading}</summary>
        <div class="fields">
          {options.map((option) => (
            <Field
              key={option.key}
              option={option}
              values={reading[option.key] ?? []}
              onChange={(values) => setReading((last) => withValues(last, option.key, values))}
              failure={failure}
            />
          ))}
        </div>
      </details>
    </div>
  );
}
