// A list of traits: those of the library with their parameters, one's own as text, and a search to add more.

/** @import { Answer } from "../answers.js" */
/** @import { Child } from "../dom.js" */
/** @import { Edit, Inspection, Key, Problem, Trait } from "../types.js" */
/** @import { Keys } from "../values.js" */
import { answerTo } from "../answers.js";
import { library, listedTrait } from "../catalog.js";
import { button, draftInput, fold, h, input, labelled, onceButton, reveal } from "../dom.js";
import { capital, matches, sentence, words } from "../labels.js";
import { codeBox } from "../parts/code.js";
import { vocabulary } from "../parts/vocabulary.js";
import { editSheet, endTyping, sheetSystem, typedIn, typeInField, UNFINISHED, valueAt } from "../sheet.js";
import { draft, state } from "../state.js";
import { asKeys, asList } from "../values.js";
import { textInput } from "./controls.js";
import { idOf, mistakesAt } from "./places.js";

/** What a trait of one's own starts as. It works in every system, and shows a parameter, a condition and a change. */
const SAMPLE = `name: last stand
with: {bonus: 2}
effects:
  - if: hp <= full_hp / 2
    add: {attack: bonus, damage: bonus}
`;

/** @param {Problem[]} problems */
const mistakes = (problems) =>
  problems.map(({ plain, message }) => h("p", { class: "mistake" }, sentence(plain ?? message)));

/**
 * @param {string[]} path of the entry
 * @param {string} name
 * @param {string} fallback
 * @param {string} [kind] a class
 */
function parameterField(path, name, fallback, kind) {
  const id = idOf([...path, name]);
  const entry = asKeys(valueAt(path));
  const type = (/** @type {string} */ typed) => {
    const value = { ...entry, [name]: typed.trim() || undefined };
    const bare = Object.values(value).filter((part) => part !== undefined).length === 1;
    typeInField(id, typed, { path, value: bare ? entry.name : value });
  };
  const text = typedIn(id) ?? String(entry[name] ?? "");
  return labelled(capital(words(name)), input(text, type, { id, placeholder: fallback, onblur: endTyping }), kind);
}

/**
 * A fighter's trait with a choice has a tactic of its name.
 * @param {string[]} path of the entry
 * @param {string} name
 */
function choiceField(path, name) {
  const tactic = [...path.slice(0, 2), "tactics", name];
  if (path[0] !== "fighters" || typeof valueAt(tactic) === "object") return false;
  /** @type {Key} */
  const key = { name, type: "text", doc: "how much to take each time. Left empty, the best is found" };
  return labelled("Always take", textInput(key, tactic, "the best"));
}

/**
 * @param {string[]} path of the entry
 * @param {Trait} listed
 * @param {Record<string, string>} [asked] the parameters that get a field, if not all
 */
function libraryTrait(path, { name, text, parameters = {}, choice, definition }, asked = parameters) {
  const given = Object.entries(asKeys(valueAt(path))).filter(([key]) => key in parameters);
  const copy = () => editSheet(() => [
    { path, yaml: definition },
    ...given.map(([key, value]) => ({ path: [...path, "with", key], value })),
  ]);
  return [
    h("p", { class: "faint" }, text),
    h("div", { class: "keys" },
      Object.entries(asked).map(([key, fallback]) => parameterField(path, key, fallback)),
      choice && choiceField(path, name)),
    h("div", {}, button("Change how it works", copy, { id: `${idOf(path)}.copy`, class: "quiet" })),
  ];
}

/**
 * Returns a problem's line in the sheet, with a mark under its column.
 * @param {Problem} problem
 */
function excerptOf({ line = 0, column }) {
  const whole = state.sheet.seen.sheet.split("\n")[line - 1] ?? "";
  const text = whole.replace(/^[\s-]+/, "");
  return { text, at: column === undefined ? -1 : column - 1 - (whole.length - text.length) };
}

/** @param {Problem} problem */
function markedMistake(problem) {
  const { text, at } = excerptOf(problem);
  const word = text.slice(at).match(/^([\w.]+|.)/)?.[0] ?? "";
  return [
    at >= 0 && h("code", { class: "excerpt" }, text.slice(0, at), h("mark", {}, word), text.slice(at + word.length)),
    ...mistakes([problem]),
  ];
}

/**
 * Returns why the engine cannot read a trait's text, once it has said so.
 * @param {string[]} path of the entry
 * @param {string} text
 */
function syntaxMistake(path, text) {
  const body = { sheet: state.sheet.seen.sheet, edits: [{ path, yaml: text || " " }] };
  /** @type {Answer<Inspection>} */
  const { value } = answerTo(`trait ${idOf(path)}`, { route: "POST sheet", steps: [body] });
  return value?.refused ? value.problems[0] : undefined;
}

/**
 * Text that is no YAML yet goes into the sheet as a string. So it is saved, shared and undone like any other mistake.
 * @param {string[]} path of the entry
 * @param {string} written
 * @param {Problem[]} problems
 */
