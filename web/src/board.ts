// A tile room, drawn once above the command field and not after every step.

import { button, capital, find, svg } from "./dom.ts";
import type { Standing, TileRoom, View } from "./protocol.ts";

export interface BoardHooks {
  /** `isRepeat` is true of a key that is being held down. */
  step(line: string, isRepeat: boolean): void;
  /** A tile has been tapped, with the id of what stands there. */
  tap(x: number, y: number, id: string | undefined): void;
}

/** A tile's side, in pixels. A room that would need smaller ones scrolls. */
const [SMALLEST, LARGEST] = [19, 40];
/** Pixels left for the wall around the room. */
const FRAME = 8;
const [WALL, FLOOR, NOTHING] = ["█", "·", " "];
const SYMBOLS = { player: "@", monster: "M", person: "P", item: "*" };
const STEPS = [
  { direction: "north", key: "ArrowUp", arrow: "m6 15 6-6 6 6", dx: 0, dy: -1 },
  { direction: "west", key: "ArrowLeft", arrow: "m15 6-6 6 6 6", dx: -1, dy: 0 },
  { direction: "east", key: "ArrowRight", arrow: "m9 6 6 6-6 6", dx: 1, dy: 0 },
  { direction: "south", key: "ArrowDown", arrow: "m6 9 6 6 6-6", dx: 0, dy: 1 },
];

export class Board {
  readonly #frame = find("board");
  readonly #hooks: BoardHooks;
  #room: TileRoom | null = null;
  #view?: View;

  constructor(hooks: BoardHooks) {
    this.#hooks = hooks;
    for (const { direction, arrow } of STEPS) {
      const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, [svg("path", { d: arrow })]);
      const attributes = { class: `icon ${direction}`, "aria-label": `Step ${direction}` };
      find("pad").append(button(icon, () => hooks.step(direction, false), attributes));
    }
    find("tile-room").addEventListener("keydown", (event) => {
      if (this.takesArrow(event) || this.#takesLetter(event)) event.preventDefault();
    });
    addEventListener("resize", () => this.#draw());
  }

  /** Whether a step would be a command, and not an answer or too late. */
  get canWalk(): boolean {
    return this.#room !== null && this.#view?.question === null && this.#view.ending === null;
  }

  show(room: TileRoom | null, view: View): void {
    [this.#room, this.#view] = [room, view];
    find("tile-room").hidden = room === null;
    for (const key of find("pad").querySelectorAll("button")) key.disabled = !this.canWalk;
    this.#draw();
  }

  takesArrow(event: KeyboardEvent): boolean {
    const step = STEPS.find(({ key }) => key === event.key);
    if (!step || !this.canWalk || event.altKey) return false;
    this.#hooks.step(step.direction, event.repeat);
    return true;
  }

  /** The world's own keys act at once while the board has the focus. */
  #takesLetter({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey || altKey || !Object.hasOwn(this.#view?.keys ?? {}, letter)) return false;
    this.#hooks.step(letter, repeat);
    return true;
  }

  #draw(): void {
    const [room, player] = [this.#room, this.#room?.standing.at(-1)];
    if (!room || !player) return;
    const tiles = room.rows.map((row) => Array.from(row));
    const [columns, rows] = [tiles[0]?.length ?? 0, tiles.length];
    const across = this.#frame.clientWidth - FRAME;
    const down = parseFloat(getComputedStyle(this.#frame).maxHeight) - FRAME;
    const side = Math.floor(Math.max(SMALLEST, Math.min(LARGEST, across / columns, down / rows)));
    const [left, width] = visiblePart(room.left, columns, player.x, across / side);
    const [top, height] = visiblePart(room.top, rows, player.y, down / side);
    const tileAt = (x: number, y: number) => tiles[y - room.top]?.[x - room.left];

    const size = { width: width * side, height: height * side, viewBox: `${left} ${top} ${width} ${height}` };
    const drawing = svg("svg", { ...size, "aria-hidden": "true" }, [
      ...ground(left, top, width, height, tileAt),
      ...room.standing.map(piece),
    ]);
    drawing.onclick = ({ clientX, clientY }) => {
      const point = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
      const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
      this.#hooks.tap(x, y, standingAt(room, x, y)?.id);
    };
    this.#frame.replaceChildren(drawing);

    const around = STEPS.map(({ direction, dx, dy }) => {
      const [x, y] = [player.x + dx, player.y + dy];
      return `${capital(direction)}: ${standingAt(room, x, y)?.kind ?? nameOf(tileAt(x, y))}.`;
    });
    this.#frame.ariaLabel = `Column ${player.x}, row ${player.y}. ${around.join(" ")}`;
  }
}

/** The first tile and the number of tiles to show along one side, centred on the player as far as the room allows. */
function visiblePart(first: number, length: number, player: number, room: number): [number, number] {
  const count = Math.max(1, Math.min(length, Math.floor(room)));
  return [Math.max(first, Math.min(first + length - count, player - Math.floor(count / 2))), count];
}

function standingAt({ standing }: TileRoom, x: number, y: number): Standing | undefined {
  return standing.find((it) => it.kind !== "player" && it.x === x && it.y === y);
}

function nameOf(tile: string | undefined): string {
  if (tile === undefined || tile === NOTHING) return "the edge";
  return tile === WALL ? "wall" : tile === FLOOR ? "floor" : tile;
}

function ground(
  left: number,
  top: number,
  width: number,
  height: number,
  tileAt: (x: number, y: number) => string | undefined,
) {
  const outlines = { floor: "", wall: "" };
  const features: SVGElement[] = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const tile = tileAt(x, y) ?? NOTHING;
      if (tile !== NOTHING) outlines[tile === WALL ? "wall" : "floor"] += `M${x},${y}h1v1h-1z`;
      if (![WALL, FLOOR, NOTHING].includes(tile)) features.push(symbol(tile, x, y, "feature"));
    }
  }
  return [...Object.entries(outlines).map(([sort, d]) => svg("path", { class: sort, d })), ...features];
}

function symbol(text: string, x: number, y: number, sort: string): SVGElement {
  return svg("text", { class: sort, x: x + 0.5, y: y + 0.5 }, [text]);
}

function piece({ kind, symbol: own, x, y }: Standing): SVGElement {
  const disc = svg("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.44 });
  return svg("g", { class: `piece ${kind}` }, [disc, symbol(own ?? SYMBOLS[kind], x, y, "")]);
}
