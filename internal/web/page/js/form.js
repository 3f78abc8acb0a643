// The forms are built from each system's declared keys, and know no system.

/** @import { Edit, Item, Key, Keys, System, Value } from "./types.js" */
import { button, checkbox, h, labelled, select, valueOf } from "./dom.js";
import { words } from "./figures.js";
import { changeSheet, store } from "./store.js";

/** The keys that a fighter's form shows at first, beside those that are required or set. */
const FIRST = ["name", "hp", "weapon", "armor", "shield"];

/** @param {string[]} path */
export const idOf = (path) => `key.${path.join(".")}`;

/**
 * @param {string[]} path
 * @param {Value} value
 * @param {boolean} reshapes
 */
const put = (path, value, reshapes) => changeSheet({ edits: [{ path, value: value || null }] }, reshapes);

/** @param {Value} value */
const asKeys = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});

/** @param {Value} value */
const asList = (value) => (Array.isArray(value) ? value : []);

/**
 * Returns the keys at a path as they are now. Typing changes them without building the form again.
 * @param {string[]} path
 */
const current = (path) => asKeys(path.reduce((value, step) => Object(value)[step], /** @type {Value} */ (store.sheet.outline)));

/**
 * Starts a fighter afresh from one of the library's, on the same side and spot.
 * @param {string[]} path
 * @param {string} include
 * @returns {Edit}
 */
function startFrom(path, include) {
  if (!include) return { path: [...path, "include"], value: null };
  const old = current(path);
  const taken = store.sheet.outline?.fighters?.some((f) => f !== old && (f.name ?? f.include) === include);
  const name = taken ? `${include} ${Number(path[1]) + 1}` : undefined;
  return { path, value: { include, name, side: old.side, count: old.count, position: old.position } };
}

/** @param {string[]} path */
const mistake = (path) => h("p", { class: "mistake", id: `${idOf(path)}.mistake` });

/** @param {string} name */
const fold = (name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "").replace(/(shield|armou?r)$/, "");

/**
 * @param {System} system
 * @param {Keys} fighter
 * @param {number} index
 */
export function fighterForm(system, fighter, index) {
  const path = ["fighters", String(index)];
  const shown = (/** @type {Key} */ key) => FIRST.includes(key.name) || key.required || key.name in fighter;
  const roster = [...new Set([...(system.roster ?? []), ...(typeof fighter.include === "string" ? [fighter.include] : [])])];
  const include = roster.length > 0 && labelled("start from",
    select([["", "nobody"], ...roster], String(fighter.include ?? ""), (name) => changeSheet(() => ({ edits: [startFrom(path, name)] }), true), { id: idOf([...path, "include"]) }), "whole");
  const inherited = Object.fromEntries(fighter.include ? system.fighter.map((key) => [key.name, `as ${fighter.include}`]) : []);
  return h("details", { class: "card", id: `${idOf(path)}.card`, open: index < 2 },
    h("summary", { id: idOf(path) }, String(fighter.name ?? fighter.include ?? `Fighter ${index + 1}`)),
    h("div", { class: "keys" },
      include,
      fields(system, system.fighter.filter(shown), fighter, path, inherited),
      mistake(path),
      h("details", { class: "whole", id: `${idOf(path)}.more` },
        h("summary", {}, "More keys"),
        h("div", { class: "keys" }, fields(system, system.fighter.filter((key) => !shown(key)), fighter, path, inherited))),
      h("div", { class: "whole" }, button("Remove this fighter", () => put(path, null, true), { class: "quiet" }))));
}

/**
 * @param {System} system
 * @param {"options" | "situation"} section
 * @param {string} title
 * @param {Keys} values
 */
export const sectionForm = (system, section, title, values) =>
  h("details", { class: "card", id: `${section}.card`, open: Object.keys(values).length > 0 },
    h("summary", { id: idOf([section]) }, title),
    h("div", { class: "keys" }, fields(system, system[section], values, [section]), mistake([section])));

/**
 * Returns the plain fields, each with a place for its mistake, and then the fields that need a whole row.
 * @param {System} system
 * @param {Key[]} keys
 * @param {Keys} values
 * @param {string[]} path
 * @param {Record<string, string>} figures what the catalog or the library gives
 * @returns {HTMLElement[]}
 */
function fields(system, keys, values, path, figures = {}) {
  const isWide = (/** @type {Key} */ key) => Boolean(key.keys) || key.type === "ranges" || Boolean(key.list && key.choices);
  const plain = keys.filter((key) => !isWide(key));
  return [
    ...plain.flatMap((key) => [plainField(key, values[key.name], [...path, key.name], figures[key.name]), mistake([...path, key.name])]),
    ...keys.filter(isWide).map((key) => wideField(system, key, values[key.name], [...path, key.name], figures[key.name])),
  ];
}

/**
 * @param {Key} key
 * @param {Value} value
 * @param {string[]} path
 * @param {string | undefined} listed
 */
