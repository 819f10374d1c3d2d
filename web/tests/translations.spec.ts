import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { ClassRead, Description, Failure, Preview } from "../src/core/contract.ts";
import { messages } from "../src/messages.ts";
import { THINGS } from "../src/things.ts";
import { BLANK, filled, formsOf, overlaid, type Text } from "../src/translation.ts";
import { translator } from "../src/translator.ts";
import { english } from "../src/words.ts";
import { startEngine } from "../tools/engine.ts";
import { CODES, textsOf, translationInto } from "./translations.ts";

const ENGLISH = textsOf(english);
const engine = startEngine();
const description = JSON.parse(engine.describe()) as Description;

function found(form: string, pattern: RegExp): string[] {
  return [...new Set(form.match(pattern))].filter((blank) => blank !== "{_}").sort();
}

for (const code of CODES) {
  test(`${code} has every text, with the blanks and flags of its English`, async () => {
    const texts = textsOf(await translationInto(code));
    expect([...texts.keys()].sort()).toEqual([...ENGLISH.keys()].sort());
    const unequal = [...texts].filter(([key, text]) => {
      const model = formsOf(ENGLISH.get(key) ?? "").join();
      return formsOf(text).some(
        (form) =>
          found(form, BLANK).join() !== found(model, BLANK).join() ||
          found(form, /--[a-z-]+/g).some((flag) => !model.includes(flag)),
      );
    });
    expect(unequal).toEqual([]);
  });
}

test("no translation is older than its English", async () => {
  const print = (text: Text | undefined) =>
    createHash("sha256")
      .update(JSON.stringify(text ?? ""))
      .digest("hex")
      .slice(0, 4);
  const translations = await Promise.all(
    CODES.map(async (code) => textsOf(await translationInto(code))),
  );
  const now = [...ENGLISH].map(([key, text]) => [
    key,
    print(text),
    ...CODES.map((code, i) => `${code}:${print(translations[i]?.get(key))}`),
  ]);

  const lines = readFileSync(test.info().snapshotPath("fingerprints.txt"), "utf8").split("\n");
  const before = new Map(lines.map((line) => [line.split(" ")[0], line.split(" ").slice(1)]));
  const stale = now.flatMap(([key = "", model, ...own]) => {
    const [oldModel = model, ...old] = before.get(key) ?? [];
    return oldModel === model
      ? []
      : own.filter((one) => old.includes(one)).map((one) => `${key} ${one}`);
  });
  expect(stale, "translate these again, or delete their lines in fingerprints.txt").toEqual([]);
  const record = now.map((line) => `${line.join(" ")}\n`).join("");
  expect(record, "record it with `npm run translations`").toMatchSnapshot("fingerprints.txt");
});

test("a count takes its language's plural form", () => {
  const moves = { one: "{count} a", few: "{count} b", other: "{count} c" };
  const forms = (tag: string) => [0, 1, 3].map((count) => filled(moves, { count }, tag));
  expect(forms("en")).toEqual(["0 c", "1 a", "3 c"]);
  expect(forms("fr")).toEqual(["0 a", "1 a", "3 c"]);
  expect(forms("pl")).toEqual(["0 c", "1 a", "3 b"]);
});

test("every heading and choice of the engine's has words", () => {
  const offered = description.commands.filter(({ name }) =>
    THINGS.some(({ command }) => command === name),
  );
  const groups = offered.flatMap(({ options }) => options.flatMap(({ group }) => group ?? []));
  expect([...new Set(groups)].sort()).toEqual(Object.keys(english.fields.groups).sort());
  for (const { id, command } of THINGS) {
    for (const { key, choices } of offered.find(({ name }) => name === command)?.options ?? []) {
      if (["game", "games", "variant", "lang"].includes(key)) continue;
      const said = english.optionsFor[id]?.[key] ?? english.options[key];
      const bare = choices.filter(({ value }) => /^\D/.test(value) && !said?.choices?.[value]);
      expect.soft(bare, `${id}: ${key}`).toEqual([]);
    }
  }
});

test("a message is translated clause by clause, or not at all, and names are kept", async () => {
  const translate = translator(overlaid(english, await translationInto("es")), "es", description);
  expect(
    translate(
      "This takes 1 sheet of paper for the pupils, 2 for the hint cards and 3 for the answers.",
    ),
  ).toBe(
    "Necesitas 1 hoja para el alumnado, 2 para las tarjetas de pistas y 3 para las soluciones.",
  );
  expect(translate("In large print: easy, J. Smith.")).toBe("En letra grande: easy, J. Smith.");
  expect(translate("This takes 2 sheets of paper. Then eat them.")).toBeNull();
});

