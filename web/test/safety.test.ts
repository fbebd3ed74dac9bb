// A page stands alone, a world's text stays text, and a script cannot take the tab with it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { HOUSE, profile } from "./browser.ts";
import { Player } from "./player.ts";
import { folderOf, publish } from "./project.ts";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"><circle r="20"/></svg>';

test("it plays in a sandboxed frame from another origin, makes no request, and says that nothing is kept", async (t) => {
  const style = "body { background-image: url(/paper.png) }";
  const page = readFileSync(publish(folderOf({ "world.yaml": `${HOUSE}style: a.css`, "a.css": style })));
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const frame = `<iframe sandbox="allow-scripts" width="900" height="600" src="http://127.0.0.1:${port}/game"></iframe>`;
    response
      .setHeader("content-type", "text/html")
      .end(request.url === "/game" ? page : `<link rel=icon href=data:,>${frame}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const { port } = server.address() as AddressInfo;

  const tab = await (await profile(t)).newPage();
  await tab.goto(`http://localhost:${port}/`);
  const player = await new Player(tab.frames()[1] ?? assert.fail("there is no frame")).ready();
  assert.match(await player.frame.getByRole("alert").innerText(), /storage is not available/);
  assert.match(await player.type("save here", "north", "restore here"), /Restored[^]*Hall/);
  await player.press("North", "Menu", "New game", "Menu", "Save and restore", "Continue");
  await player.frame.locator("#status", { hasText: "Study" }).waitFor();
  assert.deepEqual(requests, ["/", "/game"]);
});

test("markup in a world is shown as it is written", async (t) => {
  const markup = `</script></title></style><img src=x onerror='document.title=1'>"&amp;@@head@@<!--`;
  const text = JSON.stringify(markup);
  const world = `
title: ${text}
author: ${text}
summary: ${text}
style: a.css
player: {at: hall}
locations: {hall: {name: ${text}, description: ${text}}}
items: {thing: {name: ${text}, at: player}}
quests: {quest: {name: ${text}, status: active}}
`;
  const style = `/* </STYLE><img src=x> */ #story { color: rgb(1, 2, 3) }`;
  const { page, log } = await Player.open(await profile(t), publish(folderOf({ "world.yaml": world, "a.css": style })));
  await page.locator(".room").waitFor();
  assert.equal(await page.title(), markup);
  assert.equal(await page.locator("meta[name=author]").getAttribute("content"), markup);
  for (const part of ["#story", "#status", "#map", "#inventory", "#quests"]) {
    assert.ok((await page.locator(part).textContent())?.includes(markup), part);
  }
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await log.evaluate((story) => getComputedStyle(story).color), "rgb(1, 2, 3)");
});

test("the cover and pictures are shown with what they are of, but not in the dark", async (t) => {
  const world = `${HOUSE}cover: a.svg`
    .replace("name: brass lamp,", "name: brass lamp, picture: a.svg,")
    .replace("name: Study,", "name: Study, picture: b.svg,")
    .replace("name: Vault,", "name: Vault, picture: b.svg, dark: true,");
  const page = publish(folderOf({ "world.yaml": world, "a.svg": PICTURE, "b.svg": PICTURE.replace("60", "80") }));
  const player = await Player.open(await profile(t), page);
  await player.type("x lamp", "down", "up", "north");
  const shown = await player.log
    .locator("img")
    .evaluateAll((all: HTMLImageElement[]) =>
      Promise.all(all.map((image) => image.decode().then(() => `${image.alt} ${image.naturalWidth}`))),
    );
  assert.deepEqual(shown, ["The cover 60", "brass lamp 60", "Study 80"]);
});

test("a runaway script is stopped and taken back, while the page goes on listening", async (t) => {
  const world = `${HOUSE}
  spin: {run: 'vars.rings += 1; let password = 1; loop {}'}
  recurse: {run: 'vars.rings += 1; deeper(0)'}
  hoard: {run: 'vars.rings += 1; let s = "x"; loop { s += s }'}
  nest: {run: 'vars.rings += 1; let f = || 1; loop { let g = f; f = || g.call() }'}
  swell: {run: 'vars.rings += 1; let a = []; a.pad(9999999999, 0)'}
  total: {takes_time: false, run: 'say(sum(250))'}
scripts: [a.rhai]
`;
  const script = "fn deeper(n) { deeper(n + 1) } fn sum(n) { if n == 0 { 0 } else { n + sum(n - 1) } }";
  const page = publish(folderOf({ "world.yaml": world, "a.rhai": script }));
  const player = await Player.open(await profile(t), page);
  await player.type("take lamp");
  await player.field.evaluate((field: HTMLInputElement) => {
    for (field.value of ["spin", "ring"]) field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  assert.equal(await player.page.locator("#waiting").textContent(), "spin · ring");
  assert.match(await player.answer(), /Ring 1/);
  assert.match(await player.log.innerText(), /spin.run` failed: it passed the limit of 20 million operations/);
  assert.doesNotMatch(await player.log.innerText(), /password/);
  assert.match(await player.type("recurse"), /256 deep[^]*did not happen/);
  assert.match(await player.type("hoard"), /128 MiB[^]*did not happen/);
  assert.match(await player.type("swell"), /128 MiB[^]*did not happen/);
  // Freeing this one overflows the browser's stack, and a new engine takes over.
  assert.match(await player.type("nest"), /did not happen/);
  assert.match(await player.type("ring"), /Ring 2/);
  assert.match(await player.type("undo", "undo", "undo"), /Undone: take lamp/);
  assert.match(await player.type("total"), /31375/);
});
