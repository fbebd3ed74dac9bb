// Joins the parts of the page to the session. No rule of any game is here: it all comes from the engine's replies.

import { offer } from "./actions.ts";
import { Board } from "./board.ts";
import { closeDialogs, setUpDialogs } from "./dialogs.ts";
import { find, html, refill } from "./dom.ts";
import { downloadPlayFile, downloadTranscript } from "./downloads.ts";
import { edition } from "./edition.ts";
import { openJournal, showJournal } from "./journal.ts";
import { isMapInSight, showMap, watchMap } from "./map.ts";
import { Prompt } from "./prompt.ts";
import type { Reply, Thing, View } from "./protocol.ts";
import { SavesDialog } from "./saves.ts";
import { Session } from "./session.ts";
import { setUpSettings } from "./settings.ts";
import { Story } from "./story.ts";
import { showTray } from "./tray.ts";

/** How the game stands, once it has begun. */
let view: View | undefined;
let isMapDue = false;

const session = new Session({
  open({ turns }) {
    story.replace(turns);
    prompt.setHistory(turns.map((turn) => turn.line));
  },
  show,
  wait: (lines) => (find("waiting").textContent = lines.join(" · ")),
  columns: () => story.columns(),
});
session.start();

const saves = new SavesDialog(session, backToStory);
const picks = {
  play: thenBack((line) => session.play(line)),
  command: thenBack((line) => session.command(line)),
  openSaves: () => void saves.open(),
  inspect,
};
const story = new Story(picks);
const board = new Board({
  // A key that is held down must not run ahead of what the player sees.
  step: (line, isRepeat) => void ((isRepeat && session.isBusy) || session.play(line)),
  tap: (x, y, id) => void tapTile(x, y, id),
});
const prompt = new Prompt({
  play: (line) => session.play(line),
  complete: (line) => session.ask((engine) => engine.call("complete", line)),
  takesKey: (event) => board.takesArrow(event),
  turnPage: (pages) => story.turnPage(pages),
});

function backToStory(): void {
  closeDialogs();
  prompt.focus();
}

function thenBack(act: (line: string) => void): (line: string) => void {
  return (line) => {
    act(line);
    backToStory();
  };
}

function show(reply: Reply): void {
  view = reply.view;
  if (reply.turn) story.add(reply.turn);
  story.refreshLinks(view);
  const fields = view.status_line;
  refill(find("status"), fields, () => fields.flatMap((field) => [html("span", {}, [field]), " "]));
  showTray(view, picks);
  showJournal(view, picks);
  board.show(reply.tiles, view);
  prompt.setHint(view.question ? "Your answer" : board.canWalk ? "Walk, or type" : "What next?");
  story.scrollToLatest();
  drawMapSoon();
  if (reply.wants_transcript) downloadTranscript(session.game);
}

/** The map is the costly part, so it waits until the reply is on the screen. */
function drawMapSoon(): void {
  if (isMapDue) return;
  isMapDue = true;
  const draw = async () => {
    isMapDue = false;
    const map = view && isMapInSight() && (await session.ask((engine) => engine.call("map")));
    if (map && view) showMap(map.rooms, view.place.id, picks.play);
  };
  requestAnimationFrame(() => setTimeout(draw));
}

function playing(line: string) {
  return { label: line, act: () => picks.play(line) };
}

/** Offers what can be done with a thing or, in the middle of a command, adds its name to that. */
function inspect({ name, commands }: Thing, anchor: HTMLElement): void {
  if (prompt.continueWith(name)) return backToStory();
  const those = (isApt: boolean) => commands.filter((it) => it.is_apt === isApt).map((it) => playing(it.command));
  offer(name, those(true), "Or try", those(false), anchor);
}

/** Offers the commands that are whole, and the first words of the rest. */
async function offerCommands(): Promise<void> {
  const [, words] = (await session.ask((engine) => engine.call("complete", ""))) ?? ["", []];
  const whole = view?.commands ?? [];
  const isOffered = (word: string) => whole.includes(word) || view?.exits.some((exit) => exit.direction === word);
  const begin = thenBack((word) => prompt.write(`${word} `));
  const openings = words.filter((word) => !isOffered(word)).map((word) => ({ label: word, act: () => begin(word) }));
  offer("Commands", whole.map(playing), "Or begin with", openings, find("open-commands"));
}

/** Walks to a tile. For a thing that the player is already at, it offers what can be done. */
async function tapTile(x: number, y: number, id: string | undefined): Promise<void> {
  const way = await session.ask((engine) => engine.call("way_to_tile", x, y));
  const thing = view?.things.find((it) => it.id === id);
  if (way) session.play(way);
  else if (thing?.commands.length) inspect(thing, find("board"));
}

function showCredits(): void {
  const { title, author, version, ifid, cover, pictures } = edition;
  find("title").textContent = find("menu-title").textContent = title;
  const credits = [author && `By ${author}.`, version && `Version ${version}.`, ifid && `IFID ${ifid}.`];
  find("credits").textContent = [...credits, "Made with Questline."].join(" ").trim();
  if (cover !== null) document.querySelector("link[rel=icon]")?.setAttribute("href", pictures[cover] ?? "");
}

find("undo").onclick = () => picks.command("undo");
find("open-commands").onclick = offerCommands;
find("open-journal").onclick = openJournal;
find("open-menu").onclick = () => find<HTMLDialogElement>("menu").showModal();
find("open-saves").onclick = picks.openSaves;
find("get-transcript").onclick = () => downloadTranscript(session.game);
find("get-play-file").onclick = () => downloadPlayFile(session.game);
find("new-game").onclick = () => {
  session.newGame();
  backToStory();
};
onhashchange = () => location.reload();

setUpSettings();
setUpDialogs();
showCredits();
watchMap(drawMapSoon);
prompt.focus();
