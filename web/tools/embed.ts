import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { brotliCompressSync, constants } from "node:zlib";
import type { Plugin } from "vite";
import { toSeptets } from "../src/core/septets.ts";
import { WASM } from "./engine.ts";
import { drawPictures } from "./pictures.ts";

const DECODER = createRequire(import.meta.url).resolve("brotli-dec-wasm/web/bg.wasm");

/** Puts the engine and the pictures in the page, where `src/core/embedded.ts` finds them. */
export function embed(fileName: string): Plugin {
  return {
    name: "embed",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") this.error("Vite made no page");
      const html = page.source.toString();
      const end = html.lastIndexOf("</body>");
      const parcels =
        parcel("decoder", readFileSync(DECODER)) +
        parcel("pictures", packed(JSON.stringify(drawPictures()))) +
        parcel("engine", packed(readFileSync(WASM)));
      delete bundle["index.html"];
      this.emitFile({
        type: "asset",
        fileName,
        source: html.slice(0, end) + parcels + html.slice(end),
      });
    },
  };
}

/** Gzip, which a browser can undo by itself, would leave the page over 10 MB. */
function packed(contents: string | Buffer): Buffer {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(contents, { params });
}

function parcel(name: string, bytes: Buffer): string {
  const text = Buffer.from(toSeptets(bytes)).toString("latin1");
  return `<script type="application/octet-stream" id="packed-${name}">${text}</script>`;
}
