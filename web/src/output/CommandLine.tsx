import type { VNode } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import { useStudio } from "../core/studio.ts";
import { useWork, type Work } from "../core/useWork.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Status } from "../ui/Status.tsx";
import { words } from "../language.ts";
import { save } from "./save.ts";

/** The command and the job file that make the same pages. */
export function CommandLine(): VNode {
  const { quickEngine } = useStudio();
  const { thing, order, files } = useMaking();
  const [isOpen, setIsOpen] = useState(false);
  const code = useRef<HTMLElement>(null);
  const line = useWork(
    useCallback(
      (signal: AbortSignal) =>
        isOpen ? quickEngine.call("commandLine", [order], { files, signal }) : Promise.resolve(""),
      [quickEngine, order, files, isOpen],
    ),
  );

  const [saving, setSaving] = useState<Work<void> | null>(null);
  const saved = useWork(saving);
  const saveJob = () =>
    setSaving(() => async (signal: AbortSignal) => {
      save(`${thing.id}.toml`, await quickEngine.call("jobFile", [order], { files, signal }));
    });

  const [copied, setCopied] = useState<string>();
  async function copy() {
    // Selected too, for a browser that keeps its clipboard to itself.
    if (code.current) getSelection()?.selectAllChildren(code.current);
    await navigator.clipboard.writeText(line.value ?? "");
    setCopied(line.value);
  }

  const roster = files.find(({ name }) => name === order.options.roster?.[0]);
  return (
    <details class="fold" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{words.command.title}</summary>
      <div class="fields">
        <p class="help">
          {words.command.about} {files.length > 0 && words.command.needs}
        </p>
        <code ref={code} class="command">
          {line.failure ? words.command.none : line.value}
        </code>
        <div class="buttons">
          <Button
            label={copied === line.value && copied ? words.command.copied : words.command.copy}
            isOff={line.status !== "done"}
            onClick={() => void copy().catch(() => undefined)}
          />
          <Button label={words.command.job} onClick={saveJob} />
          {roster && (
            <Button
              label={words.command.classFile}
              onClick={() => save(roster.name, roster.bytes)}
            />
          )}
        </div>
        <Status of={saved} />
      </div>
    </details>
  );
}
