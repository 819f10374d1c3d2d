/** Unpacks what `tools/embed.ts` put in the page. */
import { fromSeptets } from "./septets.ts";

/** SVG, by the id of a thing or a game. */
export interface Pictures {
  things: Record<string, string[]>;
  games: Record<string, string>;
}

export async function embeddedEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(unpack("engine", "application/wasm"));
}

export async function embeddedPictures(): Promise<Pictures> {
  return (await unpack("pictures", "application/json").json()) as Pictures;
}

function unpack(name: string, type: string): Response {
  const bytes = fromSeptets(document.getElementById(`packed-${name}`)?.textContent ?? "");
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
