// The sheet as a form: a card for each fighter, the situation and the house rules.

/** @import { Edit, Inspection, Key } from "../types.js" */
/** @import { Keys } from "../values.js" */
import { button, fold, h, labelled, onceButton, reveal, select } from "../dom.js";
import { addToSheet, editSheet, entries, nameOf, reshapeForm, sheetSystem, valueAt } from "../sheet.js";
import { forget, state } from "../state.js";
import { asKeys } from "../values.js";
import { classGives, includedTraits, standIns } from "./character.js";
import { undeclared, writtenField } from "./controls.js";
import { fields } from "./fields.js";
import { fighterFinder } from "./finder.js";
import { houseRuleFields } from "./house.js";
import { importReport } from "./import.js";
import { showPane } from "./pane.js";
import { hasMistakeWithin, idOf, mistakeNote, staysShown } from "./places.js";

/** The keys that say who a fighter is. What a class gives is shown below them. */
const WHO = ["name", "class", "level"];

/** The other keys that a fighter's card shows at first, beside those that are required or set. */
const FIRST = ["hp", "base_attack", "str", "strength", "con", "siz", "dex", "weapon", "armor", "shield", "traits"];

/** The map and the list of the sides set these, so they wait under More. */
const PLACING = ["side", "position"];

/** @param {Key[]} keys */
const traitsLast = (keys) => keys.toSorted((a, b) => Number(a.type === "trait") - Number(b.type === "trait"));

/**
 * Starts a fighter afresh from one of the roster's, on the same side and spot.
 * @param {string[]} path
 * @param {string} include
 * @returns {Edit}
 */
function startFrom(path, include) {
  if (!include) return { path: [...path, "include"] };
  const old = asKeys(valueAt(path));
  const taken = entries().some((entry, i) => entry !== old && nameOf(entry, i) === include);
  const name = taken ? `${include} (${Number(path[1]) + 1})` : undefined;
  return { path, value: { include, name, side: old.side, count: old.count, position: old.position } };
}

/**
 * @param {Keys} fighter
 * @param {string[]} path
 */
function rosterMenu(fighter, path) {
  const included = String(fighter.include ?? "");
  const roster = [...new Set([...(sheetSystem().roster ?? []), included].filter(Boolean))];
  const choose = (/** @type {string} */ name) => editSheet(() => [startFrom(path, name)], { made: reshapeForm });
  const id = idOf([...path, "include"]);
  return roster.length > 0 &&
    labelled("Start from", select([["", "nobody"], ...roster], included, choose, { id }), "whole");
}

/** @param {string} name of the fighter, whose place may have changed before the edit's turn comes */
export function removeFighter(name) {
  const edits = () => {
    const index = entries().map(nameOf).indexOf(name);
    return index < 0 ? [] : [{ path: ["fighters", String(index)] }];
  };
  const made = () => {
    reshapeForm();
    forget(state.open, "key.fighters.");
  };
  editSheet(edits, { made });
}

/**
 * @param {Keys} fighter
 * @param {number} index
 */
function fighterFields(fighter, index) {
  const path = ["fighters", String(index)];
  const keys = sheetSystem().fighter;
  const { figures = {} } = state.sheet.seen.given?.[index] ?? {};
  const comesFirst = (/** @type {Key} */ { name, required = false }) => {
    const isAsked = (FIRST.includes(name) || required) && !(name in figures);
    return WHO.includes(name) || staysShown([...path, name], isAsked || (name in fighter && !PLACING.includes(name)));
  };
  const others = keys.filter((key) => !comesFirst(key) && key.name !== "feats"); // it is another name for traits
  const who = WHO.flatMap((name) => keys.filter((key) => key.name === name));
  const given = standIns(index);
  const more = () => h("div", { class: "keys" }, fields(others, path, given));
  const open = others.some((key) => hasMistakeWithin([...path, key.name]));
  const remove = () => removeFighter(nameOf(fighter, index));
  return h("div", { class: "keys" },
    (state.view !== "encounter" || Boolean(fighter.include)) && rosterMenu(fighter, path),
    h("div", { class: "whole keys who" }, fields(who, path, given)),
    classGives(fighter, index),
    fields(traitsLast(keys.filter((key) => comesFirst(key) && !who.includes(key))), path, given),
    includedTraits(fighter, index),
    undeclared(keys, path),
    mistakeNote(path),
    fold(`${idOf(path)}.more`, "More: side, numbers, tactics…", more, { class: "whole", open }),
    h("div", { class: "whole" },
      onceButton("Remove this fighter", remove, { id: `${idOf(path)}.remove`, class: "quiet" })));
}

