import { expect, test } from "@playwright/test";
import { fromSeptets, toSeptets } from "../src/core/septets.ts";

test("bytes of any length come back from text that HTML leaves alone", () => {
  for (let length = 0; length < 300; length++) {
    const bytes = Uint8Array.from({ length }, (_, i) => i * 37 + length);
    const text = String.fromCharCode(...toSeptets(bytes));
    expect(text).not.toMatch(/[\0\r<]/);
    expect(fromSeptets(text)).toEqual(bytes);
  }
});
