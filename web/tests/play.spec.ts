import type { Play } from "../src/core/contract.ts";
import { startEngine } from "../tools/engine.ts";
import { run } from "./commandLine.ts";
import { expect, test, type Studio } from "./studio.ts";

const engine = startEngine();

interface Puzzle {
  solution: string[];
  play: (moves: string[]) => Play;
}

/** Opens a pack's second puzzle. Its solution comes from the command line's pack file. */
async function tryPuzzle(studio: Studio, game: string, level: string): Promise<Puzzle> {
  const files = run(`boardpress puzzles ${game} --level ${level} -n 2 --seed 1 -o p.pdf`);
  const pack = JSON.parse(String(files["p.json"])) as { puzzles: Pick<Puzzle, "solution">[] };
  const options = { game: [game], level: [level], count: ["2"], seed: ["1"] };
  engine.open(JSON.stringify({ command: "puzzles", options }));

  await studio.show(`#puzzles?game=${game}&level=${level}&count=2&seed=1`);
  await studio.button("Try it").click();
  await studio.button("Next puzzle").click();
  await expect(studio.page.locator(".badge")).toHaveText("2");
  return {
    solution: pack.puzzles[1]?.solution ?? [],
    play: (moves) => JSON.parse(engine.play(1, JSON.stringify(moves))) as Play,
  };
}

async function clickMove(studio: Studio, play: Play, move: string | undefined): Promise<void> {
  const legal = play.moves.find((legal) => legal.move === move);
  if (!legal) throw new Error(`${move ?? "no move"} is not offered`);
  await studio.settled();
  for (const square of legal.clicks) await studio.page.locator(`[data-square="${square}"]`).click();
  const byWords = studio.page
    .locator(".puzzle-side > .buttons")
    .getByRole("button", { name: legal.words, exact: true });
  if (await byWords.count()) await byWords.click();
  await studio.settled();
}

test("clicking the key's moves solves each kind of puzzle", async ({ studio, page }) => {
  for (const game of ["roombas", "chomp", "nim", "connect-four", "checkers", "chess"]) {
    const { solution, play } = await tryPuzzle(studio, game, "easy");
    const own = game === "roombas" ? solution : solution.filter((_, i) => i % 2 === 0);
    for (const [i, move] of own.entries()) {
      await expect(page.locator(".verdict-playing")).toBeVisible();
      await clickMove(studio, play(own.slice(0, i)), move);
    }
    await expect(page.locator(".verdict-solved")).toBeVisible();
    await expect(page.locator(".history li")).toHaveCount(play(own).history.length);
  }
});

test("a wrong move fails, and undo, hint and the answer help", async ({ studio, page }) => {
  const { solution, play } = await tryPuzzle(studio, "connect-four", "beginner");
  const start = play([]);
  await clickMove(studio, start, start.moves.find(({ move }) => move !== solution[0])?.move);
  await expect(page.locator(".verdict-failed")).toBeVisible();
  await studio.button("Undo").click();
  await expect(page.locator(".verdict-playing")).toBeVisible();
  await expect(page.locator(".history li")).toHaveCount(0);

  await studio.button("Hint").click();
  await expect(page.locator(".note")).toHaveText(start.hints.slice(0, 1));
  await studio.button("Another hint").click();
  await expect(page.locator(".note")).toHaveText(start.hints);
  await studio.button("Show the answer").click();
  await expect(page.locator(".verdict")).toContainText(`Move 1 of ${solution.length}`);
  await studio.button("Step back").click();
  await expect(page.locator(".verdict")).toContainText("The start");

  await page.reload();
  await expect(page.locator(".badge")).toHaveText("2");
  await page.goBack();
  await expect(studio.button("Download PDF")).toBeVisible();
});

test("the board is played with the arrow keys", async ({ studio, page }) => {
  await studio.show("#puzzles/try/1?game=chomp&level=medium&count=1&seed=1");
  await page.locator('[data-square="a1"]').focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator('[data-square="b1"]')).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator(".history li").first()).toContainText("b1");
});
