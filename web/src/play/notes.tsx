/** What stands beside the board. */
import type { VNode } from "preact";
import type { Move, Play, Preview } from "../core/contract.ts";
import { useGames } from "../games/useGames.ts";
import { gamesNamed } from "../fields/shown.ts";
import { Button } from "../ui/Button.tsx";
import { LevelDots } from "../ui/LevelDots.tsx";
import { words } from "../language.ts";

export function Task({
  puzzle,
  task,
}: {
  puzzle: Preview["puzzles"][number] | undefined;
  task: string;
}): VNode | null {
  const games = useGames();
  if (!puzzle) return null;
  const { number, game, level } = puzzle;
  return (
    <div class="task">
      <div class="task-head">
        <span class="badge">{number}</span>
        <strong>{gamesNamed(games, [game])[0]?.name ?? game}</strong>
        <span class="task-level">
          {words.levels[level] ?? level}
          <LevelDots level={level} />
        </span>
      </div>
      <h2>{task}</h2>
    </div>
  );
}

export function MoveButtons({
  moves,
  onMove,
}: {
  moves: Move[];
  onMove: (move: Move) => void;
}): VNode {
  return (
    <div class="buttons">
      {moves.map((move) => (
        <Button key={move.move} label={move.words} onClick={() => onMove(move)} />
      ))}
    </div>
  );
}

export function History({ history }: Pick<Play, "history">): VNode {
  return (
    <ol class="history" aria-label={words.play.moves} aria-live="polite">
      {history.map(({ words: move, own }, i) => (
        <li key={i} class={own ? "" : "history-reply"}>
          {!own && <span class="unseen">{words.play.reply}</span>} {move}
        </li>
      ))}
    </ol>
  );
}

export function Rules({ rules }: Pick<Play, "rules">): VNode {
  return (
    <details class="fold" open>
      <summary>{words.play.rules}</summary>
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </details>
  );
}
