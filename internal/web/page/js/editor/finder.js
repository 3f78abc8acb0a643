// A search for fighters to add: among the user's own, the classes and the built-in roster.

/** @import { Answer } from "../answers.js" */
/** @import { Children, Option } from "../dom.js" */
/** @import { Inspection, Roster, RosterEntry } from "../types.js" */
import { answerTo } from "../answers.js";
import { button, h, input, isSecondClick, labelled, select } from "../dom.js";
import { matches } from "../labels.js";
import { alertOf } from "../parts/answer.js";
import { addToSheet, refusalNotice, reshapeForm, sheetSystem } from "../sheet.js";
import { draft, forget, state } from "../state.js";
import { thingsOf } from "../things.js";

/**
 * Somebody to add, or a kept group. The definition is a sheet that needs no other.
 * @typedef {RosterEntry & {from: string, isGroup?: boolean, stale?: boolean}} Find
 */
/**
 * @typedef {object} Finder
 * @property {string} id of its field
 * @property {string} label
 * @property {string} [side] the one that newcomers join
 * @property {boolean} [leads] whether that is the party
 * @property {boolean} [open] whether it lists its finds before it is touched
 * @property {Children} [beside]
 * @property {(find: Find, seen: Inspection) => void} [added]
 */

const MOST_SHOWN = 60;
const LEVELS = Array.from({ length: 20 }, (_, i) => /** @type {Option} */ (String(i + 1)));

const level = () => draft("finder-level") || "1";

/**
 * @param {string} what the end of the route
 * @returns {Answer<Roster>}
 */
const listing = (what) =>
  answerTo(`finder ${what.split("?")[0]}`, { route: `GET rules/${sheetSystem().name}/${what}` });

/** @param {Answer<Roster>} answer */
const fightersIn = ({ value }) => (value?.rules === sheetSystem().name ? value.fighters : []);

/**
 * Returns all who can be added, with the likeliest first.
 * @param {boolean} leads
 */
function everybody(leads) {
  const { name: rules, roster: names = [] } = sheetSystem();
  const [classes, roster] = [listing(`characters?level=${level()}`), listing("roster")];
  /** @type {(kind: "party" | "foes") => Find[]} */
  const groups = (kind) => thingsOf(kind, rules).map(({ name, summary, text }) =>
    ({ name, text: summary, definition: text, from: `your ${kind}`, isGroup: true }));
  const own = thingsOf("roster", rules).flatMap(({ name, fighters }) => fighters.map((f) => ({ ...f, from: name })));
  const characters = fightersIn(classes).map((f) => ({ ...f, from: "class", stale: classes.old }));
  const builtIn = fightersIn(roster).map((f) =>
    ({ ...f, from: "", definition: `rules: ${rules}\nfighters:\n${f.definition}` }));
  const ofCampaign = names.filter((name) => roster.value && !builtIn.some((f) => f.name === name)).map((name) =>
    ({ name, text: "", from: "campaign file", definition: JSON.stringify({ rules, fighters: [{ include: name }] }) }));
  const [tiered, common] = [builtIn.filter((f) => f.tier), builtIn.filter((f) => !f.tier)];
  /** @type {Find[][]} */
  const order = leads
    ? [groups("party"), characters, ofCampaign, tiered, own, common, groups("foes")]
    : [groups("foes"), ofCampaign, own, common, tiered, characters, groups("party")];
  const answers = [classes, roster];
  return {
    all: order.flat(),
    loading: answers.some(({ status }) => status === "working"),
    problems: answers.flatMap(({ problems }) => problems),
  };
}

/**
 * Returns those who have a search's words, by how well their name fits.
 * @param {Find[]} all
 * @param {string} words
 */
function ranked(all, words) {
  const fit = (/** @type {Find} */ { name }) =>
    Number(name.toLowerCase() === words.toLowerCase()) + Number(matches(words, name));
  return all.filter((f) => matches(words, `${f.name} ${f.text} ${f.from}`)).sort((a, b) => fit(b) - fit(a));
}

/**
 * Reads a search such as "6 wolves".
 * @param {Find[]} all
 * @param {string} typed
 */
