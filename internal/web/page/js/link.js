// The address holds the view, the settings and the sheet: #matchup?size=9&attacker=Ann&sheet=cnVsZXM6...

import { catchUp, replaceSheet } from "./sheet.js";
import { exampleNamed, redraw, state } from "./state.js";

/** The settings that are a place in the page, to which Back returns. */
const PLACES = ["fight", "rule", "system"];

const CUT_SHORT = "This link was cut short, so its sheet is not shown. Ask for it again, or for the sheet as a file.";

/** @param {string} text */
function pack(text) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Returns a link's sheet, or undefined if it is damaged. Older links give no size.
 * @param {URLSearchParams} given
 */
function unpack(given) {
  const [packed = ""] = given.get("sheet")?.match(/^[\w-]*/) ?? []; // without a full stop or bracket that followed it
  if (given.has("size") && Number(given.get("size")) !== packed.length) return undefined;
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(binary, (c) => c.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** Returns what follows the # in a link to the page as it stands. The size comes first, where no cut reaches it. */
export function place() {
  const sheet = pack(state.sheet.text);
  return `${state.view}?${new URLSearchParams([["size", String(sheet.length)], ...state.settings, ["sheet", sheet]])}`;
}

let retry = 0;

/** Writes the state to the address, and marks the entry in the history as the page's own. */
export function writeLink() {
  clearTimeout(retry);
  const hash = `#${place()}`;
  try {
    if (location.hash !== hash || !history.state) history.replaceState("own", "", location.pathname + hash);
  } catch {
    retry = setTimeout(writeLink, 1000); // some browsers refuse it as often as fast typing asks
  }
}

/**
 * Follows the address. A link from outside brings its sheet and settings. Back, and a link within the page,
 * change only the place.
 * @param {boolean} arriving whether the page has just been loaded
 */
export function followLink(arriving) {
  const [view, query] = location.hash.slice(1).split("?");
  const given = new URLSearchParams(query);
  state.view = view || "start";
  for (const key of PLACES) state.settings.delete(key);
  const bringsSheet = (given.has("sheet") || given.has("size")) && (arriving || !history.state);
  const sheet = bringsSheet ? unpack(given) : undefined;
  const settings = [...given].filter(([key, value]) => value && key !== "sheet" && key !== "size");
  if (sheet !== undefined) {
    replaceSheet(sheet, { settings: Object.fromEntries(settings) });
  } else if (arriving) {
    state.sheet.example = bringsSheet ? "# The link was cut short.\n" : exampleNamed("conan");
    replaceSheet(state.sheet.example);
  }
  if (bringsSheet && sheet === undefined) state.notice = CUT_SHORT;
  for (const [key, value] of settings) {
    if (PLACES.includes(key) || !given.has("sheet")) state.settings.set(key, value);
  }
  catchUp();
  redraw();
}

/** @param {string} target such as "table?fight=bridge" */
export function go(target) {
  writeLink();
  history.pushState(null, "", `#${target}`);
  followLink(false);
}
