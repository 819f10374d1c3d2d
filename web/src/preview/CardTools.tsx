import type { VNode } from "preact";
import type { Card } from "../core/contract.ts";
import { dropPuzzle, movePuzzle, replacePuzzle } from "../state/choosing.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { say, words } from "../language.ts";

interface Props {
  card: Card;
  /** The number that `--pick` knows each of the pack's puzzles by. */
  shown: number[];
  /** This puzzle's place among them, from 1. */
  at: number;
  /** True while the page is that of earlier choices. */
  isOff: boolean;
}

/** The buttons over one puzzle of a page. */
export function CardTools({ card, shown, at, isOff }: Props): VNode {
  const { thing, order } = useMaking();
  const { number, x, y, width, height } = card;
  const [own = number, said] = [shown[at - 1], words.choosing];
  const moveTo = (to: number) => movePuzzle(shown, own, to);
  const canReplace = !thing.replacesWith || thing.replacesWith in order.options;

  return (
    <div
      class="card"
      role="group"
      aria-label={say(words.play.numbered, { number })}
      style={{ "--x": x, "--y": y, "--width": width, "--height": height }}
    >
      <div class="card-tools">
        <div>
          <Button
            look="icon"
            icon="back"
            label={say(said.earlier, { number })}
            isOff={isOff || at === 1}
            onClick={() => moveTo(at - 1)}
          />
          <input
            key={at}
            type="text"
            inputMode="numeric"
            aria-label={say(said.place, { number })}
            title={say(said.place, { number })}
            defaultValue={String(at)}
            readOnly={isOff}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onChange={({ currentTarget }) => {
              const to = Number.parseInt(currentTarget.value);
              currentTarget.value = String(at);
              if (to && to !== at) moveTo(to);
            }}
          />
          <Button
            look="icon"
            icon="forward"
            label={say(said.later, { number })}
            isOff={isOff || at === shown.length}
            onClick={() => moveTo(at + 1)}
          />
        </div>
        <div>
          {canReplace && (
            <Button
              look="icon"
              icon="shuffle"
              label={say(said.replace, { number })}
              isOff={isOff}
              onClick={() => replacePuzzle(own)}
            />
          )}
          <Button
            look="icon"
            icon="bin"
            label={say(said.drop, { number })}
            isOff={isOff || shown.length === 1}
            onClick={() => dropPuzzle(shown, own)}
          />
        </div>
      </div>
    </div>
  );
}
