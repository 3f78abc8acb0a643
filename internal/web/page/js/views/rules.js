// Each system's rules, catalog and keys, with one search over all of them.

/** @import { Child, Children } from "../dom.js" */
/** @import { Key, Rule, Shelf, System, Trait } from "../types.js" */
import { button, draftInput, fold, h, labelled, scroller, table } from "../dom.js";
import { capital, labelOf, matches, words } from "../labels.js";
import { go } from "../link.js";
import { linked } from "../parts/figures.js";
import { vocabulary } from "../parts/vocabulary.js";
import { draft, setting, state, systemNamed } from "../state.js";
import { diceCalculator } from "./dice.js";

const SOURCES = "Core rules are the defense rules that Riposte is built for. " +
  "Game rules are the parent game's, as fan references give them. Rulings are ours.";

/** @param {(string | undefined)[]} texts */
const isFound = (...texts) => matches(draft("rule-search"), texts.join(" "));

/**
 * A search opens each section that has something to show, and hides the others.
 * @param {string} title
 * @param {number} count
 * @param {() => Children} content
 */
function section(title, count, content, open = false) {
  const searching = Boolean(draft("rule-search").trim());
  const id = `${searching ? "found" : "section"} ${title}`.replace(/\W+/g, "-").toLowerCase();
  return count > 0 && fold(id, `${title} (${count})`, content, { class: "card", open: open || searching });
}

/** @param {Rule} rule */
function remarksOf({ rulings = [], unverified = [] }) {
  const remark = (/** @type {string} */ kind) => (/** @type {string} */ text) => h("li", {}, h("b", {}, kind), text);
  const remarks = [...rulings.map(remark("Ruling: ")), ...unverified.map(remark("Unverified: "))];
  return remarks.length > 0 && h("ul", { class: "remarks" }, remarks);
}

/**
 * @param {System} system
 * @param {Rule} rule
 */
function drawRule(system, rule) {
  return h("div", { id: `rule-${rule.id}` },
    h("h3", {}, `${rule.id} ${rule.title} `, h("span", { class: "chip" }, rule.source)),
    h("p", {}, linked(system.name, rule.text)),
    remarksOf(rule));
}

/** @param {System} system */
function rulesSection(system) {
  const rules = system.rules.filter((rule) =>
    isFound(rule.id, rule.title, rule.text, ...(rule.rulings ?? []), ...(rule.unverified ?? [])));
  const content = () =>
    h("div", { class: "stack" }, h("p", { class: "faint" }, SOURCES), rules.map((rule) => drawRule(system, rule)));
  return section("Rules", rules.length, content, !state.narrow);
}

/** The rule that a link led to. One system can borrow another's, and the catalog must not change with it. */
function linkedRule() {
  const id = setting("rule");
  const has = (/** @type {System} */ system) => system.rules.some((rule) => rule.id === id);
  const owner = [shownSystem(), ...state.systems].find(has);
  const rule = owner?.rules.find((other) => other.id === id);
  return owner && rule && h("section", { class: "card", id: "linked-rule", tabindex: -1, "aria-label": `Rule ${id}` },
    h("h2", {}, `${id} ${rule.title}`),
    owner !== shownSystem() && h("p", { class: "faint" }, `Borrowed from ${owner.title}.`),
    h("p", {}, linked(shownSystem().name, rule.text)),
    remarksOf(rule),
    h("div", {}, button("Back", () => history.back(), { id: "back" })));
}

/** @param {Shelf} shelf */
function shelfSection({ name, columns, items }) {
  const found = items.filter((item) => isFound(item.name, ...(item.aliases ?? [])));
  const flags = columns.filter((column) => items.some((item) => item.figures[column] === "true"));
  const figures = columns.filter((column) => !flags.includes(column));
  const rows = () => found.map((item) => [
    [item.name, ...(item.aliases ?? [])].join(", "),
    ...figures.map((column) => h("span", { class: column !== "features" && "unbroken" }, item.figures[column] ?? "")),
    flags.filter((flag) => item.figures[flag] === "true").map(words).join(", "),
  ]);
  return section(capital(name), found.length, () =>
    table(name, ["name", ...figures.map(words), ""], rows(), { text: true }));
}

/**
 * @param {System} system
 * @param {string} title
 * @param {Key[]} keys
 */
function keysSection(system, title, keys) {
  const found = keys.filter((key) => isFound(key.name, labelOf(system.name, key.name), key.doc));
  const rows = () => found.map((key) =>
    [h("code", {}, key.name), linked(system.name, key.doc),
      key.default ?? key.unset ?? (key.required ? "required" : "")]);
  return section(title, found.length, () => table(title, ["key", "meaning", "default"], rows(), { text: true }));
}

/**
 * @param {string} title
 * @param {Trait[]} traits
 */
function traitsSection(title, traits) {
  const found = traits.filter(({ name, text }) => isFound(name, text));
  const written = (/** @type {Trait} */ { name, definition }) => scroller(name, h("pre", {}, definition));
  const draw = (/** @type {Trait} */ trait) => h("div", {},
    h("h3", {}, capital(trait.name)),
    h("p", {}, trait.text),
    fold(`definition ${title} ${trait.name}`.replaceAll(" ", "-"), "How it is written", () => written(trait)));
  return section(title, found.length, () => h("div", { class: "stack" }, found.map(draw)));
}

/** @param {System} system */
function vocabularySection(system) {
  const found = (/** @type {{name: string, doc: string}} */ { name, doc }) => isFound(name, doc);
  const [figures, facts] = [system.figures.filter(found), system.facts.filter(found)];
  return section("What traits can change and read", figures.length + facts.length, () =>
    vocabulary({ figures, facts }));
}

const shownSystem = () => systemNamed(setting("system") || state.sheet.seen.rules);

/** @param {System} system */
function heading(system) {
  const choice = (/** @type {System} */ { name }) =>
    button(name, () => go(`rules?system=${name}`), { id: `system-${name}`, "aria-pressed": name === system.name });
  return h("section", { class: "card" },
    h("div", { class: "row actions", role: "group", "aria-label": "Game" }, state.systems.map(choice)),
    h("h2", {}, system.title),
    h("p", {}, system.summary),
    labelled("Search its rules, traits, gear and keys", draftInput("rule-search", { type: "search" })));
}

export function rulesView() {
  const system = shownSystem();
  /** @type {Child[]} */
  const sections = [
    ...system.catalog.map(shelfSection),
    traitsSection("Traits", system.library),
    traitsSection("Conditions", system.conditions),
    vocabularySection(system),
    keysSection(system, "Options", system.options),
    keysSection(system, "The situation", system.situation),
    keysSection(system, "A fighter's keys", system.fighter),
    rulesSection(system),
  ];
  return h("div", { class: "split" },
    h("div", { class: "stack", id: "reference" },
      linkedRule(),
      heading(system),
      sections,
      !sections.some(Boolean) && h("p", { class: "prompt" }, "Nothing has those words."),
      system.notes?.map((note) => h("p", { class: "faint" }, note))),
    diceCalculator());
}
