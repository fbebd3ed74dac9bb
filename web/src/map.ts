// Draws the map. The engine gives each room its square; here they become buttons, over a drawing of the passages.

import { button, find, html, refill, svg } from "./dom.ts";
import type { MapRoom } from "./protocol.ts";

type Point = [x: number, y: number];
type Exit = MapRoom["exits"][number];

/** In ems, so that zooming is a change of font size. */
const SQUARE: Point = [10.2, 6.2];
const BOX: Point = [8, 4];
const STUB = 0.7;
const ZOOMS = [0.55, 0.75, 1, 1.3];

const COMPASS = new Map<string, Point>([
  ["north", [0, -1]],
  ["northeast", [1, -1]],
  ["east", [1, 0]],
  ["southeast", [1, 1]],
  ["south", [0, 1]],
  ["southwest", [-1, 1]],
  ["west", [-1, 0]],
  ["northwest", [-1, -1]],
]);
const STAIRS = new Map([
  ["up", "↑"],
  ["down", "↓"],
]);

const frame = find("map");
let zoom = ZOOMS.indexOf(1);

function zoomBy(steps: number): void {
  zoom = Math.max(0, Math.min(ZOOMS.length - 1, zoom + steps));
  frame.style.setProperty("--zoom", String(ZOOMS[zoom]));
  centreOnPlayer();
}

find("zoom-out").onclick = () => zoomBy(-1);
find("zoom-in").onclick = () => zoomBy(1);

// A finger pans the map by itself. This lets a mouse do so.
frame.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
  if (pointerType === "mouse" && buttons === 1) frame.scrollBy(-movementX, -movementY);
};

/** Calls `draw` whenever the map comes into sight, or its frame changes size. */
export function watchMap(draw: () => void): void {
  new ResizeObserver(() => {
    centreOnPlayer();
    draw();
  }).observe(frame);
}

export function isMapInSight(): boolean {
  return frame.checkVisibility();
}

export function showMap(rooms: MapRoom[], here: string, play: (line: string) => void): void {
  const draw = () => {
    const [width, height] = [
      SQUARE[0] * Math.max(1, ...rooms.map((room) => room.x + 1)),
      SQUARE[1] * Math.max(1, ...rooms.map((room) => room.y + 1)),
    ];
    const drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, passages(rooms));
    const boxes = rooms.map((room) => box(room, room.id === here, play));
    return [html("div", { class: "chart", style: `width:${width}em;height:${height}em` }, [drawing, ...boxes])];
  };
  if (refill(frame, [rooms, here], draw)) centreOnPlayer();
}

function centreOnPlayer(): void {
  const [here, whole] = [frame.querySelector(".here")?.getBoundingClientRect(), frame.getBoundingClientRect()];
  if (!here) return;
  frame.scrollBy(
    here.x - whole.x + (here.width - whole.width) / 2,
    here.y - whole.y + (here.height - whole.height) / 2,
  );
}

function box(room: MapRoom, isHere: boolean, play: (line: string) => void): HTMLElement {
  const { name, command, exits } = room;
  const [x, y] = port(room, [-1, -1]);
  const style = `left:${x}em;top:${y}em;width:${BOX[0]}em;height:${BOX[1]}em`;
  const attributes = { class: isHere ? "room here" : "room", style, title: name };
  const label = html("span", { class: "name" }, [name]);
  const made = command === null ? html("div", attributes, [label]) : button(label, () => play(command), attributes);
  if (isHere) made.ariaCurrent = "location";
  const stairs = exits.map((exit) => STAIRS.get(exit.direction) ?? "").join("");
  if (stairs) made.append(html("span", { class: "stairs", "aria-hidden": "true" }, [stairs]));
  return made;
}

/** The point on a room's box that lies in a direction, or so much beyond it. */
function port({ x, y }: MapRoom, [dx, dy]: Point, beyond = 0): Point {
  return [(x + 0.5) * SQUARE[0] + dx * (BOX[0] / 2 + beyond), (y + 0.5) * SQUARE[1] + dy * (BOX[1] / 2 + beyond)];
}

/** One line for each two rooms that are joined, and a stub for each way that has not been tried. */
function passages(rooms: MapRoom[]): SVGElement[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  return rooms.flatMap((room) => {
    const untried = room.exits.flatMap(({ direction, to }) =>
      to === null && COMPASS.has(direction) ? [direction] : [],
    );
    const neighbours = [...new Set(room.exits.map((exit) => exit.to))].flatMap((id) => byId.get(id ?? "") ?? []);
    const isDrawnFromHere = (other: MapRoom) => other !== room && (room.id < other.id || !exitBetween(other, room));
    return [
      ...untried.flatMap((direction) => stub(room, COMPASS.get(direction) as Point)),
      ...neighbours.filter(isDrawnFromHere).flatMap((other) => passage(room, other)),
    ];
  });
}

/** Of several, one with a point of the compass. */
function exitBetween(from: MapRoom, to: MapRoom): Exit | undefined {
  const exits = from.exits.filter((exit) => exit.to === to.id);
  return exits.find((exit) => COMPASS.has(exit.direction)) ?? exits[0];
}

function stub(room: MapRoom, side: Point): SVGElement[] {
  const [cx, cy] = port(room, side, STUB);
  return [svg("path", { d: `M${port(room, side)}L${cx},${cy}` }), svg("circle", { cx, cy, r: 0.2, class: "untried" })];
}

/** A curve that leaves each room by the side that its exit names. It is dashed if neither names one. */
function passage(from: MapRoom, to: MapRoom): SVGElement[] {
  const [out, back] = [exitBetween(from, to), exitBetween(to, from)];
  const [named, namedBack] = [out, back].map((exit) => COMPASS.get(exit?.direction ?? ""));
  const start: Point = named ?? [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const end: Point = namedBack ?? [Math.sign(from.x - to.x), Math.sign(from.y - to.y)];
  const d = `M${port(from, start)}C${port(from, start, 1.1)} ${port(to, end, 1.1)} ${port(to, end)}`;
  const line = svg("path", { d, class: named || namedBack ? "" : "vertical" });
  return back ? [line] : [line, arrowhead(to, end)];
}

function arrowhead(room: MapRoom, side: Point): SVGElement {
  const transform = `translate(${port(room, side)}) rotate(${(Math.atan2(side[1], side[0]) * 180) / Math.PI})`;
  return svg("path", { d: "M0,0L.7,-.3V.3Z", class: "arrowhead", transform });
}
