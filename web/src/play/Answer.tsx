import type { ComponentChildren, VNode } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useStudio } from "../core/studio.ts";
import { useWork } from "../core/useWork.ts";
import type { Opened } from "../state/job.ts";
import { Button } from "../ui/Button.tsx";
import { aspectOf, descriptionOf, Picture } from "../ui/Picture.tsx";
import { Status } from "../ui/Status.tsx";
import { say, words } from "../language.ts";

interface Props {
  pack: Opened;
  index: number;
  onClose: () => void;
  children: ComponentChildren;
}

/** The proved line, a move at a time. */
export function Answer({ pack, index, onClose, children }: Props): VNode {
  const { engine } = useStudio();
  const [at, setAt] = useState(1);
  const outcome = useWork(
    useCallback(
      (signal: AbortSignal) =>
        engine.call("answer", [pack.order, index], { files: pack.files, signal }),
      [engine, pack, index],
    ),
  );
  const steps = outcome.value ?? [];
  const step = steps[at];

  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.querySelectorAll("button")[1]?.focus(), []);

  return (
    <div class="puzzle" data-status={outcome.status}>
      {children}
      <div class="puzzle-board">
        {step && (
          <div class="board" style={{ "--aspect": aspectOf(step.svg) }}>
            <Picture svg={step.svg} alt={descriptionOf(step.svg)} />
          </div>
        )}
      </div>
      <div class="puzzle-side">
        <p class="verdict" role="status">
          {step?.words}{" "}
          {step && (
            <span>
              {at === 0
                ? words.play.firstStep
                : say(words.play.step, { number: at, total: steps.length - 1 })}
            </span>
          )}
        </p>
        <div ref={buttons} class="puzzle-buttons">
          <Button
            icon="back"
            label={words.play.stepBack}
            isOff={at === 0}
            onClick={() => setAt(at - 1)}
          />
          <Button
            look="primary"
            icon="forward"
            label={words.play.stepOn}
            isOff={at >= steps.length - 1}
            onClick={() => setAt(at + 1)}
          />
        </div>
        <Button icon="undo" label={words.play.hideAnswer} onClick={onClose} />
        <Status of={outcome} />
      </div>
    </div>
  );
}
