// A link to the page as it stands, or to the fight at the table.

/** @import { Answer } from "../answers.js" */
/** @import { Invitation } from "../types.js" */
import { answerTo } from "../answers.js";
import { button, draftSelect, h, labelled, reveal } from "../dom.js";
import { place } from "../link.js";
import { draft, redraw, setting, state } from "../state.js";
import { hasServer } from "../transport.js";

/** A larger code cannot be scanned from a phone's screen. */
const MOST_MODULES = 80;

function toggle() {
  state.open.set("share", !state.open.get("share"));
  state.drafts.delete("share-copied");
  reveal(state.open.get("share") ? "share" : "share-button");
}

export const shareButton = () =>
  button("Share", toggle, { id: "share-button", class: "quiet", "aria-expanded": state.open.get("share") ?? false });

/** @param {string} url */
async function copy(url) {
  /** @type {HTMLInputElement} */ (document.getElementById("share-link")).select();
  // A page on a local network has no navigator.clipboard.
  const written = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  if (written || document.execCommand("copy")) state.drafts.set("share-copied", url);
  redraw();
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 8;
  return h("svg",
    { id: "qr", class: "qr", viewBox: `-4 -4 ${side} ${side}`, role: "img", "aria-label": "The link as a QR code" },
    h("path", { d: squares.join("") }));
}

/**
 * @param {boolean} atTable
 * @param {boolean} reachesOthers
 */
function explanation(atTable, reachesOthers) {
  if (reachesOthers) return "Whoever has this link, on this network, can see and change the fights.";
  if (hasServer) return "This link works on this computer only. For phones, start it as: riposte serve --listen :8377";
  if (atTable) return "A fight stays in this browser: use Export to pass it on. This link holds the sheet.";
  return "The link holds the whole sheet, and opens on this view.";
}

export function sharePanel() {
  if (!state.open.get("share") || state.systems.length === 0) return false;
  const atTable = state.view === "table" && Boolean(setting("fight"));
  const sheetPlace = () => place().replace(/&fight=[^&]*/, "");
  // The & keeps a full stop that follows the link out of the fight's name.
  const target = atTable && hasServer ? `table?${new URLSearchParams({ fight: setting("fight") })}&` : sheetPlace();
  const query = new URLSearchParams({ place: target, host: location.host });
  /** @type {Answer<Invitation>} */
  const answer = answerTo("share", hasServer && { route: `GET share?${query}` });
  const known = !hasServer || (answer.value !== undefined && !answer.old);
  const links = answer.value?.links ?? [];
  const hosts = links.map((link) => new URL(link.url).host);
  const own = { url: `${location.origin}${location.pathname}#${target}`, qr: [] };
  const { url, qr } = links[hosts.indexOf(draft("share-host"))] ?? links[0] ?? own;
  return h("section", { class: "card share", id: "share", tabindex: -1, "aria-label": "Share" },
    h("div", { class: "row" }, h("h2", {}, atTable ? "Share this table" : "Share this sheet"), button("Close", toggle)),
    known && h("p", {}, explanation(atTable, links.length > 0)),
    known && h("div", { class: "row fields" },
      hosts.length > 1 && labelled("Address, if one fails", draftSelect("share-host", hosts)),
      labelled("Link", h("input", { id: "share-link", readonly: true, value: url }), "grow"),
      button(draft("share-copied") === url ? "Copied" : "Copy", () => copy(url), { class: "primary" }),
      "share" in navigator && button("Send…", () => navigator.share({ url }).catch(() => {}))),
    known && qr.length > 0 && qr.length <= MOST_MODULES && qrCode(qr));
}
