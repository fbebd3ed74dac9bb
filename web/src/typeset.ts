// Sets a turn as elements.

import { html } from "./dom.ts";
import { edition } from "./edition.ts";
import { textOf } from "./playthrough.ts";
import type { Block, Span, Turn } from "./protocol.ts";

/** Words that can be picked, for as long as they still mean something. */
export interface Link {
  element: HTMLElement;
  span: Span;
  style: Block["style"];
}

export interface SetTurn {
  element: HTMLElement;
  /** The links that follow its last heading. */
  links: Link[];
  hasHeading: boolean;
}

/** An indented line with a gap in it, as `help` and `saves` write their tables. */
const TABLE_ROW = /^( +\S.*? {2,})(\S.*)$/;
/** A first paragraph that is long enough to stand beside a large initial. */
const TAKES_INITIAL = /^\p{L}.{140}/u;

export function typeset({ line, blocks }: Turn): SetTurn {
  const set: SetTurn = { element: html("div", { class: "turn" }), links: [], hasHeading: false };
  const shown = blocks.filter((block) => !block.is_floor_plan && (block.picture || textOf(block).trim()));
  if (line) {
    set.element.append(html("p", { class: "echo" }, [line]));
    set.element.classList.toggle("silent", shown.length === 0);
  } else if (shown[0]?.style === "heading" && textOf(shown[0]) === edition.title) {
    shown.shift();
    set.element.append(titlePage());
    set.element.classList.toggle("with-initial", shown[0] !== undefined && TAKES_INITIAL.test(textOf(shown[0])));
  }
  for (const block of shown) {
    if (block.style === "heading") Object.assign(set, { links: [], hasHeading: true });
    if (block.picture) set.element.append(picture(...block.picture));
    set.element.append(paragraph(block, set.links));
  }
  return set;
}

function titlePage(): HTMLElement {
  return html("div", { class: "title-page" }, [
    edition.cover === null ? "" : picture(edition.cover, "The cover"),
    html("h2", {}, [edition.title]),
    edition.author && html("p", { class: "byline" }, [`by ${edition.author}`]),
  ]);
}

/** A story that was kept from an earlier edition may name a picture that is gone. */
function picture(position: number, name: string): HTMLElement | string {
  const src = edition.pictures[position];
  return src ? html("img", { class: "picture", src, alt: name }) : "";
}

function paragraph(block: Block, links: Link[]): HTMLElement {
  const { style, spans } = block;
  const text = textOf(block);
  if (style === "figure")
    return html("pre", { class: style, role: "img", "aria-label": "A drawing", tabindex: 0 }, [text]);

  const cells = spans.length === 1 && !spans[0]?.command && TABLE_ROW.exec(text)?.slice(1);
  if (cells)
    return html(
      "p",
      { class: `${style} row` },
      cells.map((cell) => html("span", {}, [cell])),
    );

  const words = spans.map((span) => {
    let node: Node = new Text(span.text);
    if (span.emphasis) node = html("em", {}, [node]);
    if (span.strong) node = html("strong", {}, [node]);
    if (span.command === undefined && span.entity === undefined) return node;
    const element = html("span", { class: span.command === undefined ? "name" : "link" }, [node]);
    links.push({ element, span, style });
    return element;
  });
  return html(style === "heading" ? "h2" : "p", { class: text.startsWith(" ") ? `${style} indented` : style }, words);
}
