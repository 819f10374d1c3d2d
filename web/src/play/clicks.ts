/** Matches the squares clicked so far against the engine's list of legal moves. */
import type { Move, Square } from "../core/contract.ts";

export interface Reach {
  /** Squares that would carry on a move. */
  next: Set<string>;
  /** Moves that these clicks complete. */
  complete: Move[];
}

export function reachOf(moves: Move[], clicked: string[]): Reach {
  const begun = moves.filter(({ clicks }) => clicked.every((square, i) => clicks[i] === square));
  return {
    next: new Set(begun.flatMap(({ clicks }) => clicks[clicked.length] ?? [])),
    complete: begun.filter(({ clicks }) => clicks.length === clicked.length),
  };
}

/** A click carries on the move, or else begins another, or else lets go. */
export function afterClick(moves: Move[], clicked: string[], square: string): string[] {
  if (reachOf(moves, clicked).next.has(square)) return [...clicked, square];
  return !clicked.includes(square) && reachOf(moves, []).next.has(square) ? [square] : [];
}

/** The nearest square in a direction, preferring the same row or column. */
export function neighbour(squares: Square[], from: Square, [dx, dy]: [number, number]): Square {
  const centre = (square: Square) =>
    [square.x + square.width / 2, square.y + square.height / 2] as const;
  const [x, y] = centre(from);
  let best = { square: from, cost: Infinity };
  for (const square of squares) {
    const [toX, toY] = centre(square);
    const along = (toX - x) * dx + (toY - y) * dy;
    const cost = along + 4 * Math.abs((toX - x) * dy - (toY - y) * dx);
    if (along > from.width / 10 && cost < best.cost) best = { square, cost };
  }
  return best.square;
}
