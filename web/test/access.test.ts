// Themes, sizes, the keyboard and screen readers.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HOUSE, profile } from "./browser.ts";
import { DESKTOP, PHONE, Player } from "./player.ts";
import { folderOf, publish } from "./project.ts";

const house = publish(folderOf({ "world.yaml": HOUSE }));
const dungeon = publish("dungeon");

/** Fails on whatever axe-core finds, and on anything that is wider than the screen. */
async function audit({ page }: Player, moment: string): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ rules: { 'target-size': { enabled: true } } })",
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`),
    [],
    moment,
  );
  const overflowing = await page
    .locator("html, header, #story, dialog[open]")
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id || it.tagName));
  assert.deepEqual(overflowing, [], moment);
}

for (const [name, options] of [
  ["a light desktop", { ...DESKTOP, colorScheme: "light" }],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
] as const) {
  test(`axe-core finds nothing on ${name}`, async (t) => {
    const context = await profile(t, options);
    const player = await Player.open(context, house);
    await player.type("take lamp", "north", "save one", "help", "map", "look");
    await audit(player, "the story");
    const journal = "hasTouch" in options ? { Journal: ["Map, inventory and quests"] } : {};
    const dialogs = { Chest: ["chest"], Commands: ["Commands"], House: ["Menu"], Saves: ["Menu", "Save and restore"] };
    for (const [title, buttons] of Object.entries({ ...dialogs, ...journal })) {
      await player.press(...buttons);
      await player.page.getByRole("dialog", { name: title }).waitFor();
      await audit(player, title);
      await player.page.keyboard.press("Escape");
    }
    await audit(await Player.open(context, dungeon), "a tile room");
  });
}

test("each turn enters the log once, and no other live region repeats it", async (t) => {
  const player = await Player.open(await profile(t), house);
  const changes = await player.page.evaluateHandle(() => {
    const heard: string[] = [];
    const observer = new MutationObserver((records) => {
      for (const { addedNodes, target } of records)
        heard.push(addedNodes[0]?.textContent ?? `changed ${target.nodeName}`);
    });
    for (const region of document.querySelectorAll("[role=log], [role=alert], [role=status], [aria-live]")) {
      observer.observe(region, { childList: true, characterData: true, subtree: true });
    }
    return heard;
  });
  await player.type("take lamp", "south");
  assert.deepEqual(await changes.jsonValue(), ["take lampYou take the brass lamp.", "southThere is no exit that way."]);
});

test("the keyboard alone reaches a thing's verbs, and comes back to the field", async (t) => {
  const player = await Player.open(await profile(t), house);
  for (const key of ["Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter", "ArrowDown", "Enter"])
    await player.page.keyboard.press(key);
  assert.match(await player.answer(), /You take the brass lamp/);
  assert.equal(await player.page.locator(":focus").getAttribute("id"), "command");
});

test("the theme and the text size are remembered", async (t) => {
  const player = await Player.open(await profile(t, PHONE), house);
  const look = () =>
    player.log.evaluate((story) => {
      const { color, fontSize } = getComputedStyle(story);
      return { color, size: parseFloat(fontSize) };
    });
  const before = await look();
  await player.press("Menu");
  await player.page.getByRole("radio", { name: "Dark" }).check();
  await player.page.getByRole("slider", { name: "Text size" }).fill("180");
  await player.reload();
  const after = await look();
  assert.notEqual(after.color, before.color);
  assert.ok(after.size > 1.7 * before.size);
  await audit(player, "the largest text");
});
