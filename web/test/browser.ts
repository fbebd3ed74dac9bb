// The browser that a file of tests shares, and the small world that most of them play.

import assert from "node:assert/strict";
import { type TestContext, after } from "node:test";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import { DESKTOP, launch } from "./player.ts";

const browser = await launch();
after(() => browser.close());

/** A browser profile of the test's own. The test fails if any page in it throws. */
export async function profile(test: TestContext, options: BrowserContextOptions = DESKTOP): Promise<BrowserContext> {
  const context = await browser.newContext(options);
  const errors: Error[] = [];
  context.on("weberror", (thrown) => errors.push(thrown.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

export const HOUSE = `
id: house
title: The House
author: A. Writer
player: {at: hall}
win: player.has("crown")
vars: {rings: 0}
locations:
  hall:
    name: Hall
    description: A panel is set in the wall.
    exits: {north: study, down: {to: vault, hidden: true}}
  study: {name: Study, exits: {south: hall, east: maze_1}}
  maze_1: {name: Maze, exits: {west: study, east: maze_2}}
  maze_2: {name: Maze, exits: {west: maze_1}}
  vault: {name: Vault, exits: {up: hall}}
items:
  lamp: {name: brass lamp, at: hall, description: It is dented.}
  panel: {kind: scenery, name: secret panel, at: hall}
  lever: {kind: scenery, name: lever, at: hall}
  chest: {kind: container, name: chest, at: study, open: false}
  crown: {name: crown, at: chest}
quests:
  regalia: {name: Regalia, description: Find the crown., status: active}
verbs:
  ring:
    run: 'vars.rings += 1; say(\`Ring \${vars.rings}, roll \${roll("d1000000")}.\`)'
`;