test("the engine still words each message as its pattern does", () => {
  const folder = new URL("../../src/", import.meta.url);
  const rust = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs") && !name.includes("tests"))
    .map((name) => readFileSync(new URL(name, folder), "utf8").replace(/\\\n\s*/g, ""))
    .join()
    .replaceAll('\\"', '"')
    .replaceAll("\\n", "\n");
  const own = ["crash", "unexpected", "unreadable", "browser"];
  const lost = Object.entries(messages).filter(([key, text]) => {
    const runs = formsOf(text).flatMap((form) => form.split(/\{\w+\}|[;:.] /));
    const [longest = ""] = runs.map((run) => run.trim()).sort((a, b) => b.length - a.length);
    return !own.includes(key) && !PUT_TOGETHER.includes(key) && !rust.includes(longest);
  });
  expect(lost.map(([key]) => key)).toEqual([]);
});

/** Messages that the engine builds from parts. The orders below bring out the common ones. */
// prettier-ignore
const PUT_TOGETHER = [
  "forHints", "forAnswers", "forOverview", "foldEach", "foldUneven", "foldEven",
  "onWhite", "onCream", "inColour", "tooThin", "willBeThin", "joinedAndLeft", "joined", "left",
  "notHalfLarge", "readTwo", "read", "guessed", "outOfRange",
];

// prettier-ignore
const ORDERS: [command: string, settings: string][] = [
  ["puzzles", "game=nim&count=4&seed=1&key=back&hints=true"],
  ["puzzles", "game=chomp&count=4&seed=1&book=6x9"],
  ["puzzles", "game=chomp&count=40&seed=1&book=6x9&cover=true&stock=cream"],
  ["puzzles", "game=chomp&count=900&level=beginner&seed=1"],
  ["puzzles", "game=nim&count=0&seed=1"],
  ["puzzles", "game=nim&count=many&seed=1"],
  ["puzzles", "game=nim&per-page=5&seed=1"],
  ["puzzles", "game=nim&moves=lots&seed=1"],
  ["puzzles", "game=roombas&moves=99&seed=1"],
  ["puzzles", "game=nim&count=2&seed=1&drop=7"],
  ["handout class", "game=chomp&level=beginner&pupils=30&seed=1&hints=true&two-up=true&duplex=true"],
  ["handout class", "game=nim&game=chomp&pupils=2&weeks=2&seed=1"],
  ["handout class", "game=nim&game=chomp&pupils=2&weeks=1&seed=1"],
  ["handout class", "game=nim&pupils=2&per-pupil=99&seed=1"],
  ["handout class", "game=nim&pupils=0&seed=1"],
  ["handout class", "game=nim&roster=class.csv&seed=1"],
  ["handout class", "game=nim&roster=empty.txt&seed=1"],
  ["handout lesson", "game=nim"],
  ["handout stations", "game=nim&game=vault&pupils=8"],
  ["handout tournament", "game=nim&pupils=6"],
  ["handout tournament", "game=nim&pupils=1"],
  ["handout certificates", "name=芳"],
  ["handout cards", "game=nim"],
  ["handout rules", "game=nim"],
  ["handout rules", "game=nim&margin=2mm"],
  ["handout rules", "game=nim&margin=15"],
  ["handout rules", "game=nim&margin=wide"],
  ["handout rules", "game=nim&paper=foolscap"],
  ["handout rules", "game=nim&accent=reddish"],
  ["board", "game=checkers"],
  ["board", "game=checkers&disc=32mm&pieces=true&sets=3"],
  ["board", "game=checkers&square=1mm"],
  ["board", "game=go&size=99x99"],
  ["manual", "games=nim&booklet=true&flip=manual"],
  ["manual", "games=nim&games=vault&booklet=true&signature=2"],
  ["diagram", "game=chess&play=e5"],
  ["import", "game=chess&file=flawed.epd"],
  ["import", "game=chess&file=empty.txt"],
  ["print", "pack=class.csv"],
];

test("the notes and errors that a teacher commonly meets are translated", async () => {
  engine.putFile("flawed.epd", readFileSync("../tests/fixtures/positions/flawed.epd"));
  engine.putFile("empty.txt", Buffer.of());
  const roster = 'Name,Level,Large print\n"Lee, Sam",hard,yes\nZoë Müller,,\n';
  engine.putFile("class.csv", Buffer.from(roster, "latin1"));
  const said = ORDERS.flatMap(([command, settings]) => {
    const pairs = new URLSearchParams(settings);
    const options = Object.fromEntries([...pairs.keys()].map((key) => [key, pairs.getAll(key)]));
    const order = JSON.stringify({ command, options });
    try {
      const { notes, remarks } = JSON.parse(engine.open(order)) as Preview;
      const read = options.roster && (JSON.parse(engine.readClass(order)) as ClassRead).note;
      return read ? [...notes, read] : [...notes, ...remarks];
    } catch (thrown) {
      const { problem, wayOut } = JSON.parse(thrown as string) as Failure;
      return [wayOut ? `${problem}; ${wayOut}` : problem];
    }
  });
  const translate = translator(overlaid(english, await translationInto("de")), "de", description);
  expect(said.filter((message) => translate(message) === null)).toEqual([]);
});
