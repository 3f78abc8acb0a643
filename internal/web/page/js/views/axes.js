// What can be varied in a sheet, and the fields that choose it. An axis is two settings: its path and its values.

/** @import { Key } from "../types.js" */
/** @import { Value } from "../values.js" */
import { listedTrait, listingOf } from "../catalog.js";
import { h, labelled, optionOf, valueOf } from "../dom.js";
import { labelOf, words } from "../labels.js";
import { settingInput } from "../parts/settings.js";
import { entries, nameOf, sheetSystem } from "../sheet.js";
import { remember, setting, state } from "../state.js";
import { asKeys, asList } from "../values.js";

/** @typedef {{path: string, owner: string, label: string, key?: Key, value?: Value}} Target */

/** Keys that no fight depends on. */
const BOOKKEEPING = ["price", "weight", "max_ap", "original_ap"];

/** @param {Key} key */
const canVary = ({ type, list, name, choices }) =>
  !["text", "ranges", "counts", "trait"].includes(type) &&
    !BOOKKEEPING.includes(name) && (!list || name === "armor" || Boolean(choices));

/**
 * @param {Target} within
 * @param {Key[]} keys
 * @returns {Target[]}
 */
function targetsIn(within, keys) {
  if (Array.isArray(within.value)) return piecesOf(within, within.value).flatMap((piece) => targetsIn(piece, keys));
  const values = { ...(within.key?.catalog && listingOf(within.key, within.value)?.figures), ...asKeys(within.value) };
  return keys.filter((key) => canVary(key) || key.type === "trait").flatMap((key) => {
    const label = [within.label, labelOf(sheetSystem().name, key.name)].filter(Boolean).join(", ");
    const value = values[key.name];
    const target = { path: `${within.path}.${key.name}`, owner: within.owner, label, key, value };
    if (key.type === "trait") return traitTargets({ ...target, label: within.label });
    if (key.type === "group") return targetsIn(target, key.keys ?? []);
    return [target, ...(value && key.keys ? targetsIn(target, key.keys.filter((inner) => !inner.keys)) : [])];
  });
}

/**
 * Returns what a fighter's or the house's list of traits can gain, and what any such list has to vary.
 * @param {Target} list
 * @returns {Target[]}
 */
function traitTargets(list) {
  const key = { name: "traits", type: "trait", doc: "" };
  const canGain = !list.label && list.key?.name !== "feats"; // it is another name for traits
  const gain = { ...list, path: `${list.path}+`, label: "One more trait", key };
  return [...(canGain ? [gain] : []), ...parametersOf(list)];
}

/**
 * Returns the parameters of a list of traits that are numbers or dice.
 * @param {Target} list
 * @returns {Target[]}
 */
function parametersOf(list) {
  return asList(list.value).map(asKeys).flatMap((entry) => {
    const defaults = { ...listedTrait(entry)?.parameters, ...asKeys(entry.with) };
    return Object.entries(defaults).flatMap(([name, fallback]) => {
      const value = String(entry[name] ?? fallback);
      const key = { name, doc: "", type: /^-?\d+$/.test(value) ? "integer" : "dice", range: [-1000, 1000] };
      const label = [list.label, entry.name, words(name)].filter(Boolean).join(", ");
      return /^-?\d/.test(value) ? [{ ...list, path: `${list.path}.${entry.name}.${name}`, label, key, value }] : [];
    });
  });
}

/**
 * A path counts the pieces of a list from 1, and needs no number for an only one.
 * @param {Target} list
 * @param {Value[]} pieces
 * @returns {Target[]}
 */
function piecesOf(list, pieces) {
  if (pieces.length === 1) return [{ ...list, value: pieces[0] }];
  return pieces.map((value, i) => ({ ...list, value, path: `${list.path}.${i + 1}`, label: `${list.label} ${i + 1}` }));
}

/**
 * Returns each path that can be varied, with its key and its present value.
 * @returns {Target[]}
 */
export function targets() {
  const { outline = {}, variants } = state.sheet.seen;
  const system = sheetSystem();
  const section = (/** @type {string} */ path, /** @type {string} */ owner, /** @type {Value} */ value) =>
    ({ path, owner, label: "", value });
  return [
    ...(variants ? [{ path: "variant", owner: "Sheet", label: "Variant" }] : []),
    ...entries().flatMap((entry, i) => targetsIn(section(nameOf(entry, i), nameOf(entry, i), entry), system.fighter)),
    ...traitTargets(section("house_rules", "House rules", outline.house_rules)),
    ...targetsIn(section("options", "House rules", outline.options), system.options),
    ...targetsIn(section("situation", "Situation", outline.situation), system.situation),
  ];
}

/**
 * Proposes values around the present one, within the key's range. None means all that it can have.
 * @param {Target | undefined} target
 */
