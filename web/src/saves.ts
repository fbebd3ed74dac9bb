// The dialog of named saves, and of the other games that this browser has kept.

import { closeDialogs } from "./dialogs.ts";
import { button, find, html } from "./dom.ts";
import { downloadSave } from "./downloads.ts";
import { type Session, dateOf } from "./session.ts";

export class SavesDialog {
  readonly #dialog = find<HTMLDialogElement>("saves");
  readonly #session: Session;
  /** Closes the dialog and goes back to the story. */
  readonly #leave: () => void;

  constructor(session: Session, leave: () => void) {
    [this.#session, this.#leave] = [session, leave];
    const [name, file] = [find<HTMLInputElement>("save-name"), find<HTMLInputElement>("import-file")];
    const save = () => {
      if (!name.reportValidity()) return;
      session.command(`save ${name.value}`.trim());
      name.value = "";
      leave();
    };
    find("save").onclick = save;
    name.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      save();
    };
    find("export").onclick = () => downloadSave(`turn-${session.game.turnCount}`, session.game.save);
    find("import").onclick = () => file.click();
    file.onchange = async () => {
      for (const chosen of file.files ?? []) session.importSave(chosen.name, await textOf(chosen));
      file.value = "";
      leave();
    };
  }

  async open(): Promise<void> {
    await this.#fill();
    closeDialogs();
    this.#dialog.showModal();
    // In the name field, the focus would raise a phone's keyboard over the list.
    find("saves-title").focus();
  }

  async #fill(): Promise<void> {
    const session = this.#session;
    const { storage } = session;
    const saves = [...storage.saves.values()].toSorted((a, b) => b.time - a.time);
    find("save-list").replaceChildren(
      ...saves.map((save) =>
        record(save.name, `${save.place}, turn ${save.turns}. ${dateOf(save.time)}`, [
          this.#leaving("Restore", () => session.command(`restore ${save.name}`)),
          button("Export", () => downloadSave(save.name, save.text)),
          this.#deleting(() => storage.deleteSave(save)),
        ]),
      ),
    );
    const games = (await storage.games()).filter((game) => game.id !== session.game.id);
    find("games-section").hidden = games.length === 0;
    find("game-list").replaceChildren(
      ...games.map((game) =>
        record(game.place, `Turn ${game.turnCount}. ${dateOf(game.time)}`, [
          this.#leaving("Continue", () => session.continue(game.id)),
          button("Export", () => downloadSave(`turn-${game.turnCount}`, game.save)),
          this.#deleting(() => storage.deleteGame(game.id)),
        ]),
      ),
    );
  }

  #leaving(label: string, act: () => void): HTMLElement {
    return button(label, () => {
      act();
      this.#leave();
    });
  }

  /** It takes two presses, as nothing can undo it. A sandboxed frame may forbid `confirm`. */
  #deleting(remove: () => Promise<void>): HTMLElement {
    const confirmed = async () => {
      await remove();
      await this.#fill();
      find("export").focus();
    };
    return button("Delete", (pressed) => {
      pressed.textContent = "Delete for good";
      pressed.className = "danger";
      pressed.onclick = confirmed;
    });
  }
}

/** Unlike `File.text`, a reader heeds a byte-order mark, as the terminal does. */
function textOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result ?? ""))));
}

function record(name: string, details: string, buttons: HTMLElement[]): HTMLElement {
  const label = html("div", {}, [html("strong", {}, [name]), html("p", { class: "note" }, [details])]);
  return html("li", {}, [label, html("div", { class: "chips", role: "group", "aria-label": name }, buttons)]);
}
