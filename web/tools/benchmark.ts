/** The studio's speed beside the command line's, on one thread: `npm run benchmark`. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type * as Glue from "../engine/pkg/engine.js";
import type { Order } from "../src/core/contract.ts";
import { binary, run } from "../tests/commandLine.ts";
import { PAGE, test } from "../tests/studio.ts";
import { WASM } from "./engine.ts";

const RUNS = 5;

/** A command, its positional option, and its other options. */
const DOCUMENTS: [string, Record<string, string>, Record<string, string>][] = [
  ["puzzles", { game: "roombas" }, { count: "100", seed: "1" }],
  ["puzzles", { game: "chomp" }, { count: "200", book: "6x9", seed: "1" }],
  ["handout class", { game: "nim" }, { pupils: "30", seed: "1" }],
  ["manual", { book: "all" }, {}],
];

type Call = { make: Order } | { solve: string };

async function median(measure: () => number | Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let i = 0; i < RUNS; i++) times.push(await measure());
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN;
}

function native(args: string[]): number {
  const start = performance.now();
  execFileSync(binary(), [...args, "--threads", "1", "--quiet"], { maxBuffer: Infinity });
  return performance.now() - start;
}

/** Loads the engine in an empty page. Each call is timed on a new instance, which has no cache. */
async function engineTimer(page: Page): Promise<(call: Call) => Promise<number>> {
  const glue = readFileSync(new URL("engine.js", WASM), "utf8");
  const module = await page.evaluateHandle(
    (base64) => WebAssembly.compile(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))),
    readFileSync(WASM).toString("base64"),
  );
  return (call) =>
    page.evaluate(
      async ({ glue, module, call }) => {
        const url = URL.createObjectURL(new Blob([glue], { type: "text/javascript" }));
        const { Engine, default: init } = (await import(url)) as typeof Glue;
        const start = performance.now();
        await init({ module_or_path: module });
        const engine = new Engine("en-GB", () => undefined);
        if ("make" in call) engine.make(JSON.stringify(call.make));
        else engine.solve("roombas", call.solve);
        return performance.now() - start;
      },
      { glue, module, call },
    );
}

function report(what: string, studio: number, commandLine?: number): void {
  const ratio = commandLine
    ? `, native ${commandLine.toFixed(0)} ms: ${(studio / commandLine).toFixed(2)} times`
    : "";
  console.log(`${what}: ${studio.toFixed(0)} ms${ratio}`);
}

/** The page's clock when the current choices' pages have been painted. */
async function painted(page: Page, after = ""): Promise<number> {
  return page.evaluate(async (selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    const images = () => [
      ...document.querySelectorAll<HTMLImageElement>("[data-status=done] .sheet img"),
    ];
    const old = selector ? images().map(({ src }) => src) : [];
    const start = selector ? performance.now() : 0;
    if (selector) document.querySelector<HTMLElement>(selector)?.click();
    while (!images().some(({ src }) => !old.includes(src))) await frame();
    await Promise.allSettled(images().map((image) => image.decode()));
    await frame();
    await frame();
    return performance.now() - start;
  }, after);
}

test("the first preview, and a changed page option", async ({ context }) => {
  const redraws: number[] = [];
  const first = await median(async () => {
    const page = await context.newPage();
    await page.goto(`${PAGE}#puzzles`);
    const time = await painted(page);
    redraws.push(await painted(page, "[data-option=theme] input:not(:checked)"));
    await page.close();
    return time;
  });
  report("from opening the file to the first preview", first);
  report("from changing the ink to the new pages", await median(() => redraws.pop() ?? NaN));
});

test("whole documents, and the Roombas solver", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const time = await engineTimer(page);
  for (const [command, positional, flags] of DOCUMENTS) {
    const named = Object.entries(flags).flatMap(([key, value]) => [`--${key}`, value]);
    const args = [...command.split(" "), ...Object.values(positional), ...named];
    const given = Object.entries({ ...positional, ...flags, output: "timed.pdf" });
    const options = Object.fromEntries(given.map(([key, value]) => [key, [value]]));
    report(
      args.join(" "),
      await median(() => time({ make: { command, options } })),
      await median(() => native([...args, "-o", info.outputPath("timed.pdf")])),
    );
  }

  const pack = run(
    "boardpress puzzles roombas -n 500 --level hard,expert --seed 1 --key none -o p.pdf",
  );
  const { puzzles } = JSON.parse(String(pack["p.json"])) as { puzzles: { position: string }[] };
  const deals = puzzles
    .map(({ position }) => `${position}\n`)
    .join("")
    .repeat(40);
  writeFileSync(info.outputPath("deals.txt"), deals);
  report(
    "solve roombas, 20,000 hard and expert deals",
    await median(() => time({ solve: deals })),
    await median(() => native(["solve", "roombas", "--file", info.outputPath("deals.txt")])),
  );
});
