// Making and finding elements. Strings only ever become text nodes, so a world's words are never read as markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function build<E extends Element>(made: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

export function html<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  children: Child[] = [],
) {
  return build(document.createElement(tag), attributes, children);
}

export function svg<T extends keyof SVGElementTagNameMap>(tag: T, attributes: Attributes = {}, children: Child[] = []) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: Child, act: (pressed: HTMLButtonElement) => void, attributes: Attributes = {}) {
  const made = html("button", attributes, [label]);
  made.onclick = () => act(made);
  return made;
}

/** An element of `page.html`. */
export function find<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

const shown = new WeakMap<Element, string>();

/** Fills an element anew only if the data behind it has changed, so that its focus and scrolling last. Says if it did. */
export function refill(element: Element, data: unknown, children: () => Child[]): boolean {
  const json = JSON.stringify(data);
  if (shown.get(element) === json) return false;
  shown.set(element, json);
  element.replaceChildren(...children());
  return true;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
