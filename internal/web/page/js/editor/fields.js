// The fields are built from each system's declared keys, and know no system. Groups and items hold fields in turn.

/** @import { Child, Children, Option } from "../dom.js" */
/** @import { reportItem as Item, Key } from "../types.js" */
/** @import { Value } from "../values.js" */
import { itemEdits, labelFor, listingOf, OWN, shelfOf } from "../catalog.js";
import { fold, h, labelled, select } from "../dom.js";
import { words } from "../labels.js";
import { editSheet, typedIn, valueAt } from "../sheet.js";
import { asKeys, asList } from "../values.js";
import { checkboxes, fieldProps, plainField, undeclared, writtenField } from "./controls.js";
import { hasMistakeWithin, idOf, mistakeNote } from "./places.js";
import { traitList } from "./traits.js";

/**
 * @param {Key} key
 * @param {string[]} path
 */
function group(key, path) {
  const keys = key.keys ?? [];
  const content = () => h("div", { class: "keys" }, fields(keys, path), undeclared(keys, path), mistakeNote(path));
  const open = Boolean(valueAt(path)) || hasMistakeWithin(path);
  return fold(`${idOf(path)}.keys`, labelFor(key), content, { class: "whole", open });
}

/** @param {Value} value */
const isNested = (value) => [value].flat().some((part) => part && typeof part === "object");

/**
 * Returns the field of a key that needs a whole row, or undefined if a plain one will do.
 * @param {Key} key
 * @param {string[]} path
 * @param {string} [given]
 * @returns {Child}
 */
function wideField(key, path, given) {
  if (key.type === "group") return group(key, path);
  if (key.type === "trait") return traitList(path, path.length > 3 ? "Add a trait to it" : `Add ${key.name}`);
  if (key.type === "item") return key.list ? itemList(key, path, given) : itemField(key, labelFor(key), path, given);
  if (isNested(valueAt(path))) {
    return h("div", { class: "whole" }, writtenField(`${labelFor(key)}:`, path), mistakeNote(path));
  }
  if (key.type === "ranges" || key.type === "counts") {
    return h("p", { class: "whole faint" }, "In the text, ", h("code", {}, key.name), ` gives ${key.doc}.`);
  }
  return key.list && key.choices ? checkboxes(key, path) : undefined;
}

/**
 * Returns the plain fields, their mistakes, and then the fields that need a whole row.
 * @param {Key[]} keys
 * @param {string[]} path
 * @param {Record<string, string>} given what the catalog or the roster gives
 * @returns {Children}
 */
export function fields(keys, path, given = {}) {
  const wide = keys.map((key) => wideField(key, [...path, key.name], given[key.name]));
  const plain = keys.filter((_, i) => !wide[i]);
  return [
    plain.map((key) => plainField(key, [...path, key.name], given[key.name])),
    plain.map((key) => mistakeNote([...path, key.name], labelFor(key))),
    wide,
  ];
}

/** @param {Item} item */
function inBrief({ figures }) {
  const first = Object.entries(figures).filter(([key]) => key !== "price" && key !== "weight").slice(0, 2);
  return figures.damage ?? first.map(([key, figure]) => `${words(key)} ${figure}`).join(", ");
}

/**
 * A weapon, armor or shield is a menu from the catalog, with the item's figures below it.
 * @param {Key} key
 * @param {string} label
 * @param {string[]} path
 * @param {string} [unset] what stands in for an item that is not given
 */
function itemField(key, label, path, unset = "none") {
  const item = valueAt(path);
  const listed = listingOf(key, item);
  const own = Boolean(item) && !listed;
  /** @type {Option[]} */
  const options = [
    ["", unset],
    ...shelfOf(key).map((entry) => /** @type {Option} */ ([entry.name, `${entry.name} (${inBrief(entry)})`])),
    [OWN, own ? String(asKeys(item).name ?? "your own") : "your own…"],
  ];
  const choose = (/** @type {string} */ choice) =>
    editSheet(() => itemEdits(key, path, choice), { field: idOf(path), typed: choice });
  const chosen = typedIn(idOf(path)) ?? listed?.name ?? (own ? OWN : "");
  return h("div", { class: "whole keys", key: idOf(path) },
    labelled(label, select(options, chosen, choose, fieldProps(key, path)), "whole"),
    mistakeNote(path),
    item && fields((key.keys ?? []).filter((part) => part.skill), path),
    item && figures(key, path, listed));
}

/**
 * @param {Key} key
 * @param {string[]} path
 * @param {Item} [listed]
 */
function figures(key, path, listed) {
  const keys = (key.keys ?? []).filter((part) => !part.skill);
  const content = () =>
    h("div", { class: "keys" }, fields(keys, path, listed?.figures), undeclared(key.keys ?? [], path));
  const changed = keys.filter((part) => listed && part.name !== "name" && asKeys(valueAt(path))[part.name]);
  const summary = changed.length > 0 ? `Figures (your own: ${changed.map(labelFor).join(", ")})` : "Figures";
  return fold(`${idOf(path)}.figures`, summary, content, { class: "whole", open: !listed || hasMistakeWithin(path) });
}

/**
 * @param {Key} key
 * @param {string[]} path
 * @param {string} [unset]
 */
function itemList(key, path, unset) {
  const count = asList(valueAt(path)).length;
  const field = (/** @type {number} */ i) =>
    itemField(key, i === 0 ? labelFor(key) : `${labelFor(key)} ${i + 1}`,
      [...path, String(i)], i === 0 ? unset : undefined);
  const more = `More ${labelFor(key).toLowerCase()}`;
  return h("div", { class: "whole stack tight", key: idOf(path) },
    Array.from({ length: Math.max(count, 1) }, (_, i) => field(i)),
    count > 0 && fold(`${idOf(path)}.more${count}`, more, () => field(count)));
}
