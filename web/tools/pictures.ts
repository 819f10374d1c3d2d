/** Draws the first screen's pages and the games' pictures, so that neither waits for the engine. */
import { readFileSync } from "node:fs";
import type { Description } from "../src/core/contract.ts";
import type { Pictures } from "../src/core/embedded.ts";
import { THINGS } from "../src/things.ts";
import { startEngine } from "./engine.ts";

export function drawPictures(): Pictures {
  const engine = startEngine();
  engine.putFile("problems.pgn", readFileSync("../tests/fixtures/positions/problems.pgn"));
  const pictures: Pictures = { things: {}, games: {} };
  for (const { id, command, start, picture } of THINGS) {
    if (!picture) continue;
    engine.open(JSON.stringify({ command, options: { ...start, ...picture.options } }));
    pictures.things[id] = picture.pages.map(([document, page]) => engine.page(document, page));
  }
  for (const { id } of (JSON.parse(engine.describe()) as Description).games) {
    pictures.games[id] = engine.gamePicture(id);
  }
  return pictures;
}