function ownTrait(path, written, problems) {
  const id = `${idOf(path)}.text`;
  const entry = asKeys(valueAt(path));
  const unfinished = UNFINISHED in entry ? String(entry[UNFINISHED] ?? "") : undefined;
  const text = typedIn(id) ?? unfinished ?? written;
  const type = (/** @type {string} */ typed) => typeInField(id, typed, { path, yaml: typed || " " },
    { path, value: { name: entry.name, effects: [], [UNFINISHED]: typed } });
  const lineOf = (/** @type {Problem} */ problem) =>
    1 + text.split("\n").findIndex((line) => excerptOf(problem).text && line.includes(excerptOf(problem).text));
  const syntax = unfinished === undefined ? undefined : syntaxMistake(path, unfinished);
  return [
    codeBox(id, "Its definition", text, type, unfinished === undefined ? problems.map(lineOf) : [syntax?.line ?? 0]),
    syntax && h("p", { class: "mistake" }, `This is not finished: ${syntax.plain ?? syntax.message}.`),
    ...(unfinished === undefined ? problems.flatMap(markedMistake) : []),
    Boolean(entry.choice) && h("div", { class: "keys" }, choiceField(path, String(entry.name))),
    fold(`${id}.words`, "What a trait can change and read", () => vocabulary(sheetSystem())),
  ];
}

/**
 * A spell is one line, with how often it can be cast. It opens to show the rest.
 * @param {string[]} path of the entry
 * @param {Trait} spell
 * @param {Child} removal
 */
function spellLine(path, spell, removal) {
  const { name, main = "", parameters = {} } = spell;
  const { [main]: often, ...others } = parameters;
  const rest = () => h("div", { class: "stack tight" }, libraryTrait(path, spell, others));
  return h("div", { class: "row" },
    fold(`${idOf(path)}.about`, capital(name), rest), often && parameterField(path, main, often, "inline"), removal);
}

/**
 * @param {string[]} path of the entry
 * @param {Problem[]} problems
 */
function traitRow(path, problems) {
  const entry = asKeys(valueAt(path));
  const name = String(entry.name ?? "no name");
  const listed = listedTrait(entry);
  const written = state.sheet.seen.definitions?.[path.join(".")];
  const remove = () => {
    const tactic = [...path.slice(0, 2), "tactics", name];
    editSheet(() => [{ path }, ...(path[0] === "fighters" && valueAt(tactic) ? [{ path: tactic }] : [])]);
  };
  const removal =
    onceButton("✕", remove, { id: `${idOf(path)}.remove`, class: "quiet remove", "aria-label": `Remove ${name}` });
  if (listed?.spell) {
    return h("div", { class: "trait brief", id: idOf(path), tabindex: -1 },
      spellLine(path, listed, removal), mistakes(problems));
  }
  return h("div", { class: "trait stack tight", id: idOf(path), tabindex: -1 },
    h("div", { class: "row" }, h("b", { class: "grow" }, capital(name)), removal),
    listed ? libraryTrait(path, listed) : written && ownTrait(path, written, problems),
    (listed || !written) && mistakes(problems));
}

/**
 * @param {string[]} path of the list
 * @param {Omit<Edit, "path">} entry
 */
function add(path, entry) {
  const end = (/** @type {number} */ offset) => [...path, String(asList(valueAt(path)).length + offset)];
  for (const shelf of ["", ".spells"]) {
    state.open.set(`${idOf(path)}${shelf}.add`, false);
    state.drafts.delete(`${idOf(path)}${shelf}.search`);
  }
  editSheet(() => [{ path: end(0), ...entry }], { made: () => reveal(idOf(end(-1))) });
}

/**
 * @param {string[]} path of the list
 * @param {boolean} [ofSpells]
 */
function picker(path, ofSpells = false) {
  const search = `${idOf(path)}${ofSpells ? ".spells" : ""}.search`;
  const held = asList(valueAt(path)).map((entry) => asKeys(entry).name);
  const found = library().filter(({ name, text, spell }) =>
    (spell || !ofSpells) && !held.includes(name) && matches(draft(search), `${name} ${text}`));
  const byName = found.toSorted((a, b) =>
    Number(matches(draft(search), b.name)) - Number(matches(draft(search), a.name)));
  const choice = (/** @type {Trait} */ { name, text }) => h("li", { key: name },
    button([h("b", {}, capital(name)), h("span", {}, text)], () => add(path, { value: name }), { "data-trait": name }));
  return h("div", { class: "stack tight" },
    h("div", { class: "row fields" },
      labelled("Search the library", draftInput(search, { type: "search" }), "grow"),
      !ofSpells && button("Write your own", () => add(path, { yaml: SAMPLE }), { id: `${idOf(path)}.own` })),
    found.length > 0 && h("ul", { class: "library" }, byName.map(choice)),
    found.length === 0 && h("p", { class: "faint" }, `No ${ofSpells ? "spell" : "trait"} has those words.`));
}

/**
 * @param {string[]} path
 * @param {string} invitation
 */
export function traitList(path, invitation) {
  const names = asList(valueAt(path)).map((entry) => String(asKeys(entry).name));
  const rowOf = (/** @type {Problem} */ problem) =>
    names.findIndex((name) => `${problem.path}.`.includes(`${path.at(-1)}.${name}.`));
  const problemsOf = (/** @type {number} */ row) => mistakesAt(path).filter((problem) => rowOf(problem) === row);
  const rows = names.map((_, i) => traitRow([...path, String(i)], problemsOf(i)));
  const isSpell = asList(valueAt(path)).map((entry) => Boolean(listedTrait(asKeys(entry))?.spell));
  const isCaster = path.join(".") === `fighters.${path[1]}.traits` && state.sheet.seen.given?.[Number(path[1])]?.casts;
  const casts = isCaster || isSpell.includes(true);
  return h("div", { class: "whole stack tight", key: idOf(path) },
    casts && h("h4", {}, "Spells"),
    rows.filter((_, i) => isSpell[i]),
    casts && fold(`${idOf(path)}.spells.add`, "Add a spell", () => picker(path, true)),
    rows.filter((_, i) => !isSpell[i]),
    mistakes(problemsOf(-1)),
    fold(`${idOf(path)}.add`, invitation, () => picker(path)));
}
