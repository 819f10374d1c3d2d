/** Draws the first screen's pages and the games' pictures, so that neither waits for the engine. */
import { readFileSync } from "node:fs";
import type { Description, Failure } from "../src/core/contract.ts";
import type { Pictures } from "../src/core/embedded.ts";
import { isUntranslated } from "../src/core/errors.ts";
import { THINGS } from "../src/things.ts";
import { startEngine } from "./engine.ts";

export function drawPictures(): Pictures {
  const engine = startEngine();
  engine.putFile("problems.pgn", readFileSync("../tests/fixtures/positions/problems.pgn"));
  const pictures: Pictures = { things: {}, games: {} };
  const { games, languages } = JSON.parse(engine.describe()) as Description;
  for (const { id, command, start, picture } of THINGS) {
    if (!picture) continue;
    const drawn: Record<string, string[]> = (pictures.things[id] = {});
    for (const { code } of languages) {
      const options = { ...start, ...picture.options, lang: [code] };
      try {
        engine.open(JSON.stringify({ command, options }));
        drawn[code] = picture.pages.map(([document, page]) => engine.page(document, page));
      } catch (thrown) {
        if (typeof thrown !== "string" || !isUntranslated(JSON.parse(thrown) as Failure))
          throw thrown;
      }
    }
  }
  for (const { id } of games) {
    pictures.games[id] = engine.gamePicture(id);
  }
  return pictures;
}
