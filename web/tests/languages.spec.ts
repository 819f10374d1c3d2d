import { digests, mainPdf, run } from "./commandLine.ts";
import { expect, test } from "./studio.ts";

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the studio and its documents start in German", async ({ studio, page }) => {
    await studio.show("#puzzles?game=connect-four&level=easy&count=2&seed=1&key=back");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page).toHaveTitle("Rätsel · Boardpress");
    await expect(studio.field("game")).toContainText("Vier gewinnt");
    await studio.button("Dateien").click();
    const files = await studio.downloadEach();
    const command = `boardpress puzzles connect-four --level easy -n 2 --seed 1 --key back --lang de -o ${mainPdf(files)}`;
    expect(digests(files)).toEqual(digests(run(command)));
    await expect(page.locator(".advice")).toContainText("Wählen Sie „Beidseitig drucken“");
  });

  test("a document that German lacks says so, and offers English", async ({ studio, page }) => {
    await studio.open("#lesson?game=nim");
    await expect(page.getByRole("alert")).toHaveText("Dieses Dokument gibt es nicht auf Deutsch.");
    await studio.button("Auf Englisch erstellen").click();
    await expect(studio.words).toContainText("counters");
    await expect(page.getByLabel("Sprache des Dokuments")).toHaveValue("en");
    await expect(page.locator("figcaption").first()).toHaveAttribute("lang", "en");
  });

  test("an error is in German, or else marked as English", async ({ studio }) => {
    await studio.open("#rules?game=nim&margin=2mm");
    await expect(studio.field("margin").getByRole("alert")).toContainText("bei „Rand“ mindestens");
    await studio.open("#diagram?game=chess&position=nonsense");
    await expect(studio.field("position").locator("[role=alert] [lang=en]")).toBeVisible();
  });
});

test.describe("in a browser whose language is lacking", () => {
  test.use({ locale: "fi-FI" });

  test("the switch changes the language, loses nothing and is remembered", async ({
    studio,
    page,
  }) => {
    await studio.show("#class?game=nim&pupils=2&seed=1");
    await studio.pasteClass("Sam Lee\nAda Okafor");
    await studio.button("Use 2 pupils").click();
    await page.getByLabel("Language of the studio").selectOption("Español");
    await expect(studio.field("roster")).toContainText("Sam Lee y Ada Okafor");
    await expect(studio.words).toContainText(/montón[^]*Sam Lee|Sam Lee[^]*montón/);

    await page.reload();
    await studio.button("Inténtalo").click();
    await studio.button("Pista").click();
    await expect(page.locator(".rules")).toContainText("montón");
  });
});

test("each pupil's sheet is in their own language", async ({ studio, page }) => {
  await studio.show("#class?game=nim&pupils=2&seed=1");
  await studio.pasteClass("Name,Language\nSam Lee,\nAna Ruiz,Spanish\nLéa Roy,");
  await expect(page.getByLabel("Language of pupil 2")).toHaveValue("es");
  await page.getByLabel("Language of pupil 3").selectOption("Français");
  await studio.button("Use 3 pupils").click();
  await expect(studio.words).toContainText("Sam Lee");
  await studio.button("All files").click();
  const files = await studio.downloadEach();
  const roster = Buffer.from("Name,Language\nSam Lee,\nAna Ruiz,es\nLéa Roy,fr\n");
  const command = `boardpress handout class nim --roster 5b.csv --seed 1 -o ${mainPdf(files)}`;
  expect(digests(files)).toEqual(digests(run(command, { "5b.csv": roster })));
});
