import { readFileSync } from "node:fs";
import { digests, mainPdf, run } from "./commandLine.ts";
import { expect, test } from "./studio.ts";

const CLASS_SET = "#class?game=nim&pupils=24&seed=1";

test("names are shown as read, corrected, and printed as the command line prints them", async ({
  studio,
  page,
}) => {
  await studio.show(CLASS_SET);
  await studio.pasteClass("Surname\tForename\tLevel\nLee\tSam\thard\nOkafor\tAda\t\nGone\tJo\t\n");
  await expect(page.getByLabel("Name of pupil 1")).toHaveValue("Sam Lee");
  await expect(page.getByLabel("Level of pupil 1")).toHaveValue("hard");
  await page.getByLabel("Name of pupil 2").fill("Adaeze Okafor");
  await page.getByLabel("Level of pupil 2").selectOption("Medium");
  await page.getByLabel("Large print for pupil 2").check();
  await studio.button("Remove pupil 3").click();
  await expect(studio.words).not.toContainText("Sam Lee");
  await studio.button("Use 2 pupils").click();
  await expect(studio.words).toContainText("Sam Lee");

  await studio.button("All files").click();
  const files = await studio.downloadEach();
  const roster = Buffer.from("Name,Level,Large print\nSam Lee,hard,\nAdaeze Okafor,medium,yes\n");
  const command = `boardpress handout class nim --roster 5b.csv --seed 1 -o ${mainPdf(files)}`;
  expect(digests(files)).toEqual(digests(run(command, { "5b.csv": roster })));
});

test("a dropped file is read in its own encoding", async ({ studio, page }) => {
  await studio.show("#tournament");
  await studio.button(/Add your class list/).click();
  const bytes = [...Buffer.from("\uFEFFVorname;Name\r\nZoë;Müller\r\nŁukasz;Nowak\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "5b.csv"));
    return transfer;
  }, bytes);
  await page.locator("dialog .chooser").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByLabel("Name of pupil 1")).toHaveValue("Zoë Müller");
  await expect(page.getByLabel("Name of pupil 2")).toHaveValue("Łukasz Nowak");
});

test("a file that is no class list is refused, with a way out", async ({ studio, page }) => {
  await studio.show(CLASS_SET);
  await studio.button(/Add your class list/).click();
  const buffer = readFileSync(new URL("../../output/samples/chomp.pdf", import.meta.url));
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "5b.pdf", mimeType: "application/pdf", buffer });
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("5b.pdf");
  await expect(studio.button("Use this class")).toBeDisabled();
});

test("names stay out of the address, and are stored only on request", async ({ studio, page }) => {
  const traces = () =>
    page.evaluate(() =>
      JSON.stringify([location.href, document.title, history.state, localStorage, sessionStorage]),
    );
  await studio.show(CLASS_SET);
  await studio.pasteClass("Quentin Blake\nXiomara Diaz");
  await studio.button("Use 2 pupils").click();
  await expect(studio.words).toContainText("Quentin");
  expect(await traces()).not.toMatch(/Quentin|Xiomara/);
  await page.reload();
  await expect(page.getByLabel("Number of pupils", { exact: true })).toHaveValue("2");

  await studio.pasteClass("Quentin Blake\nXiomara Diaz");
  await page.getByLabel("Remember this class").check();
  await studio.button("Use 2 pupils").click();
  await expect(studio.words).toContainText("Quentin");
  await page.reload();
  await expect(studio.words).toContainText("Quentin");
  expect(page.url()).not.toMatch(/Quentin|Xiomara/);

  await studio.button(/^2 pupils/).click();
  await studio.button("Forget this class").click();
  await expect(studio.words).not.toContainText("Quentin");
  expect(await traces()).not.toMatch(/Quentin|Xiomara/);
});

test("one pupil's sheet is printed again without their name in the address", async ({
  studio,
  page,
}) => {
  const roster = { "5b.txt": Buffer.from("Quentin Blake\nXiomara Diaz\n") };
  const { "set.json": buffer = Buffer.of() } = run(
    "boardpress handout class nim --roster 5b.txt -o set.pdf",
    roster,
  );
  await studio.open("#pack");
  await studio
    .field("pack")
    .locator("input")
    .setInputFiles({ name: "Xiomara.json", mimeType: "application/json", buffer });
  await expect(studio.words).toContainText("Quentin");
  await page.getByLabel("Only these pupils").fill("Xiomara");
  await expect(studio.words).not.toContainText("Quentin");
  await expect(studio.words).toContainText("Xiomara");
  expect(page.url()).not.toContain("Xiomara");
});

test("a term is continued from its file, with its own games and length", async ({
  studio,
  page,
}) => {
  const term = "boardpress handout class chomp nim --pupils 2 --weeks 4 --seed 1";
  const { "term.json": buffer = Buffer.of() } = run(`${term} -o term.pdf`);
  await studio.show("#term?game=nim&pupils=3&weeks=2&seed=1");
  await studio
    .field("continue")
    .locator("input")
    .setInputFiles({ name: "term.json", mimeType: "application/json", buffer });
  await expect(studio.words).toContainText("Week 2");
  await page.getByRole("combobox", { name: "Week", exact: true }).selectOption("Week 4");
  await expect(studio.words).toContainText("Week 4");
  await page.getByRole("radio", { name: "Overview" }).check();
  await expect(studio.words).toContainText("4 weeks · 3 pupils");

  await studio.button("All files").click();
  const files = await studio.downloadEach();
  const command = `boardpress handout class chomp nim --pupils 3 --continue term.json --from-week 2 -o ${mainPdf(files)}`;
  expect(digests(files)).toEqual(digests(run(command, { "term.json": buffer })));
});

test("winners' names come before the class list, and stay out of the address", async ({
  studio,
  page,
}) => {
  await studio.show("#certificates");
  await studio.pasteClass("Quentin Blake");
  await studio.button("Use 1 pupil").click();
  await expect(studio.words).toContainText("Quentin");
  await page.getByLabel("Or just these names").fill("Xiomara Diaz");
  await expect(studio.words).toContainText("Xiomara");
  expect(page.url()).not.toContain("Xiomara");
});

test("users' text stays text", async ({ studio, page }) => {
  const text = "<b>Jo</b> & {{ 7*7 }}";
  await studio.show(`${CLASS_SET}&title=${encodeURIComponent("<i>Week</i> 1")}`);
  await studio.pasteClass("Sam Lee");
  await page.getByLabel("Name of pupil 1").fill(text);
  await studio.button("Use 1 pupil").click();
  await expect(studio.words).toContainText(text);
  await expect(studio.words).toContainText("<i>Week</i> 1");
  await expect(studio.field("roster")).toContainText(text);
});
