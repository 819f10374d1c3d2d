import "./games.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ControlProps } from "../fields/control.ts";
import { gamesNamed } from "../fields/shown.ts";
import { listOf, say, words } from "../language.ts";
import { factsOf } from "../wording.ts";
import { GameDialog } from "./GameDialog.tsx";
import { GamePicture } from "./GamePicture.tsx";
import { useGames } from "./useGames.ts";

const MOST_PICTURES = 3;

/** The chosen games, as a button that opens the chooser. */
export function GameControl({ option, said, values, onChange }: ControlProps): VNode {
  const games = useGames();
  const [isOpen, setIsOpen] = useState(false);
  const offered = games.filter(
    (game) =>
      gamesNamed(
        [game],
        option.choices.map(({ value }) => value),
      )[0],
  );
  const chosen = gamesNamed(games, values);
  const [first, second] = chosen;

  return (
    <>
      <button type="button" class="summary" onClick={() => setIsOpen(true)}>
        {first && (
          <span class="game-stack">
            {chosen.slice(0, MOST_PICTURES).map((game) => (
              <GamePicture key={game.id} game={game} />
            ))}
          </span>
        )}
        <span class="summary-words">
          <strong>
            {second
              ? say(words.games.count, { count: chosen.length })
              : (first?.name ?? said.unset ?? words.games.choose)}
          </strong>
          {second ? listOf(chosen.map((game) => game.name)) : first && factsOf(first)}
        </span>
        <span class="summary-action">{words.games.change}</span>
      </button>
      {isOpen && (
        <GameDialog
          option={option}
          games={offered}
          chosen={chosen.map((game) => game.id)}
          onClose={() => setIsOpen(false)}
          onChoose={(ids) => {
            setIsOpen(false);
            if (ids.join() !== values.join()) onChange(ids);
          }}
        />
      )}
    </>
  );
}
