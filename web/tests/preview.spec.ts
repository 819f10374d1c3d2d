import { expect, test } from "./studio.ts";

test("the preview pages through every document, and zooms", async ({ studio, page }) => {
  await page.setViewportSize({ width: 1000, height: 900 });
  await studio.show("#puzzles?game=roombas&count=8&per-page=4&level=easy&seed=1&hints=true");
  await expect(studio.words).toContainText("puzzles 1–4");
  await studio.button("Next page").click();
  await expect(studio.words).toContainText("puzzles 5–8");
  await expect(studio.button("Next page")).toBeDisabled();

  await page.getByRole("radio", { name: "Hints" }).check();
  await expect(studio.words).toContainText(/hints/i);
  await page.getByRole("radio", { name: "Answers" }).check();
  await expect(studio.words).toContainText(/answer/i);

  const width = async () => (await page.locator(".sheet").boundingBox())?.width ?? 0;
  const fitted = await width();
  await studio.button("Zoom in").click();
  await expect.poll(width).toBeGreaterThan(1.4 * fitted);
  await studio.button("Fit").click();
  await expect.poll(width).toBe(fitted);
});

test("the keyboard alone leads from the first screen to another game's PDF", async ({
  studio,
  page,
}) => {
  const { keyboard } = page;
  const tabTo = async (name: RegExp) => {
    for (let presses = 0; presses < 40; presses++) {
      await keyboard.press("Tab");
      if (
        name.test(
          await page
            .locator(":focus")
            .innerText()
            .catch(() => ""),
        )
      )
        return;
    }
    throw new Error(`Tab never reached ${name.source}`);
  };
  await studio.open();
  await tabTo(/^A rule sheet/);
  await keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "A rule sheet" })).toBeFocused();
  await tabTo(/^Vault/);
  await keyboard.press("Enter");
  await expect(page.getByLabel("Search")).toBeFocused();
  await keyboard.type("chomp");
  await tabTo(/^Chomp/);
  await keyboard.press("Space");
  await expect(studio.field("game").getByRole("button")).toBeFocused();
  await expect(studio.words).toContainText("Chomp");

  await keyboard.press("Shift+Tab");
  await expect(studio.button("Download PDF")).toBeFocused();
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  expect(download.suggestedFilename()).toMatch(/chomp.*\.pdf$/);
  await keyboard.press("Escape");
  await expect(studio.button("Download PDF")).toBeFocused();
});
