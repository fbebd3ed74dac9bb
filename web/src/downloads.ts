// The files that a player can take away.

import { html } from "./dom.ts";
import { edition } from "./edition.ts";
import { type Playthrough, playFile, transcript } from "./playthrough.ts";

const PLAY_FILE_NOTE =
  "# Played in a browser. To replay it, put it in the world's folder and run `questline replay`.\n";

function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: edition.file_stem + name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadTranscript({ turns }: Playthrough): void {
  download("transcript.txt", transcript(turns), "text/plain;charset=utf-8");
}

/** As text, some browsers would add `.txt` to its name. */
export function downloadPlayFile({ turns, turnCount }: Playthrough): void {
  download(`turn-${turnCount}.play`, PLAY_FILE_NOTE + playFile(turns), "application/octet-stream");
}

export function downloadSave(name: string, text: string): void {
  download(`${name}.json`, text, "application/json");
}