/**
 * @param {Keys} fighter
 * @param {number} index
 */
function fighterCard(fighter, index) {
  const path = ["fighters", String(index)];
  const title = [nameOf(fighter, index), Number(fighter.count) > 1 ? ` × ${fighter.count}` : ""];
  const open = (index < 2 && state.view !== "encounter") || hasMistakeWithin(path);
  return fold(`${idOf(path)}.card`, title, () => fighterFields(fighter, index), { class: "card", open });
}

/** @param {Inspection} seen */
function showNewcomer({ joined = 0 }) {
  const path = ["fighters", String(joined)];
  state.drafts.delete("finder");
  state.open.set(`${idOf(path)}.card`, true);
  reveal(idOf([...path, "name"]), "center");
}

function addBlank() {
  const last = entries().at(-1) ?? {};
  const required = sheetSystem().fighter.filter((key) => key.required).map((key) => [key.name, last[key.name] ?? "10"]);
  const newcomer = { name: "Newcomer", side: last.side, ...Object.fromEntries(required), weapon: last.weapon };
  addToSheet(JSON.stringify({ rules: sheetSystem().name, fighters: [newcomer] }), { made: showNewcomer });
}

function addingCard() {
  // In that view each side has a search of its own.
  if (state.view === "encounter") return onceButton("Add a blank fighter", addBlank, { id: "add-fighter" });
  const blank = onceButton("A blank one", addBlank, { id: "add-fighter" });
  const side = String(entries().at(-1)?.side ?? "");
  const added = (/** @type {unknown} */ _, /** @type {Inspection} */ seen) => showNewcomer(seen);
  return h("div", { class: "card", key: "adding" },
    fighterFinder({ id: "find-fighter", label: "Add a fighter", side, beside: blank, added }));
}

function situationCard() {
  const [path, keys] = [["situation"], sheetSystem().situation];
  const content = () => h("div", { class: "keys" }, fields(keys, path), undeclared(keys, path), mistakeNote(path));
  return fold("key.situation.card", "Situation", content, { class: "card", open: Boolean(valueAt(path)) });
}

function houseCard() {
  const open = Boolean(valueAt(["options"]) ?? valueAt(["house_rules"]));
  return state.view !== "house" &&
    fold("key.options.card", "House rules", () => houseRuleFields(), { class: "card", open });
}

/** A variant is written in the text. The form can remove one, such as one that names a fighter who is gone. */
function variantsCard() {
  const { variants = [] } = state.sheet.seen;
  const row = (/** @type {string} */ name) => {
    const path = ["variants", name];
    const remove = () => editSheet(() => [{ path: state.sheet.seen.variants?.length === 1 ? ["variants"] : path }]);
    return h("div", { class: "row written", key: name },
      h("b", { class: "grow" }, name),
      onceButton("Remove", remove, { id: `${idOf(path)}.remove`, class: "quiet", "aria-label": `Remove ${name}` }));
  };
  const content = () => h("div", { class: "stack tight" }, variants.map(row));
  return variants.length > 0 && fold("key.variants.card", "Variants", content, { class: "card", open: true });
}

export function sheetForm() {
  const { outline, strays = [], problems } = state.sheet.seen;
  if (!outline) {
    return problems.length > 0 && h("div", { class: "card" },
      h("p", {}, "The text cannot be read as a sheet. Mend it, open an example, or import some fighters."),
      h("div", {}, button("Show the text", () => showPane("Text"))));
  }
  const cards = entries().map(fighterCard);
  const { read } = state.imported;
  if (read.length > 0) cards.splice(-read.length, 0, importReport());
  return h("div", { class: "stack", key: "form" },
    strays.length > 0 && h("div", { class: "card" }, strays.map((key) => writtenField(`Unknown key: ${key}`, [key]))),
    cards,
    addingCard(),
    situationCard(),
    houseCard(),
    variantsCard());
}
