import { expect, test, type Studio } from "./studio.ts";

async function savedPack(studio: Studio): Promise<string> {
  await studio.settled();
  await studio.button("All files").click();
  const { bytes } = await studio.download(studio.button(/^Saved pack/));
  await studio.page.keyboard.press("Escape");
  return JSON.stringify((JSON.parse(bytes.toString()) as { puzzles: unknown }).puzzles);
}

test("Back, Forward, a reload and a link all keep the settings", async ({ studio, page }) => {
  await studio.open();
  await page.getByRole("link", { name: /^Puzzles/ }).click();
  await studio.settled();
  const seed = studio.settings.get("seed") ?? "no seed";
  await page.getByRole("radio", { name: "Photocopier" }).check();
  await page
    .getByLabel("Number of puzzles", { exact: true })
    .pressSequentially("0", { delay: 300 });
  await page.getByLabel("Number of puzzles", { exact: true }).fill("3");
  await expect(page).toHaveURL(/count=3/);
  const link = new URL(page.url()).hash;

  await page.goBack();
  await expect(page.getByLabel("Number of puzzles", { exact: true })).toHaveValue("12");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Colour" })).toBeChecked();
  await page.goForward();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Photocopier" })).toBeChecked();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "What do you want to make?" })).toBeVisible();

  await page.goto("about:blank");
  await studio.show(link);
  await expect(page.getByLabel("Number of puzzles", { exact: true })).toHaveValue("3");
  await expect(studio.field("seed").locator("input")).toHaveValue(seed);
});

test("page options never change the puzzles, and New puzzles does", async ({ studio, page }) => {
  await studio.open("#puzzles?game=roombas&count=4&level=easy");
  const first = await savedPack(studio);
  await page.getByLabel("Large print").check();
  await page.getByLabel("Paper", { exact: true }).selectOption("Letter");
  expect(await savedPack(studio)).toBe(first);

  const address = page.url();
  await studio.button("New puzzles").click();
  await expect(page).not.toHaveURL(address);
  expect(await savedPack(studio)).not.toBe(first);
});

test("a mangled link gives an error at its field, or the first screen", async ({
  studio,
  page,
}) => {
  await studio.open("#board?game=draughtz&nonsense=1&__proto__=x&templates=secret");
  await expect(studio.field("game").getByRole("alert")).toContainText("draughtz");
  await studio.open("#nowhere/%%");
  await expect(page.getByRole("heading", { name: "What do you want to make?" })).toBeVisible();
});

test("choosing another game drops what belonged to the last", async ({ studio, page }) => {
  await studio.show("#rules?game=nim&variant=misere");
  await studio.field("game").getByRole("button").click();
  await page.getByLabel("Search").fill("merrills");
  await expect(page.locator(".game")).toHaveCount(1);
  await page.locator(".game").click();
  await expect(studio.words).toContainText("Morris");
  expect(studio.settings.has("variant")).toBe(false);
});
