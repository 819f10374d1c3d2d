import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { toSeptets } from "../src/core/septets.ts";
import { WASM } from "./engine.ts";
import { drawPictures } from "./pictures.ts";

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
        packed("pictures", JSON.stringify(drawPictures())) + packed("engine", readFileSync(WASM));
      delete bundle["index.html"];
      this.emitFile({
        type: "asset",
        fileName,
        source: html.slice(0, end) + parcels + html.slice(end),
      });
    },
  };
}

function packed(name: string, contents: string | Buffer): string {
  const text = Buffer.from(toSeptets(gzipSync(contents, { level: 9 }))).toString("latin1");
  return `<script type="application/gzip" id="packed-${name}">${text}</script>`;
}
