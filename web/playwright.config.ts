import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default defineConfig({
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  snapshotPathTemplate: "{testDir}/{arg}{ext}",
  reporter: "list",
  use: {
    offline: true,
    actionTimeout: 60_000,
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: chromium, args: ["--disable-quic", "--disable-gpu"] },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "benchmark", testDir: "tools", testMatch: "benchmark.ts", timeout: 900_000 },
    { name: "picture", testDir: "tools", testMatch: "picture.ts" },
  ],
});
