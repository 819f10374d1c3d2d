import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { WASM } from "./engine.ts";
import { drawPictures } from "./pictures.ts";

/** Puts the engine and the pictures in the page, where `src/core/embedded.ts` finds them. */
export function embed(fileName: string): Plugin {
  return {
    name: "embed",
    enforce: "post",
    transformIndexHtml: () => [
      packed("pictures", JSON.stringify(drawPictures())),
      packed("engine", readFileSync(WASM)),
    ],
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") this.error("Vite made no page");
      delete bundle["index.html"];
      this.emitFile({ type: "asset", fileName, source: page.source });
    },
  };
}

function packed(name: string, contents: string | Buffer): HtmlTagDescriptor {
  return {
    tag: "script",
    attrs: { type: "application/gzip", id: `packed-${name}` },
    children: gzipSync(contents, { level: 9 }).toString("base64"),
    injectTo: "body",
  };
}
