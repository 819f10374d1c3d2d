import "./board.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Play, Square } from "../core/contract.ts";
import { say, words } from "../language.ts";
import { descriptionOf, Picture } from "../ui/Picture.tsx";
import { neighbour } from "./clicks.ts";

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  play: Play;
  clicked: string[];
  next: Set<string>;
  onClick: (square: string) => void;
}

/** The engine's picture, under a button for each square. It is one stop for the Tab key. */
export function Board({
  play: { svg, width, height, squares },
  clicked,
  next,
  onClick,
}: Props): VNode {
  const board = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const stop =
    squares.find(({ name }) => name === focused) ??
    squares.find(({ name }) => next.has(name)) ??
    squares[0];

  function moveFocus(event: KeyboardEvent, from: Square) {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const to = squares.indexOf(neighbour(squares, from, direction));
    board.current?.querySelectorAll("button")[to]?.focus();
  }

  const percent = (length: number, of: number) => `${(100 * length) / of}%`;
  return (
    <div
      ref={board}
      class={`board ${clicked.length > 0 ? "board-moving" : ""}`}
      role="group"
      aria-label={words.play.board}
      style={{ "--aspect": width / height }}
    >
      <Picture svg={svg} alt={descriptionOf(svg)} />
      {squares.map((square) => (
        <button
          key={square.name}
          type="button"
          class={`square ${next.has(square.name) ? "square-next" : ""}`}
          data-square={square.name}
          aria-label={
            next.has(square.name)
              ? say(words.play.playable, { square: square.label })
              : square.label
          }
          aria-pressed={clicked.includes(square.name)}
          tabIndex={square === stop ? 0 : -1}
          style={{
            left: percent(square.x, width),
            top: percent(square.y, height),
            width: percent(square.width, width),
            height: percent(square.height, height),
          }}
          onFocus={() => setFocused(square.name)}
          onKeyDown={(event) => moveFocus(event, square)}
          onClick={() => onClick(square.name)}
        />
      ))}
    </div>
  );
}
