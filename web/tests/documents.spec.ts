import { mkdir, writeFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { THINGS, type ThingId } from "../src/things.ts";
import { digests, mainPdf, run } from "./commandLine.ts";
import { expect, test } from "./studio.ts";

/** An address's settings, and the same thing as a person would type it. */
// prettier-ignore
const CASES: [ThingId, string, string][] = [
  ["puzzles", "game=roombas&count=6&seed=7&hints=true", "puzzles roombas -n 6 --seed 7 --hints"],
  ["puzzles", "game=connect-four&game=nim&count=4&level=easy&seed=2&theme=mono", "puzzles connect-four nim -n 4 --level easy --seed 2 --theme mono"],
  ["puzzles", "game=nim&ask=first-or-second&count=4&seed=Maple Otter", "puzzles nim --ask first-or-second -n 4 --seed maple-otter"],
  ["class", "game=chomp&pupils=5&seed=3&spares=1", "handout class chomp --pupils 5 --seed 3 --spares 1"],
  ["term", "game=nim&game=chomp&pupils=3&weeks=2&seed=3&two-up=true&hints=true", "handout class nim chomp --pupils 3 --weeks 2 --seed 3 --two-up --hints"],
  ["certificates", "pupils=2&for=winning&places=true", "handout certificates --pupils 2 --for winning --places"],
  ["lesson", "game=nim&age=younger&paper=letter", "handout lesson nim --age younger --paper letter"],
  ["stations", "game=nim&game=vault&pupils=9", "handout stations nim vault --pupils 9"],
  ["rules", "game=vault&slides=true", "handout rules vault --slides"],
  ["tournament", "game=squava&pupils=14&seed=5", "handout tournament squava --pupils 14 --seed 5"],
  ["board", "game=checkers&disc=32mm&pieces=true", "board checkers --disc 32mm --pieces"],
  ["rules", "game=nim&variant=misere&large-print=true", "handout rules nim --variant misere --large-print"],
  ["cards", "game=vault&game=cannon", "handout cards vault cannon"],
  ["set", "game=ricochet-roombas&game=nim&seed=3&piece-shape=square", "set roombas nim --seed 3 --piece-shape square"],
  ["manual", "book=arcade&booklet=true&dedication=For+Zo%C3%AB", "manual arcade --booklet --dedication 'For Zoë'"],
  ["book", "game=chomp&game=nim&count=40&book=6x9&cover=true&seed=1", "puzzles chomp nim -n 40 --book 6x9 --cover --seed 1"],
  ["diagram", "game=chess&play=e4+e5&arrows=Nf3", "diagram chess --play 'e4 e5' --arrows Nf3"],
];

test("every kind of document has the command line's bytes", async ({ studio }) => {
  test.slow();
  for (const [thing, settings, command] of CASES) {
    await studio.show(`#${thing}?${settings}`);
    await studio.button("All files").click();
    const files = await studio.downloadEach();
    const expected = run(`boardpress ${command} -o ${mainPdf(files)}`);
    expect.soft(digests(files), command).toEqual(digests(expected));
  }
});

test("every thing is compared with the command line", () => {
  const compared = new Set([...CASES.map(([thing]) => thing), "import", "pack"]);
  expect(THINGS.map(({ id }) => id).filter((id) => !compared.has(id))).toEqual([]);
});

test("a saved pack opens again", async ({ studio }) => {
  const { "week.json": pack = Buffer.of() } = run("boardpress puzzles chomp --seed 4 -o week.pdf");
  await studio.open("#pack?large-print=true");
  await studio
    .field("pack")
    .locator("input")
    .setInputFiles({ name: "week.json", mimeType: "application/json", buffer: pack });
  await studio.settled();
  await studio.button("All files").click();
  const files = await studio.downloadEach();
  const command = `boardpress print week.json --large-print -o ${mainPdf(files)}`;
  expect(digests(files)).toEqual(digests(run(command, { "week.json": pack })));
});

for (const format of ["SVG", "PNG"]) {
  test(`a zip of ${format} pages holds the command line's files`, async ({ studio }) => {
    await studio.show("#puzzles?game=nim&count=6&seed=1");
    await studio.button("All files").click();
    await studio.page.getByRole("radio", { name: format }).check();
    await studio.page
      .locator(".files button", { hasText: `.${format.toLowerCase()}` })
      .first()
      .waitFor();
    const zip = await studio.download(studio.button("Download all as a zip"));
    const output = zip.name.replace(/zip$/, format.toLowerCase());
    const expected = run(`boardpress puzzles nim -n 6 --seed 1 -o ${output}`);
    expect(digests(unzipSync(zip.bytes))).toEqual(digests(expected));
  });
}

test("two clicks lead from the first screen to a PDF", async ({ studio }) => {
  await studio.open();
  await studio.page.getByRole("link", { name: /^Puzzles/ }).click();
  const { name, bytes } = await studio.download(studio.button("Download PDF"));
  expect(name).toMatch(/\.pdf$/);
  expect(bytes.subarray(0, 5).toString()).toBe("%PDF-");
});

test("every thing shows a finished page as soon as it is chosen", async ({ studio }) => {
  await studio.open();
  for (const { id } of THINGS.filter(({ id }) => id !== "pack" && id !== "import")) {
    await studio.page.locator(`a[href="#${id}"]`).click();
    await studio.settled();
    await expect(studio.page.getByRole("img", { name: /page 1$/ })).toBeVisible();
    await studio.page.goBack();
  }
});

test("the command shown and the job file make what the studio makes", async ({ studio }) => {
  await studio.show(
    `#puzzles?game=nim&count=4&seed=9&title=${encodeURIComponent(`Sam's "$HOME"`)}`,
  );
  const pdf = await studio.download(studio.button("Download PDF"));
  await studio.page.keyboard.press("Escape");
  await studio.unfold("Command line");
  const shown = studio.page.locator("code", { hasText: "boardpress" });
  const job = await studio.download(studio.button("Save a job file"));

  const typed = run(await shown.innerText());
  const built = run(`boardpress build ${job.name}`, { [job.name]: job.bytes });
  for (const files of [typed, built]) expect(files[mainPdf(files)]?.equals(pdf.bytes)).toBe(true);
});

test("Print shows the PDF, with the advice beside it", async ({ studio }) => {
  await studio.show("#board?game=checkers&square=38mm");
  await studio.button("Print").click();
  const dialog = studio.page.getByRole("dialog");
  await expect(dialog).toContainText("100%");
  // Chromium's viewer counts the pages once it has read the file.
  const pagesInViewer = async () => {
    const viewer = studio.page
      .frames()
      .find((frame) => frame.url().startsWith("chrome-extension:"));
    return viewer?.locator("#pagelength").textContent();
  };
  await expect.poll(pagesInViewer).toBe("4");
});

test("an earlier pack and a folder of templates are used as on the command line", async ({
  studio,
}, info) => {
  const { "old.json": old = Buffer.of() } = run("boardpress puzzles nim -n 4 --seed 1 -o old.pdf");
  const reworded = Buffer.from('name = "Nom"\n');
  await mkdir(info.outputPath("mine/words"), { recursive: true });
  await writeFile(info.outputPath("mine/words/page.toml"), reworded);

  await studio.show("#puzzles?game=nim&count=4&seed=1");
  await studio
    .field("exclude")
    .locator("input")
    .setInputFiles({ name: "old.json", mimeType: "application/json", buffer: old });
  await studio.field("templates").locator("input").setInputFiles(info.outputPath("mine"));
  await expect(studio.words).toContainText("Nom");
  await studio.button("All files").click();
  const files = await studio.downloadEach();
  const command = `boardpress puzzles nim -n 4 --seed 1 --exclude old.json --templates mine -o ${mainPdf(files)}`;
  const inputs = { "old.json": old, "mine/words/page.toml": reworded };
  expect(digests(files)).toEqual(digests(run(command, inputs)));
});