function plainField(key, value, path, listed) {
  const text = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  const fallback = listed ?? key.default ?? key.unset ?? "";
  const props = { id: idOf(path), title: key.doc, "aria-describedby": `${idOf(path)}.mistake` };
  const choices = key.type === "boolean" ? ["true", "false"] : key.choices;
  if (choices) {
    const options = [...new Set([...choices, text].filter(Boolean))];
    return labelled(words(key.name), select([["", fallback ? `(${fallback})` : "–"], ...options], text, (choice) => put(path, choice, false), props),
      options.some((option) => option.length > 8) ? "double" : undefined);
  }
  const numeric = key.type === "integer" && !key.list && (key.range?.[0] ?? -1) >= 0;
  const oninput = (/** @type {Event} */ event) => put(path, valueOf(event).trim(), false);
  const input = h("input", { ...props, value: text, placeholder: fallback, inputmode: numeric && "numeric", autocomplete: "off", spellcheck: "false", oninput });
  return labelled(words(key.name), input, key.name === "name" ? "double" : undefined);
}

/**
 * @param {System} system
 * @param {Key} key
 * @param {Value} value
 * @param {string[]} path
 * @param {string} [unset] what stands in for an item that is not given
 */
function wideField(system, key, value, path, unset) {
  if (key.type === "ranges") {
    return h("p", { class: "whole faint" }, `Write ${key.name} in the text: ${key.doc}.`);
  }
  if (key.choices) {
    const chosen = new Set(asList(value).map(String));
    const toggle = (/** @type {string} */ choice, /** @type {boolean} */ on) => {
      if (on) chosen.add(choice);
      else chosen.delete(choice);
      put(path, chosen.size ? [...chosen] : null, false);
    };
    const boxes = key.choices.map((choice) => checkbox(words(choice), chosen.has(choice), (on) => toggle(choice, on), idOf([...path, choice])));
    return h("fieldset", { class: "whole", id: idOf(path) }, h("legend", {}, words(key.name)), h("div", { class: "row" }, boxes), mistake(path));
  }
  if (key.type === "group") {
    return h("details", { class: "whole", id: `${idOf(path)}.keys`, open: Boolean(value) },
      h("summary", { id: idOf(path) }, words(key.name)),
      h("div", { class: "keys" }, fields(system, key.keys ?? [], asKeys(value), path), mistake(path)));
  }
  if (!key.list) return itemField(system, key, words(key.name), asKeys(value), path, unset);
  const items = asList(value).map((item, i) => itemField(system, key, words(key.name), asKeys(item), [...path, String(i)]));
  const another = itemField(system, key, items.length ? `more ${words(key.name)}` : words(key.name), {}, [...path, String(items.length)], items.length ? undefined : unset);
  return h("div", { class: "whole stack tight" }, items, items.length ? h("details", { id: `${idOf(path)}.more${items.length}` }, h("summary", {}, `Add ${words(key.name)}`), another) : another);
}

/**
 * A menu from the catalog, and the item's figures below it.
 * @param {System} system
 * @param {Key} key
 * @param {string} label
 * @param {Keys} item
 * @param {string[]} path
 * @param {string} [unset]
 */
function itemField(system, key, label, item, path, unset = "none") {
  const shelf = system.catalog.find((s) => s.name === key.catalog)?.items ?? [];
  const name = String(item.name ?? "");
  const listed = shelf.find((entry) => [entry.name, ...(entry.aliases ?? [])].some((other) => fold(other) === fold(name)));
  const present = Object.keys(item).length > 0;
  const keys = key.keys ?? [];
  const skills = keys.filter((k) => k.skill);
  const OWN = "\n";
  const chosen = (/** @type {string} */ choice) => {
    const now = current(path);
    if (choice === OWN) return { ...listed?.figures, ...now, name: `own ${key.name}` };
    const kept = Object.fromEntries(skills.filter((k) => now[k.name]).map((k) => [k.name, now[k.name]]));
    return choice && Object.keys(kept).length ? { name: choice, ...kept } : choice || null;
  };
  const choose = (/** @type {string} */ choice) => changeSheet(() => ({ edits: [{ path, value: chosen(choice) }] }), true);
  const options = shelf.map((entry) => /** @type {[string, string]} */ ([entry.name, `${entry.name} (${brief(entry)})`]));
  const menu = select([["", unset], ...options, [OWN, present && !listed ? name || "your own" : "your own…"]],
    listed?.name ?? (present ? OWN : ""), choose, { id: idOf(path), "aria-describedby": `${idOf(path)}.mistake` });
  const figures = keys.filter((k) => !k.skill && !(listed && k.name === "name"));
  return h("div", { class: "whole keys" },
    labelled(label, menu, "whole"),
    mistake(path),
    present && fields(system, skills, item, path),
    present && h("details", { class: "whole", id: `${idOf(path)}.figures${listed ? "" : ".own"}`, open: !listed },
      h("summary", {}, "Figures"),
      h("div", { class: "keys" }, fields(system, figures, item, path, listed?.figures))));
}

/** @param {Item} item */
const brief = (item) => item.figures.damage ?? Object.entries(item.figures).slice(0, 2).map(([key, figure]) => `${words(key)} ${figure}`).join(", ");
