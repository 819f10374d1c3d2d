import { statSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { THINGS } from "../src/things.ts";
import { expect, PAGE, test, type Studio } from "./studio.ts";
import { CODES } from "./translations.ts";

const SIZES = {
  phone: { width: 360, height: 740 },
  tablet: { width: 850, height: 1100 },
  laptop: { width: 1366, height: 768 },
  projector: { width: 1920, height: 1080 },
};

/** Visits every screen and dialog. */
async function tour(studio: Studio, look: (name: string) => Promise<void>): Promise<void> {
  const { page } = studio;
  const visit = async (hash: string, ready = ".viewer[data-status=done]") => {
    // The pages stay in English, or each change of language would make them again.
    await studio.open(`#${hash}&lang=en`);
    await page.locator(ready).first().waitFor();
  };
  const inDialog = async (button: string | RegExp, name: string, ready: string) => {
    await studio.button(button).click();
    await page.locator(`dialog ${ready}`).first().waitFor();
    await look(name);
    await studio.button("Close").click();
  };

  await studio.open();
  await page.locator(".leaf").first().waitFor();
  await look("home");
  await inDialog("Licences", "licences", "pre");

  for (const { id, start } of THINGS) {
    const settings = Object.entries(start).flatMap(([key, values]) =>
      values.map((value) => `${key}=${value}`),
    );
    await visit(
      `${id}?${settings.join("&")}`,
      id === "pack" || id === "import" ? ".panel" : undefined,
    );
    await studio.unfold("More options");
    await page.locator(".panel").evaluate((panel) => panel.scrollTo(0, 0));
    await look(id);
  }

  await visit("import?game=chess", ".panel");
  await studio
    .field("file")
    .locator("input")
    .setInputFiles("../tests/fixtures/positions/flawed.epd");
  await studio.button("Edit puzzles").click();
  await page.locator(".card").first().waitFor();
  await look("editing");

  await visit("class?game=nim&pupils=4&seed=1");
  await inDialog(/^Nim/, "games", ".game");
  await inDialog("All files", "files", ".files");
  await inDialog("Print", "print", "iframe");
  await studio.pasteClass("Name,Level,Language\nSam Lee,hard,\nAda Okafor,,\nZoë Müller,easy,de");
  await look("class-list");
  await page.keyboard.press("Escape");
  await studio.unfold("Command line");
  await page.locator("code", { hasText: "boardpress" }).scrollIntoViewIfNeeded();
  await look("command-line");

  await visit("rules?game=nim&margin=2mm", ".problem");
  await look("error");
  await visit("puzzles?game=bashni&level=expert&count=500&seed=1", ".status-working");
  await studio.button("Cancel").click({ trial: true });
  await look("working");
  await studio.button("Cancel").click();

  await visit("puzzles/try/1?game=roombas&level=medium&count=2&seed=1", ".square-next");
  await page.locator(".square-next").first().click();
  await studio.button("Hint").click();
  await look("try");
  await studio.button("Show the answer").click();
  await studio.settled();
  await look("answer");
}

/** What is wider than the window, or than its own box. */
function overflowing(): string[] {
  const boxes =
    "html, .bar, .panel, .viewer-tools, .dialog-body, .puzzle-side, .button, .chip, .thing";
  return [...document.querySelectorAll(boxes)]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className}: ${box.textContent.slice(0, 60)}`);
}

/** Uses the switch even from behind a dialog. */
async function speak(page: Page, code: string): Promise<void> {
  await page.locator(".language select").evaluate((select: HTMLSelectElement, code) => {
    select.value = code;
    select.dispatchEvent(new Event("change"));
  }, code);
  await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${code}`));
}

test("every screen passes axe, and fits at four sizes in every language", async ({
  studio,
  page,
}, info) => {
  test.setTimeout(5 * info.timeout);
  await tour(studio, async (screen) => {
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      for (const code of [...CODES, "en"]) {
        await speak(page, code);
        expect.soft(await page.evaluate(overflowing), `${size}-${screen}-${code}`).toEqual([]);
      }
      if (size !== "phone" && size !== "laptop") continue;
      // The PDF viewer is the browser's own, and axe cannot enter it.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
      const { violations } = await axe.analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, `${size}-${screen}`).toEqual([]);
      await page.screenshot({ path: info.outputPath(`${size}-${screen}.png`) });
    }
  });
});

test("the page is under 10 MB", () => {
  expect(statSync(new URL(PAGE)).size).toBeLessThan(10_000_000);
});
