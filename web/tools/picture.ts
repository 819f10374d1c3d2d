/** Remakes the README's picture: `npm run picture`. */
import { fileURLToPath } from "node:url";
import { test } from "../tests/studio.ts";

test("the README's picture", async ({ studio, page }) => {
  await page.setViewportSize({ width: 1280, height: 760 });
  await studio.show("#puzzles?game=ricochet-roombas&count=12&hints=true&seed=1");
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/studio.png", import.meta.url)) });
});
