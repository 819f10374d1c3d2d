import type { VNode } from "preact";
import type { Game } from "../core/contract.ts";
import { pictures } from "../state/pictures.ts";
import { Picture } from "../ui/Picture.tsx";

export function GamePicture({ game }: { game: Game }): VNode {
  const svg = pictures.value?.games[game.id];
  return <span class="game-picture">{svg && <Picture svg={svg} />}</span>;
}
