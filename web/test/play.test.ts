// Typing, tapping, the map and tile rooms.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { ROOT } from "../build/stamp.ts";
import { HOUSE, profile } from "./browser.ts";
import { PHONE, Player } from "./player.ts";
import { folderOf, publish, questline } from "./project.ts";

const house = publish(folderOf({ "world.yaml": HOUSE }));
const dungeon = publish("dungeon");

test("lines that are pasted at once are played in order, and read as they do at the terminal", async (t) => {
  const tour = readFileSync(resolve(ROOT, "tests/plays/fantasy-quest/grand-tour.play"), "utf8");
  const commands = `${tour.match(/^\w.*/gm)?.join("\n")}\n`;
  const player = await Player.open(await profile(t), publish("fantasy-quest"));
  await player.field.evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, commands);
  const { name, text } = await player.download("Menu", "Transcript");
  assert.equal(name, "fantasy-quest-transcript.txt");
  assert.equal(text, questline(["play", "fantasy-quest", "--seed", "7"], { input: commands }));
});

test("the field recalls and completes, and Tab can still leave it", async (t) => {
  const player = await Player.open(await profile(t), house);
  const { field, page } = player;
  await player.type("ring", "look");
  for (const key of ["ArrowUp", "ArrowUp"]) await field.press(key);
  assert.equal(await field.inputValue(), "ring");
  await field.fill("take br");
  await field.press("Tab");
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>("#command")?.value === "take brass lamp ");
  await field.press("Enter");
  assert.match(await player.answer(), /You take the brass lamp/);
  await field.press("Tab");
  assert.equal(await page.locator(":focus").getAttribute("id"), "send");
});

test("a game can be won on the smallest phone without typing", async (t) => {
  const player = await Player.open(await profile(t, PHONE), house);
  assert.match(await player.press("Commands", "Ring"), /Ring 1/);
  assert.match(await player.press("North", "chest", "Open chest", "crown", "Take crown"), /You have won/);
  assert.match(await player.press("Undo"), /Undone: take crown/);
  assert.equal(await player.page.locator("input:focus").count(), 0);
});

test("nothing is offered that the player has not read", async (t) => {
  const player = await Player.open(await profile(t), house);
  await player.field.fill("examine ");
  await player.page.locator("#completions button").first().waitFor();
  assert.deepEqual(await player.page.locator("#completions button").allInnerTexts(), ["brass lamp", "panel"]);
  await player.page.locator(".room").waitFor();
  assert.doesNotMatch(
    await player.page.locator("main, aside").evaluateAll((all) => all.map((it) => it.innerHTML).join()),
    /secret|lever|vault|study|down|crown"/i,
  );
});

test("words in the story can be picked until the player has moved on", async (t) => {
  const player = await Player.open(await profile(t), house);
  await player.log.getByRole("button", { name: "brass lamp" }).press("Enter");
  assert.match(await player.press("Examine brass lamp"), /It is dented/);
  assert.match(await player.press("NORTH"), /Study/);
  assert.equal(await player.log.getByRole("button", { name: /NORTH|lamp/ }).count(), 0);
});

test("a tap on the map walks there, even to a room that shares its name", async (t) => {
  const player = await Player.open(await profile(t), house);
  await player.type("take lamp", "n", "e", "e");
  const map = player.page.locator("#map");
  await map.getByRole("button", { name: "Hall" }).click();
  await map.locator(".here", { hasText: "Hall" }).waitFor();
  await map.getByRole("button", { name: "Maze" }).last().click();
  assert.match(await player.answer(), /go to Study\. go east\. go east[^]*Exits: WEST$/);
  assert.match(await player.page.getByRole("complementary").innerText(), /Brass lamp[^]*Regalia\s+Find the crown/);
});

test("on a phone the map is in a sheet, which a tap on a room closes", async (t) => {
  const player = await Player.open(await profile(t, PHONE), house);
  await player.press("North");
  assert.match(await player.press("Map, inventory and quests", "Hall"), /go to Hall/);
  assert.equal(await player.page.getByRole("dialog").count(), 0);
});

test("a question's choices are buttons, and the page's own buttons are not taken for answers", async (t) => {
  const player = await Player.open(await profile(t), publish("opigs"));
  assert.match(await player.press("advance"), /Toll Goose/);
  assert.match(await player.press("Undo"), /Undone: advance/);
});

test("a conversation's lines can be picked for as long as it lasts", async (t) => {
  const player = await Player.open(await profile(t, PHONE), publish("low-water"));
  await player.type("south", "west", "talk to Mrs Oake", "save");
  const lines = player.log.getByRole("button", { name: /^1\./ });
  assert.match(await player.press("2. Who is the second place laid for?"), /New quest/);
  assert.equal(await lines.count(), 1);
  await player.type("wait");
  assert.equal(await lines.count(), 0);
});

test("a tile room is played with the arrows, the world's keys, the pad and taps", async (t) => {
  const player = await Player.open(await profile(t, PHONE), dungeon);
  const board = player.page.locator("#board");
  const position = async () => (await player.answer()) && (await board.getAttribute("aria-label"));
  await player.field.press("ArrowDown");
  assert.match(String(await position()), /^Column 1, row 2\. North: floor\. West: the edge/);
  await board.press("d");
  await player.press("Step east");
  assert.match(String(await position()), /^Column 3, row 2\./);
  await board.getByText("$").tap();
  await player.log.getByText("The chest holds 15 gold").waitFor();
  assert.equal(await player.log.locator("pre").count(), 0);
  await player.type("path");
  assert.match(await player.log.locator("pre").innerText(), /→/);
});
