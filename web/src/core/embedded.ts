/** Unpacks what `tools/embed.ts` put in the page. */
import { decompress, initSync } from "brotli-dec-wasm/web";
import { fromSeptets } from "./septets.ts";

/** SVG, by the id of a thing or a game. */
export interface Pictures {
  /** Then by language. A language that lacks the thing is left out. */
  things: Record<string, Record<string, string[]>>;
  games: Record<string, string>;
}

export async function embeddedEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(unpack("engine"));
}

export function embeddedPictures(): Pictures {
  return JSON.parse(new TextDecoder().decode(unpack("pictures"))) as Pictures;
}

function unpack(name: string): Uint8Array<ArrayBuffer> {
  initSync({ module: parcel("decoder") });
  return decompress(parcel(name)) as Uint8Array<ArrayBuffer>;
}

function parcel(name: string): Uint8Array<ArrayBuffer> {
  return fromSeptets(document.getElementById(`packed-${name}`)?.textContent ?? "");
}
