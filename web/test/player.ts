// Drives a published page in Chromium, as a player would. `CHROMIUM=PATH` picks another browser than the PATH's.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContext, type Frame, type Locator, type Page, chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

export function launch(): Promise<Browser> {
  const onPath = (process.env["PATH"] ?? "").split(delimiter).map((folder) => resolve(folder, "chromium"));
  const executablePath = process.env["CHROMIUM"] ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Install `chromium`, or set CHROMIUM to a browser's path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Player {
  readonly page: Page;
  /** The page itself, or the frame in it that holds the game. */
  readonly frame: Frame;
  readonly log: Locator;
  readonly field: Locator;

  constructor(frame: Frame) {
    [this.page, this.frame] = [frame.page(), frame];
    this.log = frame.getByRole("log");
    this.field = frame.getByRole("textbox", { name: "Command" });
  }

  /** Opens a page from disk in a new tab, and waits for its story. */
  static async open(context: BrowserContext, path: string, hash = "#seed=7"): Promise<Player> {
    const page = await context.newPage();
    await page.goto(pathToFileURL(path).href + hash);
    return new Player(page.mainFrame()).ready();
  }

  async ready(): Promise<this> {
    await this.frame.locator(".turn").first().waitFor({ state: "attached" });
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until every line has been answered, and returns the last turn's text. */
  async answer(): Promise<string> {
    await this.frame.locator("#waiting:empty").waitFor({ state: "attached" });
    return this.frame.locator(".turn").last().innerText();
  }

  async type(...lines: string[]): Promise<string> {
    for (const line of lines) {
      await this.field.pressSequentially(`${line}\n`);
    }
    return this.answer();
  }

  /** Presses these buttons, one after another. */
  async press(...names: string[]): Promise<string> {
    for (const name of names) {
      await this.answer();
      // An open dialog hides all else from the player.
      const reachable = this.frame.locator("dialog[open], body:not(:has(dialog[open]))");
      await reachable.getByRole("button", { name, exact: true }).last().click();
    }
    return this.answer();
  }

  /** Presses buttons, of which the last starts a download, and returns that. */
  async download(...names: string[]): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    await this.page.keyboard.press("Escape");
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
  }

  async importSave(name: string, contents: string | Buffer): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press("Menu", "Save and restore", "Import a save");
    await (await choosing).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
    await this.frame.locator("#saves").waitFor({ state: "hidden" });
  }

  status(): Promise<string> {
    return this.frame.locator("#status").innerText();
  }
}
