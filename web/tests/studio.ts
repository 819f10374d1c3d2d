/** Drives the built page as a user would. Every test also checks that it made no request. */
import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const PAGE = new URL("../dist/boardpress.html", import.meta.url).href;

export interface Downloaded {
  name: string;
  bytes: Buffer;
}

export class Studio {
  constructor(readonly page: Page) {}

  /** Loads the page the first time, and after that goes by way of the first screen. */
  async open(hash = ""): Promise<void> {
    if (this.page.url().startsWith(PAGE)) {
      await this.page.goto(`${PAGE}#`);
      await this.page.locator(".home").waitFor();
    }
    await this.page.goto(PAGE + hash);
  }

  async show(hash: string): Promise<void> {
    await this.open(hash);
    await this.settled();
  }

  /** Waits until the pages on show are those of the current choices. */
  async settled(): Promise<void> {
    await this.page.locator(".viewer[data-status=done], .puzzle[data-status=done]").waitFor();
  }

  button(name: string | RegExp): Locator {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: true });
  }

  field(key: string): Locator {
    return this.page.locator(`[data-option="${key}"]`);
  }

  /** The words of the pages on show. */
  get words(): Locator {
    return this.page.locator(".sheets");
  }

  get settings(): URLSearchParams {
    return new URLSearchParams(new URL(this.page.url()).hash.split("?")[1]);
  }

  async unfold(name: string): Promise<void> {
    await this.page.locator("details:not([open]) > summary", { hasText: name }).click();
  }

  async download(button: Locator): Promise<Downloaded> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Downloads each file that the open dialog lists. */
  async downloadEach(): Promise<Record<string, Buffer>> {
    const rows = this.page.locator(".files button");
    await rows.first().waitFor();
    const files: Record<string, Buffer> = {};
    for (const row of await rows.all()) {
      const { name, bytes } = await this.download(row);
      files[name] = bytes;
    }
    return files;
  }

  async pasteClass(text: string): Promise<void> {
    await this.button(/Add your class list/).click();
    await this.page.getByLabel("Paste the names").fill(text);
    await this.page.getByLabel("Name of pupil 1", { exact: true }).waitFor();
  }
}

export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      // The browser's PDF viewer is made of its own files.
      const isLocal =
        /^(blob|data|chrome|chrome-extension):/.test(url) || url.split("#")[0] === PAGE;
      if (!isLocal) faults.push(`requested ${url}`);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    // A request that the page's own policy blocks is reported here.
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    await use(new Studio(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
