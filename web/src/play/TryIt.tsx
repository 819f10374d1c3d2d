import "./play.css";
import type { VNode } from "preact";
import type { Outcome } from "../core/useWork.ts";
import { go } from "../state/address.ts";
import type { Opened } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { Bar } from "../ui/Bar.tsx";
import { Button } from "../ui/Button.tsx";
import { Status } from "../ui/Status.tsx";
import { say, words } from "../language.ts";
import { Puzzle } from "./Puzzle.tsx";

interface Props {
  opened: Outcome<Opened>;
  puzzle: number;
  lacksFile: boolean;
}

/** Any puzzle of the pack, to play on the screen. */
export function TryIt({ opened, puzzle: wanted, lacksFile }: Props): VNode {
  const { thing, settings } = useMaking();
  const pack = opened.status === "done" ? opened.value : undefined;
  const count = pack?.puzzles.length ?? 0;
  const index = Math.min(wanted, count - 1);
  const turnTo = (trying: number) => go({ thing, settings, trying }, "replace");

  return (
    <div class="try">
      <Bar title={words.play.title}>
        {count > 0 && (
          <div class="actions try-pager">
            <Button
              look="icon"
              icon="back"
              label={words.play.previous}
              isOff={index === 0}
              onClick={() => turnTo(index - 1)}
            />
            <select
              aria-label={words.play.puzzle}
              value={index}
              onChange={(event) => turnTo(Number(event.currentTarget.value))}
            >
              {pack?.puzzles.map(({ number }, i) => (
                <option key={i} value={i}>
                  {say(words.play.numbered, { number })}
                </option>
              ))}
            </select>
            <Button
              look="icon"
              icon="forward"
              label={words.play.next}
              isOff={index === count - 1}
              onClick={() => turnTo(index + 1)}
            />
          </div>
        )}
        <div class="actions">
          {document.fullscreenEnabled && (
            <Button
              look="icon"
              icon="expand"
              label={words.play.fullScreen}
              onClick={toggleFullScreen}
            />
          )}
          <Button
            icon="files"
            label={words.play.back}
            onClick={() => go({ thing, settings, trying: null })}
          />
        </div>
      </Bar>
      <main>
        {pack && count > 0 ? (
          <Puzzle
            key={`${index} ${JSON.stringify(pack.order)}`}
            pack={pack}
            index={index}
            onNext={index < count - 1 ? () => turnTo(index + 1) : undefined}
          />
        ) : (
          <div class="opening">{pack || lacksFile ? words.play.none : <Status of={opened} />}</div>
        )}
      </main>
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
