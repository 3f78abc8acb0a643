// Describes elements, which Preact then patches into the page. Text is only ever text.

/** @import { VNode } from "../vendor/preact.js" */
import { createElement } from "../vendor/preact.js";
import { afterDraw, draft, redraw, state } from "./state.js";

/** @typedef {VNode<any> | string | boolean | null | undefined} Child */
/** @typedef {Child | Child[] | Child[][]} Children */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Props */
/** @typedef {string | [value: string, text: string]} Option */

/**
 * Takes attributes, listeners (onclick) and custom properties (--share). An id also tells an element from its siblings.
 * @param {string} tag
 * @param {Props} props
 * @param {Children[]} children
 * @returns {VNode<any>}
 */
export function h(tag, props = {}, ...children) {
  /** @type {Record<string, unknown>} */
  const attributes = { key: props.id };
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") attributes[name] = thenRedraw(value);
    else if (name.startsWith("--")) attributes.style = { ...Object(attributes.style), [name]: String(value) };
    else attributes[name] = value;
  }
  return createElement(tag, attributes, ...children);
}

/** @param {(event: Event) => unknown} listener */
const thenRedraw = (listener) => (/** @type {Event} */ event) => {
  listener(event);
  redraw();
};

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** A second press within so many milliseconds is part of a double click. */
const DOUBLE_CLICK = 400;
let lastAct = { name: "", at: 0 };

/**
 * Reports whether an act is only the second half of a double click.
 * @param {string} name
 */
export function isSecondClick(name) {
  const isSecond = lastAct.name === name && performance.now() - lastAct.at < DOUBLE_CLICK;
  if (!isSecond) lastAct = { name, at: performance.now() };
  return isSecond;
}

/**
 * @param {Children} text
 * @param {() => unknown} action
 * @param {Props} props
 */
export const button = (text, action, props = {}) =>
  h("button", { type: "button", onclick: () => action(), ...props }, text);

/**
 * A button that acts once on a double click, even if another of its kind has slid under the pointer.
 * @param {string} text
 * @param {() => unknown} action
 * @param {Props} props
 */
export const onceButton = (text, action, props = {}) => button(text, () => isSecondClick(text) || action(), props);

/**
 * @param {() => unknown} submit
 * @param {Children[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: "row fields", onsubmit }, ...children);
}

/**
 * @param {string} text
 * @param {Child} control
 * @param {string} [kind] a class
 */
export const labelled = (text, control, kind) => h("label", { class: kind, key: text }, h("span", {}, text), control);

/**
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} props
 */
export function input(value, change, props = {}) {
  const oninput = (/** @type {Event} */ event) => change(valueOf(event));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return h(props.rows ? "textarea" : "input", { ...plain, value, oninput, ...props });
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(on: boolean) => void} change
 * @param {string} [id]
 */
export function checkbox(text, checked, change, id) {
  const onclick = (/** @type {Event} */ event) => change(/** @type {HTMLInputElement} */ (event.target).checked);
  return h("label", { class: "check" }, h("input", { id, type: "checkbox", checked, onclick }), h("span", {}, text));
}

/**
 * @param {Option} option
 * @returns {[value: string, text: string]}
 */
export const partsOf = (option) => (typeof option === "string" ? [option, option] : option);

/** @param {Option} option */
export function optionOf(option) {
  const [value, text] = partsOf(option);
  return h("option", { value, key: value }, text);
}

/**
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} props
 */
export const select = (options, value, change, props = {}) =>
  h("select", { ...props, value, onchange: (event) => change(valueOf(event)) }, options.map(optionOf));

/**
 * A field whose text is a draft.
 * @param {string} id
 * @param {Props} props
 */
export const draftInput = (id, props = {}) =>
  input(draft(id), (value) => state.drafts.set(id, value), { id, ...props });

/**
 * A menu whose choice is a draft. A choice stays in it even when it is no longer offered.
 * @param {string} id
 * @param {Option[]} options the first is "" or the default
 */
export function draftSelect(id, options) {
  const values = options.map((option) => partsOf(option)[0]);
  const chosen = draft(id) || values[0];
  const all = values.includes(chosen) ? options : [...options, chosen];
  return select(all, chosen, (value) => state.drafts.set(id, value), { id });
}

/**
 * @param {string} text
 * @param {string} id
 */
export const draftCheckbox = (text, id) =>
  checkbox(text, Boolean(draft(id)), (on) => state.drafts.set(id, on ? "on" : ""), id);

/**
 * A section that opens and closes. Once it has been open by default, it stays so until the user closes it.
 * @param {string} id
 * @param {Children} summary
 * @param {() => Children} content
 * @param {{open?: boolean, class?: string}} look
 */
export function fold(id, summary, content, look = {}) {
  if (look.open && !state.open.has(id)) state.open.set(id, true);
  const open = state.open.get(id) ?? false;
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    state.open.set(id, !open);
  };
  return h("details", { id, open, class: look.class }, h("summary", { onclick }, summary), open && content());
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Children[]} children
 */
export const card = (id, title, ...children) => h("section", { class: "card", id }, h("h2", {}, title), ...children);

/**
 * @param {string} label
 * @param {Children} content what may be too wide for the page
 */
export const scroller = (label, content) =>
  h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, content);

/**
 * @param {string} label
 * @param {string[]} header
 * @param {Children[][]} rows each one's first cell names it
 * @param {{best?: number, text?: boolean}} look
 */
export function table(label, header, rows, look = {}) {
  const head = h("tr", {}, header.map((text) => (text ? h("th", { scope: "col" }, text) : h("td"))));
  const body = rows.map(([first, ...rest], i) =>
    h("tr", { class: i === look.best && "best" }, h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell))));
  return scroller(label, h("table", { class: look.text && "text" }, h("thead", {}, head), h("tbody", {}, body)));
}

/** Brings an element into view once it has been drawn, and leaves the focus where it is. @param {string} id */
export const bringIntoView = (id) =>
  afterDraw(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));

/**
 * Brings an element into view and gives it the focus, once it has been drawn.
 * @param {string} id
 * @param {ScrollLogicalPosition} [block]
 */
export function reveal(id, block = "nearest") {
  afterDraw(() => {
    const element = document.getElementById(id);
    const handle = element instanceof HTMLDetailsElement ? element.querySelector("summary") : element;
    handle?.focus({ preventScroll: true });
    element?.scrollIntoView({ block });
  });
}
