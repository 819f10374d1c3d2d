/** The command-line binary, which the studio must agree with. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "@playwright/test";

export type Files = Record<string, Uint8Array>;

export function binary(): string {
  const path = process.env.BOARDPRESS;
  if (!path) throw new Error("set BOARDPRESS to the command-line binary, or run web/check");
  return resolve(path);
}

/** Runs a shell command in a new folder that holds `inputs`, and returns the files it wrote. */
export function run(command: string, inputs: Files = {}): Record<string, Buffer> {
  mkdirSync(test.info().outputDir, { recursive: true });
  const folder = mkdtempSync(join(test.info().outputDir, "run-"));
  for (const [name, bytes] of Object.entries(inputs)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  execFileSync("bash", ["-c", `boardpress() { "$BOARDPRESS" "$@"; }; ${command}`], {
    cwd: folder,
    env: { ...process.env, BOARDPRESS: binary(), LC_ALL: "en_GB.UTF-8", LANGUAGE: "en_GB" },
    stdio: "pipe",
  });
  const written = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .filter((name) => !(name in inputs));
  return Object.fromEntries(written.map((name) => [name, readFileSync(join(folder, name))]));
}

/** By name, so that a difference is short to read. */
export function digests(files: Files): Record<string, string> {
  const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, digest(bytes)]));
}

/** The name of the main PDF among a run's files, less the week if it is a term's. */
export function mainPdf(files: Files): string {
  const pdfs = Object.keys(files).filter((name) => name.endsWith(".pdf"));
  return pdfs.sort((a, b) => a.length - b.length)[0]?.replace(/-week-\d+/, "") ?? "";
}
