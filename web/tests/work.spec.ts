import type { Page } from "@playwright/test";
import { expect, test } from "./studio.ts";

/** Minutes of searching. */
const LONG = "#puzzles?game=bashni&level=expert&count=500&seed=1";

async function inWorkers(page: Page, script: string | (() => void)): Promise<void> {
  await Promise.all(page.workers().map((worker) => worker.evaluate(script)));
}

/** Makes every answer of the running engine trap, as a panic would. */
async function breakEngine(page: Page): Promise<void> {
  await inWorkers(page, () => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
}

test("long work shows progress, and can be cancelled", async ({ studio, page }) => {
  await studio.open(LONG);
  await expect(page.getByRole("progressbar", { name: "Finding puzzles" })).toBeVisible();
  const workers = page.workers().length;
  await studio.button("Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(workers - 1);

  await studio.field("game").getByRole("button").click();
  await page.getByRole("button", { name: /^Nim/ }).click();
  await expect(studio.words).toContainText("Nim");
});

test("a newer choice overtakes long work", async ({ studio, page }) => {
  await studio.open(LONG);
  await expect(page.getByRole("progressbar", { name: "Finding puzzles" })).toBeVisible();
  await studio.button("New puzzles").click();
  await expect(page).not.toHaveURL(/seed=1$/);
  await studio.field("game").getByRole("button").click();
  await page.getByRole("button", { name: /^Chomp/ }).click();
  await expect(studio.words).toContainText("Chomp");
});

test("a late answer never replaces a newer one", async ({ studio, page }) => {
  await studio.show("#rules?game=nim");
  const shown = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const sheets = document.querySelector(".sheets") ?? document;
    const options = { subtree: true, characterData: true, childList: true };
    new MutationObserver(() => texts.push(sheets.textContent ?? "")).observe(sheets, options);
    return texts;
  });
  // The engine is held up until both choices have been made.
  await inWorkers(page, () => {
    const obey = self.onmessage as (event: MessageEvent) => void;
    const held: MessageEvent[] = [];
    self.onmessage = (event) => held.push(event);
    Object.assign(self, {
      release: () => {
        self.onmessage = obey;
        held.forEach(obey);
      },
    });
  });
  for (const title of ["Older", "Newer"]) {
    await page.evaluate((title) => (location.hash = `#rules?game=nim&title=${title}`), title);
    await expect(studio.field("title").locator("input")).toHaveValue(title);
    await expect(studio.button("Cancel")).toBeVisible();
  }
  await inWorkers(page, "release()");
  await expect(studio.words).toContainText("Newer");
  expect((await shown.jsonValue()).join()).not.toContain("Older");
});

test("a crashed engine restarts, with the class list", async ({ studio, page }) => {
  await studio.show("#class?game=nim&pupils=2&seed=1");
  await studio.pasteClass("Sam Lee\nAda Okafor");
  await studio.button("Use 2 pupils").click();
  await expect(studio.words).toContainText("Sam Lee");

  await breakEngine(page);
  const restarted = page.waitForEvent("worker");
  await studio.unfold("More options");
  await page.getByLabel("Title", { exact: true }).fill("After the crash");
  await restarted;
  await expect(studio.words).toContainText("After the crash");
  await expect(studio.words).toContainText("Sam Lee");
});

test("an error appears at its field, in the field's words, and keeps what was typed", async ({
  studio,
  page,
}) => {
  await studio.open("#rules?game=nim&margin=2mm");
  const margin = page.getByLabel("Margin", { exact: true });
  await expect(studio.field("margin").getByRole("alert")).toContainText("6.35");
  await expect(studio.field("margin")).not.toContainText("--");
  await expect(margin).toHaveValue("2mm");
  await expect(margin).toHaveAttribute("aria-invalid", "true");
  await expect(studio.button("Download PDF")).toBeDisabled();

  await studio.button("Show me").click();
  await expect(margin).toBeFocused();
  await margin.fill("wide");
  await expect(studio.field("margin").getByRole("alert")).toContainText("wide");
  await expect(margin).toHaveValue("wide");
  await margin.fill("15mm");
  await studio.settled();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

// prettier-ignore
const REFUSALS = [
  ["#puzzles?game=nim&count=0", "count"],
  ["#puzzles?game=nim&seed=99999999999999999999", "seed"],
  ["#puzzles?game=roombas&moves=99", "moves"],
  ["#puzzles?game=nim&paper=foolscap", "paper"],
  ["#class?game=nim&pupils=4&per-pupil=99", "per-pupil"],
  ["#tournament?game=vault&pupils=12&group-size=99", "group-size"],
  ["#board?game=go&size=99x99", "size"],
  ["#board?game=checkers&square=1mm", "square"],
  ["#diagram?game=chess&play=e5", "play"],
  ["#diagram?game=chess&position=nonsense", "position"],
] as const;

test("each kind of refusal is shown at its own field, and names no flag", async ({ studio }) => {
  for (const [address, key] of REFUSALS) {
    await studio.open(address);
    const said = await studio.page.getByRole("alert").innerText();
    expect.soft(await studio.field(key).getByRole("alert").count(), `${address}: ${said}`).toBe(1);
    expect.soft(said).not.toContain("--");
  }
});
