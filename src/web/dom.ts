export type Child = Node | string;
/** `true` is an attribute with no value; `false` and `undefined` leave it out. */
type Attributes = Record<string, string | number | boolean | undefined>;

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/** Makes an element. A string among its children is text, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, action: () => void, ...children: Child[]): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

export function swapButton(label: string, action: () => void): HTMLButtonElement {
  const arrows = svg("path", { d: "M4 8h15l-4-4M20 16H5l4 4" });
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, arrows);
  return button({ class: "icon", "aria-label": label, title: label }, action, icon);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/** A file input that looks like its label. It reports the same file again if that is chosen again. */
export function filePicker(attributes: Attributes, take: (files: File[]) => void, ...label: Child[]): HTMLElement {
  const input = html("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  });
  return html("label", { class: "picker" }, input, ...label);
}

/** Gives `take` the files that are dropped on `area`, which has the class `dropping` while they are over it. */
export function acceptDrops(area: HTMLElement, take: (files: File[]) => void): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    area.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      area.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}

/** Makes `current` the only stop of the Tab key among `items`. */
export function setTabStop(items: readonly HTMLElement[], current?: HTMLElement): void {
  for (const item of items) item.tabIndex = item === current ? 0 : -1;
}

/** Lets the arrow keys, Home and End move the focus among `items`. */
export function moveByArrows(event: KeyboardEvent, items: readonly HTMLElement[]): void {
  const at = items.indexOf(event.target as HTMLElement);
  const forward = getComputedStyle(event.target as Element).direction === "rtl" ? -1 : 1;
  const next = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
  if (at < 0 || next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  items.at(next % items.length)?.focus();
}
