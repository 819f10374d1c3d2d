import type { VNode } from "preact";
import { isUntranslated } from "../core/errors.ts";
import { useStudio } from "../core/studio.ts";
import type { Outcome } from "../core/useWork.ts";
import { say, words } from "../language.ts";
import { go } from "../state/address.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "./Button.tsx";
import { Problem } from "./Problem.tsx";

/** Unfinished work: its progress and Cancel, or why it stopped. */
export function Status({ of: { status, failure, retry } }: { of: Outcome<unknown> }): VNode | null {
  if (status === "working") return <Working />;
  if (status === "done" || status === "idle") return null;
  if (isUntranslated(failure)) return <Untranslated />;
  return (
    <div class="status">
      {failure ? <Problem failure={failure} /> : <p role="status">{words.work.cancelled}</p>}
      {(!failure || failure.kind === "internal") && <Button label={words.retry} onClick={retry} />}
    </div>
  );
}

function Untranslated(): VNode {
  const { thing, settings, trying, order } = useMaking();
  const [code = "en"] = order.options.lang ?? [];
  const language = new Intl.DisplayNames(words.language.tag, { type: "language" }).of(code) ?? code;
  return (
    <div class="status">
      <p role="alert">{say(words.failures.untranslated, { language })}</p>
      <Button
        look="primary"
        label={words.failures.useEnglish}
        onClick={() => go({ thing, settings: { ...settings, lang: ["en"] }, trying })}
      />
    </div>
  );
}

function Working(): VNode {
  const { engine, quickEngine } = useStudio();
  const progress = engine.progress.value;
  const label = progress ? words.work.stages[progress.stage] : words.work.busy;
  return (
    <div class="status status-working">
      <div>
        <p role="status">{label}</p>
        {progress && progress.done > 0 && progress.total > 0 ? (
          <progress key="known" aria-label={label} value={progress.done} max={progress.total} />
        ) : (
          <progress key="unknown" aria-label={label} />
        )}
      </div>
      <Button
        label={words.cancel}
        onClick={() => [engine, quickEngine].forEach((one) => one.cancel())}
      />
    </div>
  );
}