function search(all, typed) {
  const [, number = "1", words = ""] = typed.trim().match(/^(?:([1-9]\d{0,2})(?:\s*[x×])?(?:\s+|$))?(.*)$/s) ?? [];
  const singulars = [[/s$/i, ""], [/es$/i, ""], [/ves$/i, "f"], [/ies$/i, "y"], [/men$/i, "man"]];
  const forms = [words, ...singulars.map(([ending, singular]) => words.replace(ending, String(singular)))];
  const meant = forms.find((form) => all.some(({ name }) => matches(form, name))) ?? words;
  return { count: Number(number), found: ranked(all, meant) };
}

/**
 * @param {Finder} finder
 * @param {Find} find
 * @param {number} count
 */
function add({ id, side, leads, added }, find, count) {
  // Picking from a search closes the list. With nothing typed it stays open, to pick several.
  const ends = draft(id) || find.isGroup;
  state.drafts.set("finder", ends ? "" : id);
  state.drafts.delete(id);
  const made = (/** @type {Inspection} */ seen) => {
    reshapeForm();
    forget(state.open, "key.fighters."); // the others' indexes may have moved
    state.drafts.set(`${id} added`, `Added ${count > 1 ? `${count} × ` : ""}${find.name}.`);
    added?.(find, seen);
  };
  addToSheet(find.definition, { side, leads, count, made, refused: refusalNotice(`${find.name} was not added`) });
}

/**
 * @param {Finder} finder
 * @param {ReturnType<typeof everybody>} offer
 */
function results(finder, { all, loading, problems }) {
  const { id } = finder;
  const { count, found } = search(all, draft(id));
  const choice = (/** @type {Find} */ find) => {
    const title = h("b", {}, count > 1 && `${count} × `, find.name, find.from && h("i", { class: "chip" }, find.from));
    const choose = () => isSecondClick(`add ${id} ${find.name}`) || add(finder, find, count);
    return h("li", { key: `${find.from} ${find.name}` },
      button([title, h("span", {}, find.text)], choose, { "data-find": find.name, disabled: find.stale }));
  };
  const close = () => {
    state.drafts.delete(id);
    state.drafts.delete("finder");
  };
  const [shown, unshown] = [found.slice(0, MOST_SHOWN), found.length - MOST_SHOWN];
  return h("div", { class: "stack tight", id: `${id}-results` },
    alertOf(problems),
    shown.length > 0 && h("ul", { class: "library finds", key: draft(id) }, shown.map(choice),
      unshown > 0 && h("li", { class: "faint" }, `Search to find the other ${unshown}.`)),
    shown.length === 0 && h("p", { class: "faint" }, loading ? "Looking…" : "Nobody has those words."),
    h("div", { class: "row" },
      h("a", { class: "grow faint", href: "#things?" }, "Paste a bestiary of your own"),
      !finder.open && button("Done", close, { id: `${id}-done`, class: "quiet" })));
}

/** @param {Finder} finder */
export function fighterFinder(finder) {
  const { id, label, leads = false, beside } = finder;
  const offer = (finder.open || draft("finder") === id) && everybody(leads);
  const open = () => state.drafts.set("finder", id);
  const type = (/** @type {string} */ typed) => open().set(id, typed);
  const onkeydown = (/** @type {Event} */ event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === "Escape") state.drafts.delete("finder");
    if (key === "ArrowDown") open();
    if (key !== "Enter" || !offer || !draft(id).trim()) return;
    const { count, found: [first] } = search(offer.all, draft(id));
    if (first && !first.stale) add(finder, first, count);
  };
  const placeholder = leads ? "a class or a name" : "such as 6 wolves";
  const field = input(draft(id), type, { id, type: "search", placeholder, onclick: open, onkeydown });
  const hasClasses = offer && search(offer.all, draft(id)).found.slice(0, 5).some(({ from }) => from === "class");
  const levels = select(LEVELS, level(), (chosen) => state.drafts.set("finder-level", chosen), { id: `${id}-level` });
  return h("div", { class: "stack tight", key: id },
    h("div", { class: "row fields" }, labelled(label, field, "grow"), hasClasses && labelled("Level", levels), beside),
    offer && results(finder, offer),
    h("p", { class: "offscreen", role: "status" }, draft(`${id} added`)));
}
