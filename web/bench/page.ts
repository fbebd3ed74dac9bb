// Measures published pages in headless Chromium. Name other worlds as arguments; the default is Fantasy Quest.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DESKTOP, Player, launch } from "../test/player.ts";
import { publish } from "../test/project.ts";

const OPENINGS = 15;
const SAMPLES = 200;
const LONG_GAME = 5000;
/** Each takes a turn in Fantasy Quest, where together they go round in a circle. */
const COMMANDS = ["take sword", "north", "south", "drop sword", "wait"];

/** Runs in the page, ahead of its script. Marks the moment just after the first frame with a story in it. */
function markFirstRoom(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".turn")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("first room")));
  });
  observer.observe(document, { childList: true, subtree: true });
}

function firstRoom({ page }: Player): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const observer = new PerformanceObserver((marks) => resolve(marks.getEntries()[0]?.startTime ?? NaN));
        observer.observe({ type: "mark", buffered: true });
      }),
  );
}

/** For each line, the milliseconds from Enter until its reply is laid out, ready for the next frame to paint. */
function play({ field }: Player, count: number, isPaced: boolean): Promise<number[]> {
  const lines = Array.from({ length: count }, (_, at) => COMMANDS[at % COMMANDS.length] ?? "");
  return field.evaluate(
    async (input: HTMLInputElement, given) => {
      const [story, times] = [document.getElementById("story") as HTMLElement, [] as number[]];
      let answered = () => {};
      const observer = new MutationObserver(() => answered());
      observer.observe(story, { childList: true, subtree: true });
      for (input.value of given.lines) {
        const start = performance.now();
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        await new Promise<void>((resolve) => (answered = resolve));
        story.getBoundingClientRect();
        times.push(performance.now() - start);
        if (given.isPaced) await new Promise((resolve) => setTimeout(resolve, 50));
      }
      observer.disconnect();
      return times;
    },
    { lines, isPaced },
  );
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (fraction: number) => sorted[Math.floor(fraction * (sorted.length - 1))]?.toFixed(1);
  return `${at(0.5)} ms at the median, ${at(0.95)} ms at the 95th percentile`;
}

await using browser = await launch();

/** Opens a page in a new profile, with nothing stored or cached, and returns when its first room was shown. */
async function openAfresh(path: string): Promise<[Player, number]> {
  const context = await browser.newContext(DESKTOP);
  await context.addInitScript(markFirstRoom);
  const player = new Player((await context.newPage()).mainFrame());
  // Chromium is still busy with a new window for a while, which is not the page's doing.
  await player.page.waitForTimeout(1000);
  await player.page.goto(`${pathToFileURL(path).href}#seed=7`);
  return [player, await firstRoom(player)];
}

for (const world of process.argv.length > 2 ? process.argv.slice(2) : ["fantasy-quest"]) {
  const path = publish(world);
  console.log(`${world}\n  The page: ${statSync(path).size.toLocaleString("en")} bytes`);

  const openings = [];
  while (openings.length < OPENINGS) {
    const [player, time] = await openAfresh(path);
    openings.push(time);
    await player.page.context().close();
  }
  console.log(`  The first room: ${summary(openings)}`);

  const [player] = await openAfresh(path);
  console.log(`  A reply: ${summary(await play(player, SAMPLES, true))}`);
  await play(player, LONG_GAME - SAMPLES, false);
  console.log(`  A reply after ${LONG_GAME} lines: ${summary(await play(player, SAMPLES, true))}`);
  await player.page.reload();
  console.log(
    `  Reopening that game: ${(await firstRoom(player)).toFixed(0)} ms (${await player.status()})`.replaceAll(
      "\n",
      ", ",
    ),
  );
  await player.page.context().close();
}
