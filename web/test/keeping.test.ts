// Progress, saves and play files.

import assert from "node:assert/strict";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { HOUSE, profile } from "./browser.ts";
import { Player } from "./player.ts";
import { DATA_FOLDER, folderOf, publish, questline } from "./project.ts";

const folder = folderOf({ "world.yaml": HOUSE });
const house = publish(folder);

/** Waits for the writes that have been begun, as a read stands in line behind them. */
async function stored(player: Player): Promise<void> {
  await player.press("Menu", "Save and restore");
  await player.page.locator("#saves").waitFor();
  await player.press("Close");
}

test("closing the tab loses nothing, not even undo", async (t) => {
  const context = await profile(t);
  const first = await Player.open(context, house, "");
  await first.type("ring", "take lamp", "north");
  const story = await first.log.innerText();
  await first.page.close();

  const second = await Player.open(context, house, "");
  assert.equal(await second.log.innerText(), story);
  assert.match(await second.press("Undo", "Undo"), /Undone: take lamp/);
});

test("a seed in the address picks its own game", async (t) => {
  const context = await profile(t);
  await (await Player.open(context, house, "#seed=1")).type("north");
  const other = await Player.open(context, house, "#seed=18446744073709551615");
  assert.match(await other.type("seed"), /18446744073709551615/);
  assert.match(await other.status(), /Hall/);
  assert.match(await (await Player.open(context, house, "#seed=1")).status(), /Study/);
  const bad = await Player.open(context, house, "#seed=seven");
  assert.match(await bad.page.getByRole("alert").innerText(), /a seed is a whole number/);
});

test("two tabs that go on from one game each keep their own, and share their saves", async (t) => {
  const context = await profile(t);
  const one = await Player.open(context, house);
  await one.type("ring");
  await stored(one);
  const two = await Player.open(context, house);
  await one.type("north", "save upstairs");
  await stored(one);
  await two.type("down", "ring");
  await stored(two);

  assert.match(await two.type("saves"), /upstairs\s+Study, turn 2/);
  await Promise.all([one.reload(), two.reload()]);
  assert.match(await one.status(), /Study/);
  assert.match(await two.type("ring"), /Ring 3/);
  await one.press("Menu", "Save and restore");
  await one.page.locator("#game-list li", { hasText: "Vault" }).getByRole("button", { name: "Continue" }).click();
  await one.page.locator("#status", { hasText: "Vault" }).waitFor();
});

test("a new game leaves the old one to be continued", async (t) => {
  const player = await Player.open(await profile(t), house);
  await player.type("north");
  await player.press("Menu", "New game");
  await player.page.locator("#status", { hasText: "Hall" }).waitFor();
  await player.press("Menu", "Save and restore", "Continue");
  await player.page.locator("#status", { hasText: "Study" }).waitFor();
});

test("saves move from the page to the terminal, and back", async (t) => {
  const player = await Player.open(await profile(t), house);
  await player.type("ring", "north");
  await player.press("Menu", "Save and restore");
  await player.page.getByRole("textbox", { name: "Name for a new save" }).fill("In the study");
  assert.match(await player.press("Save"), /Saved as "in the study"/);
  const exported = await player.download("Menu", "Save and restore", "Export");
  const path = resolve(folderOf({ [exported.name]: exported.text }), exported.name);

  assert.match(questline(["play", folder, "--restore", path], { input: "ring\neast\nsave maze" }), /Study[^]*Ring 2/);
  const [written = ""] = globSync(resolve(DATA_FOLDER, "**/save-maze.json"));
  await player.importSave("save-maze.json", Buffer.from(`\ufeff${readFileSync(written, "utf8")}`, "utf16le"));
  assert.match(await player.answer(), /Restored "maze"[^]*Maze/);

  await player.importSave("broken.json", exported.text.replace("study", "vault"));
  await player.page.getByRole("alert").getByText("`broken.json` cannot be restored: it is damaged").waitFor();
  assert.match(await player.type("ring"), /Ring 3/);
});

test("the play file replays the same game, through a reload, an undo and saves", async (t) => {
  const player = await Player.open(await profile(t), house, "");
  await player.type("ring", "save first", "save gone", "# ring", "north", "ring");
  await player.press("Menu", "Save and restore");
  const gone = player.page.getByRole("group", { name: "gone" }).getByRole("button", { name: "Delete" });
  await gone.click();
  await gone.click();
  await gone.waitFor({ state: "detached" });
  await player.reload();
  await player.type("undo", "restore first", "down", "restore gone");
  const roll = /Ring 2, roll \d+/.exec(await player.type("ring"))?.[0];
  const { name, text } = await player.download("Menu", "Play file");
  writeFileSync(resolve(folder, name), `${text}@expect ${roll}\n@assert here == locations.vault\n`);
  assert.match(questline(["test", resolve(folder, name)]), /1 passed/);
});

test("a game goes on in a new edition of its world", async (t) => {
  const changing = folderOf({ "world.yaml": HOUSE });
  const page = publish(changing);
  const player = await Player.open(await profile(t), page);
  await player.type("take lamp", "north");
  await stored(player);
  writeFileSync(resolve(changing, "world.yaml"), HOUSE.replace("north: study", "west: study"));
  questline(["publish", changing, "-o", page]);
  await player.reload();
  assert.match(await player.answer(), /has changed since[^]*Study/);
  assert.match(await player.type("drop lamp"), /You drop/);
  const { name, text } = await player.download("Menu", "Play file");
  writeFileSync(resolve(changing, name), `${text}@assert items.lamp.location == locations.study\n`);
  assert.match(questline(["test", resolve(changing, name)]), /1 passed/);
});

test("when storage is full it says so, plays on, and catches up later", async (t) => {
  const player = await Player.open(await profile(t), house);
  const alert = player.page.getByRole("alert");
  const mend = await player.page.evaluateHandle(() => {
    const add = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "add") as PropertyDescriptor;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
    return () => Object.defineProperty(IDBObjectStore.prototype, "add", add);
  });
  await player.type("ring", "save kept", "north");
  await alert.getByText("storage is full").waitFor();
  await mend.evaluate((run) => void run());
  await player.type("east");
  await alert.getByText("storage is full").waitFor({ state: "detached" });
  await player.reload();
  assert.match(await player.status(), /Maze/);
  assert.match(await player.type("restore kept"), /Restored/);
});
