import { readFileSync } from "node:fs";
import { digests, mainPdf, run } from "./commandLine.ts";
import { expect, test, type Studio } from "./studio.ts";

async function add(studio: Studio, name: string): Promise<Buffer> {
  const buffer = readFileSync(new URL(`../../tests/fixtures/positions/${name}`, import.meta.url));
  const file = { name, mimeType: "text/plain", buffer };
  await studio.field("file").locator("input").setInputFiles(file);
  return buffer;
}

/** The positions of the pack that the studio would save, which has the bytes that `command` gives. */
async function saved(studio: Studio, command: string, inputs = {}): Promise<string[]> {
  await studio.settled();
  await studio.button("All files").click();
  const files = await studio.downloadEach();
  await studio.button("Close").click();
  const expected = run(`boardpress ${command} -o ${mainPdf(files)}`, inputs);
  expect(digests(files)).toEqual(digests(expected));
  return positions(files);
}

function positions(files: Record<string, Buffer>): string[] {
  const [, bytes] = Object.entries(files).find(([name]) => name.endsWith(".json")) ?? [];
  const pack = JSON.parse(String(bytes)) as { puzzles: { position: string }[] };
  return pack.puzzles.map(({ position }) => position);
}

async function press(studio: Studio, name: string): Promise<void> {
  await studio.button(name).click();
  await studio.settled();
}

test("a file's sound positions are printed, and the others are reported", async ({ studio }) => {
  await studio.open("#import");
  const file = await add(studio, "flawed.epd");
  await expect(studio.words).toContainText("club.24");
  await expect(studio.words).not.toContainText("club.22");
  const notes = studio.page.getByRole("list", { name: "Notes" });
  await expect(notes).toContainText("line 2 (club.22): left out: it has 2 answers");
  await expect(notes).toContainText("line 3 (club.23): left out: its stated key");
  expect(await saved(studio, "import chess flawed.epd", { "flawed.epd": file })).toHaveLength(2);
});

test("positions can be pasted, and a fault is shown at their field", async ({ studio }) => {
  await studio.open("#import");
  const box = studio.page.getByLabel("Paste positions here");
  await box.fill("8/8/8/8/8/8/8/8 w");
  await expect(studio.field("file").getByRole("alert")).toContainText("line 1");
  await box.fill('kbK5/pp6/1P6/8/8/8/8/R7 w - - id "Morphy";');
  await expect(studio.words).toContainText("Morphy");
});

test("each puzzle can be dropped, replaced and moved, and Back undoes it", async ({ studio }) => {
  const command = "puzzles nim -n 6 --seed 1";
  const [a, b, , d, e, f] = positions(run(`boardpress ${command} -o all.json`));
  await studio.show("#puzzles?game=nim&count=6&seed=1");
  await studio.button("Edit puzzles").click();

  await press(studio, "Drop puzzle 3");
  expect(await saved(studio, `${command} --drop 3`)).toEqual([a, b, d, e, f]);
  await press(studio, "Move puzzle 3 earlier");
  await studio.page.getByLabel("Place of puzzle 1").fill("5");
  await studio.page.keyboard.press("Enter");
  expect(await saved(studio, `${command} --pick 4,2,5-6,1`)).toEqual([d, b, e, f, a]);
  await press(studio, "Replace puzzle 1");
  const [fresh, ...rest] = await saved(studio, `${command} --pick 4,2,5-6,1 --replace 4`);
  expect(rest).toEqual([b, e, f, a]);
  expect([a, b, d, e, f]).not.toContain(fresh);

  await studio.page.goBack();
  await expect.poll(() => studio.settings.has("replace")).toBe(false);
  await studio.button("New puzzles").click();
  await expect.poll(() => studio.settings.has("pick")).toBe(false);
});

test("an imported puzzle is replaced by the file's next", async ({ studio }) => {
  await studio.open("#import?game=chess&count=2");
  await add(studio, "problems.pgn");
  await studio.settled();
  await studio.button("Edit puzzles").click();
  await press(studio, "Replace puzzle 1");
  await expect(studio.words).toContainText("Problem 3");
  await expect(studio.words).not.toContainText("Problem 1");
  await press(studio, "Undo all edits");
  await expect(studio.words).toContainText("Problem 1");
});

test("a class set's puzzles are not for editing", async ({ studio }) => {
  await studio.show("#class?game=nim&pupils=2&seed=1");
  await expect(studio.button("Edit puzzles")).toHaveCount(0);
});
