import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Move } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useWork } from "../core/useWork.ts";
import type { Opened } from "../state/job.ts";
import { Button } from "../ui/Button.tsx";
import { Status } from "../ui/Status.tsx";
import { words } from "../language.ts";
import { Answer } from "./Answer.tsx";
import { Board } from "./Board.tsx";
import { afterClick, reachOf } from "./clicks.ts";
import { History, MoveButtons, Rules, Task } from "./notes.tsx";

interface Props {
  pack: Opened;
  index: number;
  onNext: (() => void) | undefined;
}

/** One puzzle. The studio keeps only the solver's moves; the engine replays and answers them. */
export function Puzzle({ pack, index, onNext }: Props): VNode {
  const { engine } = useStudio();
  const [moves, setMoves] = useState<string[]>([]);
  const [clicked, setClicked] = useState<string[]>([]);
  const [hintsShown, setHintsShown] = useState(0);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const outcome = useWork(
    useCallback(
      (signal: AbortSignal) =>
        engine.call("play", [pack.order, index, moves], { files: pack.files, signal }),
      [engine, pack, index, moves],
    ),
  );

  const play = outcome.value;
  if (!play) {
    return (
      <div class="opening">
        <Status of={outcome} />
      </div>
    );
  }
  const task = <Task puzzle={pack.puzzles[index]} task={play.task} />;
  if (showsAnswer) {
    return (
      <Answer pack={pack} index={index} onClose={() => setShowsAnswer(false)}>
        {task}
      </Answer>
    );
  }

  const legal = outcome.status === "done" && play.state === "playing" ? play.moves : [];
  const { next, complete } = reachOf(legal, clicked);
  function replay(moves: string[]) {
    setMoves(moves);
    setClicked([]);
  }
  const make = ({ move }: Move) => replay([...moves, move]);
  function click(square: string) {
    const now = afterClick(legal, clicked, square);
    const reach = reachOf(legal, now);
    const [only, another] = reach.complete;
    if (now.length > 0 && only && !another && reach.next.size === 0) make(only);
    else setClicked(now);
  }
  const prompt =
    clicked.length === 0 ? words.play.start : next.size > 0 ? words.play.then : words.play.which;

  return (
    <div class="puzzle" data-status={outcome.status}>
      {task}
      <div class="puzzle-board">
        <Board play={play} clicked={clicked} next={next} onClick={click} />
      </div>
      <div class="puzzle-side">
        <p class={`verdict verdict-${play.state}`} role="status">
          {play.message} {play.state === "playing" && <span>{prompt}</span>}
        </p>
        <MoveButtons moves={complete} onMove={make} />
        {play.state === "solved" && onNext && (
          <Button look="primary" icon="forward" label={words.play.next} onClick={onNext} />
        )}
        <div class="puzzle-buttons">
          <Button
            icon="undo"
            label={words.play.undo}
            isOff={moves.length === 0}
            onClick={() => replay(moves.slice(0, -1))}
          />
          <Button
            icon="restart"
            label={words.play.restart}
            isOff={moves.length === 0}
            onClick={() => replay([])}
          />
          <Button
            icon="hint"
            label={
              hintsShown === 0
                ? words.play.hint
                : hintsShown < play.hints.length
                  ? words.play.anotherHint
                  : words.play.hideHints
            }
            onClick={() => setHintsShown((hintsShown + 1) % (play.hints.length + 1))}
          />
          <Button icon="eye" label={words.play.answer} onClick={() => setShowsAnswer(true)} />
        </div>
        <div role="status">
          {play.hints.slice(0, hintsShown).map((hint) => (
            <p key={hint} class="note">
              {hint}
            </p>
          ))}
        </div>
        <Status of={outcome} />
        <History history={play.history} />
        <Rules rules={play.rules} />
        <details class="fold">
          <summary>{words.play.list}</summary>
          <MoveButtons moves={legal} onMove={make} />
        </details>
      </div>
    </div>
  );
}
