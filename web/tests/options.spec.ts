import type { Description } from "../src/core/contract.ts";
import { IN_DOWNLOAD_DIALOG, LEFT_OUT, THINGS } from "../src/things.ts";
import { english } from "../src/words.ts";
import { startEngine } from "../tools/engine.ts";
import { expect, test, type Studio } from "./studio.ts";

const { commands } = JSON.parse(startEngine().describe()) as Description;

/**
 * Brings out the fields that wait for another choice: Cross Step has variants, sizes and seats, and
 * Nim a second question. The margin is refused, so no time goes on pages.
 */
const REVEALING =
  "game=cross-step&game=nim&booklet=true&book=6x9&trim=6x9&cover=true&from-week=2&margin=1mm";

async function fieldsOnShow(studio: Studio): Promise<string[]> {
  return studio.page
    .locator("[data-option]:has(input, select, textarea, button)")
    .evaluateAll((fields) => fields.map((field) => field.getAttribute("data-option") ?? ""));
}

test("every command is offered, or has a stated reason not to be", () => {
  const unexplained = commands
    .map(({ name }) => name)
    .filter((name) => !THINGS.some(({ command }) => command === name) && !LEFT_OUT[name]);
  expect(unexplained).toEqual([]);
});

test("every option has a labelled field, or a stated reason to have none", async ({ studio }) => {
  for (const { name, options } of commands.filter(({ name }) => !LEFT_OUT[name])) {
    const seen = [...IN_DOWNLOAD_DIALOG];
    for (const { id } of THINGS.filter(({ command }) => command === name)) {
      await studio.open(`#${id}?${REVEALING}`);
      await studio.page.locator(".panel").waitFor();
      if (await studio.field("roster").count()) {
        await studio.button(/Add your class list/).click();
        await studio.page.getByRole("dialog").waitFor();
      }
      seen.push(...(await fieldsOnShow(studio)));
    }
    const keys = options.map(({ key }) => key).filter((key) => !LEFT_OUT[`--${key}`]);
    expect
      .soft(
        keys.filter((key) => !seen.includes(key)),
        `${name}: no field`,
      )
      .toEqual([]);
    expect
      .soft(
        keys.filter((key) => !english.options[key]),
        `${name}: no label`,
      )
      .toEqual([]);
  }
});

test("the studio names no option that the engine lacks", () => {
  const keysOf = (name: string) =>
    commands.find((c) => c.name === name)?.options.map(({ key }) => key);
  for (const { command, start, upFront, without = [] } of THINGS) {
    expect(keysOf(command)).toEqual(
      expect.arrayContaining([...Object.keys(start), ...upFront, ...without]),
    );
  }
  const everyKey = commands.flatMap(({ options }) => options.map(({ key }) => key));
  expect(Object.keys(english.options).filter((key) => !everyKey.includes(key))).toEqual([]);
});

test("the options of the files themselves are in the download dialog", async ({ studio }) => {
  await studio.show("#diagram");
  await studio.button("All files").click();
  await studio.page.getByRole("radio", { name: "PNG" }).check();
  for (const key of IN_DOWNLOAD_DIALOG) await expect(studio.field(key)).toBeVisible();
});
