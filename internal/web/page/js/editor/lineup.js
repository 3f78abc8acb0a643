// Who fights: each side in brief, with a search to add to it.

/** @import { Find } from "./finder.js" */
import { button, h, labelled, onceButton, reveal, select } from "../dom.js";
import { hue } from "../parts/figures.js";
import { keepButton, keepForm } from "../parts/keep.js";
import { editSheet, entries, nameOf, openEmpty, openExample, sheetSystem, sideOf, sides } from "../sheet.js";
import { state, systemOptions } from "../state.js";
import { asKeys } from "../values.js";
import { classOf } from "./character.js";
import { fighterFinder } from "./finder.js";
import { removeFighter } from "./form.js";
import { showPane } from "./pane.js";
import { hasMistakeWithin, idOf } from "./places.js";

const [PARTY, FOES] = ["Party", "Foes"];

/** Returns the sheet's sides, and a name for each of the two that it still lacks. */
function columns() {
  const present = sides();
  if (present.length > 1) return present;
  return present[0] === FOES ? [PARTY, FOES] : [present[0] ?? PARTY, FOES];
}

/** @param {number} index */
const countAt = (index) => Number(entries()[index].count ?? state.sheet.seen.given?.[index].included?.count ?? 1);

/**
 * @param {string} name of the fighter, whose place and count may have changed before the edit's turn comes
 * @param {number} step
 */
function recount(name, step) {
  editSheet(() => {
    const index = entries().map(nameOf).indexOf(name);
    const count = index < 0 ? 0 : countAt(index) + step;
    return count >= 1 ? [{ path: ["fighters", String(index), "count"], value: String(count) }] : [];
  });
}

/** @param {number} index */
function openCard(index) {
  const id = `${idOf(["fighters", String(index)])}.card`;
  showPane("Form");
  state.open.set(id, true);
  reveal(id, "start");
}

/** @param {number} index */
function inBrief(index) {
  const given = state.sheet.seen.given?.[index];
  const fighter = { ...given?.figures, ...(given?.included ?? entries()[index]) };
  const kind = classOf(fighter) || asKeys(fighter.weapon).name;
  return [kind, fighter.hp && `${fighter.hp} hit points`].filter(Boolean).join(", ");
}

/**
 * @param {number} index
 * @param {boolean} leads
 */
function fighterRow(index, leads) {
  const [name, count] = [nameOf(entries()[index], index), countAt(index)];
  const counter = h("span", { class: "counter" },
    button("−", () => recount(name, -1), { "aria-label": `One ${name} fewer`, disabled: !(count > 1) }),
    h("b", {}, String(count)),
    button("+", () => recount(name, 1), { "aria-label": `One ${name} more` }));
  return h("li", { key: name, class: "row", "data-fighter": name },
    h("span", { class: "grow" },
      button(name, () => openCard(index), { class: "plain" }),
      hasMistakeWithin(["fighters", String(index)])
        ? h("small", { class: "mistake" }, "has a mistake")
        : h("small", { class: "faint" }, inBrief(index))),
    (!leads || count !== 1) && Number.isInteger(count) && counter,
    onceButton("✕", () => removeFighter(name), { class: "quiet remove", "aria-label": `Remove ${name}` }));
}

/**
 * @param {string} side
 * @param {number} place
 */
function column(side, place) {
  const leads = place === 0;
  const members = [...entries().keys()].filter((index) => sideOf(index) === side);
  const named = (/** @type {number} */ i) => `${countAt(i) > 1 ? `${countAt(i)} × ` : ""}${nameOf(entries()[i], i)}`;
  const keeping = {
    id: `keep-side-${place}`,
    kind: /** @type {"party" | "foes"} */ (leads ? "party" : "foes"),
    route: "POST side",
    body: { side },
    summary: members.map(named).join(", "),
  };
  // A group that is changed and kept again most often keeps its name.
  const added = (/** @type {Find} */ find) =>
    find.isGroup && members.length === 0 && state.drafts.set(`${keeping.id}-name`, find.name);
  const label = `Add to ${side}`;
  return h("div", { class: `stack tight ${hue(place)}`, id: `side-${place}` },
    h("div", { class: "row side" },
      h("h3", {}, h("i", { class: "dot" }), side),
      members.length > 0 && keepButton(keeping, leads ? "Keep this party" : "Keep these foes")),
    keepForm(keeping),
    members.length > 0 && h("ul", { class: "kept" }, members.map((index) => fighterRow(index, leads))),
    fighterFinder({ id: `find-${place}`, label, side, leads, added, open: members.length === 0 }));
}

function emptyStart() {
  return h("div", { class: "row fields" },
    labelled("The game", select(systemOptions(), sheetSystem().name, openEmpty, { id: "game" }), "grow"),
    button("See an example", () => openExample("heroes"), { id: "heroes", class: "quiet" }));
}

export function lineup() {
  const isEmpty = entries().length === 0;
  const afresh = button("New fight", () => openEmpty(sheetSystem().name), { id: "afresh", class: "quiet" });
  return state.sheet.seen.outline && h("section", { class: "card", id: "lineup", tabindex: -1 },
    h("div", { class: "row" }, h("h2", {}, "Who fights?"), !isEmpty && afresh),
    isEmpty && emptyStart(),
    h("div", { class: "columns" }, columns().map(column)));
}
