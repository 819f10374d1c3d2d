import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const MODULE = "virtual:fonts.css";
const FACES = [
  { family: "League Spartan", weight: 700, file: "LeagueSpartan-Bold.otf" },
  { family: "Noto Sans", weight: 400, file: "NotoSans-Regular.ttf" },
  { family: "Noto Sans", weight: 700, file: "NotoSans-Bold.ttf" },
];
/** Latin and its punctuation. The browser's own fonts show anything else. */
const CHARACTERS = characters(0x20, 0x17f) + characters(0x2010, 0x2027) + "−";

/** The printed pages' fonts, cut down for the screen. */
export function fonts(): Plugin {
  return {
    name: "fonts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: async (id) =>
      id === `\0${MODULE}` ? (await Promise.all(FACES.map(fontFace))).join("\n") : null,
  };
}

async function fontFace({ family, weight, file }: (typeof FACES)[number]): Promise<string> {
  const whole = await readFile(new URL(`../../fonts/${file}`, import.meta.url));
  const subset = await subsetFont(whole, CHARACTERS, { targetFormat: "woff2" });
  const source = `url("data:font/woff2;base64,${subset.toString("base64")}")`;
  return `@font-face { font-family: "${family}"; font-weight: ${weight}; src: ${source}; }`;
}

function characters(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
}