export function propose(target) {
  const key = target?.key;
  if (key?.type === "dice") return "1d6,1d8,1d10,2d6";
  if (key?.type === "notation") return String(target?.value ?? key.default ?? "");
  if (key?.type !== "integer" && key?.type !== "number") return "";
  const [least, most] = key.range ?? [0, 100];
  const now = parseInt(String(target?.value ?? key.default ?? Math.max(least, 0)), 10) || 0;
  const step = Math.max(Math.round(now / 10), 1);
  const from = Math.max(now - 4 * step, now < 0 ? least : Math.max(least, 0));
  return `${from}..${Math.min(from + 8 * step, most)}${step > 1 ? `:${step}` : ""}`;
}

/**
 * @param {Target[]} all
 * @param {string} axis as an answer names it: a path, or several that are linked
 */
export function nameOfAxis(all, axis) {
  const targetAt = (/** @type {string} */ path) => all.find((other) => axisText(other.path, "") === path);
  const whole = targetAt(axis);
  const sign = axis.endsWith("+=") ? "+=" : "";
  const linked = whole ? [whole] : axis.replace(/\+=$/, "").split("&").map((path) => targetAt(path + sign));
  if (!linked.every((target) => target !== undefined)) return axis;
  const [{ label }] = linked;
  if (linked.every((other) => other.label === label)) return `${linked.map((t) => t.owner).join(" and ")}: ${label}`;
  return linked.map((target) => `${target.owner}: ${target.label}`).join(" and ");
}

/**
 * @param {string} path ends in + if the values are added to what is there
 * @param {string} values "" for all
 */
export const axisText = (path, values) => (values || path.endsWith("+") ? `${path}=${values}` : path);

/**
 * Returns an axis as a request has it, or "".
 * @param {string} name of the setting with its path
 * @param {string} valuesName
 */
export const axisOf = (name, valuesName) => setting(name) && axisText(setting(name), setting(valuesName));

/**
 * @param {string} id of the setting that holds the path
 * @param {Target[]} all
 * @param {(target: Target | undefined) => void} chosen
 * @param {string} [nothing] the entry for no axis
 */
export function pathMenu(id, all, chosen, nothing) {
  const owners = [...new Set(all.map((target) => target.owner))];
  const entry = (/** @type {Target} */ { path, owner, label }) => optionOf([path, `${owner}: ${label}`]);
  const group = (/** @type {string} */ owner) =>
    h("optgroup", { label: owner }, all.filter((target) => target.owner === owner).map(entry));
  const onchange = (/** @type {Event} */ event) => {
    remember(id, valueOf(event));
    chosen(all.find((target) => target.path === setting(id)));
  };
  const unlisted = setting(id) && !all.some((target) => target.path === setting(id));
  return h("select", { id, value: setting(id), onchange },
    nothing && optionOf(["", nothing]), unlisted && optionOf(setting(id)), owners.map(group));
}

/**
 * @param {string} label
 * @param {string} id of the setting that holds the path
 * @param {string} valuesID
 * @param {Target[]} all
 * @param {string} [nothing] the entry for no axis
 */
export function axisFields(label, id, valuesID, all, nothing) {
  const chosen = (/** @type {Target | undefined} */ target) => remember(valuesID, propose(target));
  return h("div", { class: "halves" },
    labelled(label, pathMenu(id, all, chosen, nothing)),
    setting(id) && labelled("Over", settingInput(valuesID, "all, or a,b,c, or 10..60:5")));
}

/**
 * Drops an axis whose path the sheet no longer has. A sheet that is being mended keeps its axes.
 * @param {string} id
 * @param {Target[]} all
 */
export function dropStaleAxis(id, all) {
  if (!all.some((target) => target.path === setting(id))) remember(id, "");
}

/**
 * Returns what could take the same values as a path, each as paths that are joined by &, with its name.
 * @param {Target[]} all
 * @param {string} path
 * @returns {[paths: string, name: string][]}
 */
export function linksFor(all, path) {
  const first = all.find((target) => target.path === path);
  const key = first?.key;
  const isNumber = ["integer", "dice", "notation"].includes(key?.type ?? "");
  const fits = all.filter((other) => other !== first && other.key?.type === key?.type &&
    (isNumber || other.key?.name === key?.name));
  const alike = fits.filter(({ label }) => label === first?.label);
  /** @type {(target: Target) => [string, string]} */
  const entry = (target) => [target.path, `${target.owner}: ${target.label}`];
  const links = [...new Set([...alike, ...fits])].map(entry);
  if (alike.length > 1) links.unshift([alike.map((target) => target.path).join("&"), `All others: ${first?.label}`]);
  return links;
}

/**
 * Returns an axis as a request has it, with the paths that move with it, or "".
 * @param {string} name of the setting with its path
 * @param {string} valuesName
 * @param {string} linkName
 */
export function linkedAxisOf(name, valuesName, linkName) {
  const paths = [setting(name), setting(linkName)].filter(Boolean).join("&").replaceAll("+&", "&");
  return setting(name) && axisText(paths, setting(valuesName));
}
