import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game, Option } from "../core/contract.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Tick } from "../ui/Tick.tsx";
import { say, words } from "../language.ts";
import { factsOf } from "../wording.ts";
import { GameFilters, matches, NO_FILTER } from "./GameFilters.tsx";
import { GamePicture } from "./GamePicture.tsx";

const FEW_GAMES = 6;

interface Props {
  option: Option;
  games: Game[];
  chosen: string[];
  onChoose: (ids: string[]) => void;
  onClose: () => void;
}

export function GameDialog({ option, games, chosen, onChoose, onClose }: Props): VNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const { thing } = useMaking();
  const takesSeveral = option.repeats && !thing.isOneGame;
  const [isSeveral, setIsSeveral] = useState(takesSeveral && chosen.length !== 1);
  const [picked, setPicked] = useState(chosen);
  const found = games.filter((game) => matches(game, filter));
  const isFew = games.length <= FEW_GAMES;
  const lacksGame = option.required && picked.length === 0;

  function pick(id: string) {
    if (!isSeveral) onChoose([id]);
    else setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }

  const use =
    picked.length > 0 ? say(words.games.use, { count: picked.length }) : words.games.useAll;
  const foot = takesSeveral && (
    <>
      <Tick label={words.games.several} isOn={isSeveral} onChange={setIsSeveral} />
      {isSeveral && (
        <Button
          look="primary"
          label={lacksGame ? words.games.pickOne : use}
          isOff={lacksGame}
          onClick={() => onChoose(picked)}
        />
      )}
    </>
  );

  return (
    <Dialog
      title={isSeveral ? words.games.chooseSeveral : words.games.choose}
      size={isFew ? "small" : "large"}
      onClose={onClose}
      foot={foot}
    >
      {!isFew && (
        <GameFilters games={games} filter={filter} found={found.length} onChange={setFilter} />
      )}
      <ul class="games">
        {found.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              class="game"
              aria-pressed={picked.includes(game.id)}
              onClick={() => pick(game.id)}
            >
              <GamePicture game={game} />
              <strong>{game.name}</strong>
              <span class="help">{factsOf(game)}</span>
              <Icon name="check" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
