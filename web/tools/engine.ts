/** The engine under Node, for the build and the tests. */
import { readFileSync } from "node:fs";
import { Engine, initSync } from "../engine/pkg/engine.js";

export const WASM = new URL("../engine/pkg/engine_bg.wasm", import.meta.url);

export function startEngine(): Engine {
  initSync({ module: readFileSync(WASM) });
  return new Engine("en-GB", () => undefined);
}
