// Elements are only ever built from nodes and text, so users' text stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Props */

/**
 * Sets attributes, listeners (onclick) and custom properties (--share).
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function h(tag, props = {}, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, props = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
}

/**
 * Replaces an element's children, and keeps the focus, the caret and the open sections, by their ids.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const wasOpen = new Map([...element.querySelectorAll("details")].map((d) => [d.id, d.open]));
  const scrolled = window.scrollY;
  fill(element, ...children);
  for (const details of element.querySelectorAll("details")) {
    details.open = (details.id ? wasOpen.get(details.id) : undefined) ?? details.open;
  }
  const successor = focused?.id ? document.getElementById(focused.id) : null;
  successor?.focus({ preventScroll: true });
  if (focused instanceof HTMLInputElement && successor instanceof HTMLInputElement && focused.selectionStart !== null) {
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  window.scrollTo({ top: scrolled });
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Props} props
 */
export const button = (text, action, props = {}) => h("button", { type: "button", onclick: () => action(), ...props }, text);

/**
 * @param {string} text
 * @param {HTMLElement} control
 * @param {string} [kind] a class
 */
export const labelled = (text, control, kind) => h("label", { class: kind }, h("span", {}, text), control);

/**
 * @param {string} text
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 * @param {string} [id]
 */
export function checkbox(text, on, change, id) {
  const box = h("input", { id, type: "checkbox", checked: on, onchange: () => change(box.checked) });
  return h("label", { class: "check" }, box, h("span", {}, text));
}

/**
 * @param {(string | [value: string, text: string])[]} options
 * @param {string} chosen
 * @param {(value: string) => void} change
 * @param {Props} props
 */
export function select(options, chosen, change, props = {}) {
  const entries = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return h("select", { ...props, onchange: (event) => change(valueOf(event)) },
    entries.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

/**
 * @param {string} label
 * @param {Child} content what may be too wide for the page
 */
export const scroller = (label, content) => h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, content);

/**
 * @param {string} label
 * @param {string[]} header
 * @param {(Child | Child[])[][]} rows each one's first cell names it
 * @param {{best?: number, text?: boolean}} look
 */
export function table(label, header, rows, look = {}) {
  const body = rows.map(([first, ...rest], i) =>
    h("tr", { class: i === look.best && "best" }, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell))));
  const head = h("tr", {}, header.map((text) => (text ? h("th", { scope: "col" }, text) : h("td"))));
  return scroller(label, h("table", { class: look.text && "text" }, h("thead", {}, head), h("tbody", {}, body)));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/**
 * A button that opens a file, and reads it as UTF-8, UTF-16 or Windows-1252.
 * @param {string} text
 * @param {(content: string) => void} use
 */
export function fileButton(text, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) use(decode(new Uint8Array(await file.arrayBuffer())));
    input.value = "";
  });
  return h("span", {}, button(text, () => input.click()), input);
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
