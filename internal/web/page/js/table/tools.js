// What the game master does outside an attack.

/** @import { Child, Option } from "../dom.js" */
/** @import { View as Fight, Scene } from "../types.js" */
import { fold, form, h, input, isSecondClick, labelled, partsOf, reveal, select } from "../dom.js";
import { capital, words } from "../labels.js";
import { holder, isWall } from "../parts/board.js";
import { isThere } from "../parts/tokens.js";
import { groupOf } from "../sheet.js";
import { state, systemNamed } from "../state.js";
import { namePicker, pickedIn, togglePicked } from "./picker.js";
import { act } from "./session.js";

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {Option[]} [options]
 * @property {boolean} [several] of the options can be picked
 * @property {string} [sample] for a wide field
 * @property {string} [hint] for a narrow one
 * @property {string} [text]
 * @property {boolean} [optional]
 */

/** Each command, with its name on the page and the keys that it takes. @type {Record<string, string[]>} */
const COMMANDS = {
  damage: ["Deal damage", "name", "amount", "tags", "location", "ability"],
  heal: ["Heal", "name", "amount", "location", "ability"],
  hp_left: ["Set the hit points left", "name", "left"],
  save: ["Call for a save", "targets", "save", "against", "damage", "half", "tags", "mark", "rounds"],
  mark: ["Set or lift a condition", "name", "mark", "amount", "rounds"],
  set: ["Change a figure", "set", "rounds"],
  move: ["Move", "name", "to"],
  repair: ["Repair an item", "name", "item", "location"],
  corrode: ["Corrode an item", "name", "item", "amount", "location"],
  restore: ["Restore an item", "name", "item", "location"],
  rest: ["Rest for days", "amount"],
  plan: ["Find each side's plan anew"],
  add: ["Add fighters", "sheet"],
  flee: ["Let somebody flee", "name"],
  remove: ["Remove a fighter", "name"],
  end: ["End the fight"],
};

/**
 * Returns a newcomer whom this very fight would take.
 * @param {Fight} fight
 */
function sampleSheet({ map, fighters, rules }) {
  const required = systemNamed(rules).fighter.filter((key) => key.required).map((key) => `${key.name}: 10`);
  const last = fighters[fighters.length - 1];
  const cells = map?.rows.flatMap((row, y) => [...row].map((_, x) => [x, y])) ?? [];
  const free = cells.findLast((cell) => map && !isWall(map, cell) && !holder(fighters, cell));
  const names = fighters.map((f) => f.name);
  const name = ["Newcomer", ...names.map((_, i) => `Newcomer (${i + 2})`)].find((other) => !names.includes(other));
  const keys = [
    `name: ${name}`, `side: ${JSON.stringify(last.side)}`, ...required, free && `position: [${free.join(", ")}]`,
  ];
  return `fighters:\n  - ${keys.filter(Boolean).join("\n    ")}\n`;
}

/**
 * Returns the fighters' names, and then those that stand for several: a side, or "Bandit" for all the bandits.
 * @param {Fight} fight
 * @returns {Option[]}
 */
function withGroups({ fighters }) {
  const names = fighters.map((f) => f.name);
  const shared = fighters.flatMap((f) => [groupOf(f.name), f.side]);
  const groups = new Set(shared.filter((name) => !names.includes(name)));
  return [...names, ...[...groups].map((group) => /** @type {Option} */ ([group, `all: ${group}`]))];
}

/**
 * Returns the key and the value that a request has for a field.
 * @param {string} verb
 * @param {{key: string, value: string}} field
 */
function requestEntry(verb, { key, value }) {
  if (["amount", "rounds", "against"].includes(key) && /^-?\d+$/.test(value.trim())) return [key, Number(value)];
  if (key === "targets") return [key, value.split("\n")];
  if (key === "tags") return [key, value.split(",").map((tag) => tag.trim()).filter(Boolean)];
  if (key === "half") return [key, true];
  return [key === "amount" && (verb === "damage" || verb === "heal") ? "dice" : key, value];
}

/**
 * Returns the field for a key, or undefined if the system has no such thing.
 * @param {Scene} scene
 * @param {string} verb
 * @param {string} key
 * @returns {Field | undefined}
 */
function fieldFor({ view, verbs, marks, saves = [] }, verb, key) {
  const names = view.fighters.map((f) => f.name);
  const locations = view.fighters[0].locations?.map((location) => location.name);
  switch (key) {
    case "name":
      return { label: "Who", options: ["damage", "heal", "mark"].includes(verb) ? withGroups(view) : names };
    case "amount":
      if (verb === "mark") return { label: "To (0 lifts it)", text: "1" };
      return { label: verb === "damage" || verb === "heal" ? "Points or dice" : "How much" };
    case "left":
      return { label: "Hit points" };
    case "mark": {
      const options = marks.map((mark) => /** @type {Option} */ ([mark, words(mark)]));
      if (verb === "save") return { label: "Condition on a failure", options: [["", "none"], ...options] };
      return { label: "Condition", options };
    }
    case "targets":
      return { label: "Who", options: withGroups({ ...view, fighters: view.fighters.filter(isThere) }), several: true };
    case "save":
      return { label: "Save", options: saves.map((save) => [save, capital(save)]) };
    case "against":
      return { label: "Must reach" };
    case "damage":
      return { label: "Damage", hint: "6d6", optional: true };
    case "half":
      return { label: "On a pass", options: [["", "no damage"], ["half", "half damage"]] };
    case "tags":
      return { label: "Kind", hint: "fire", optional: true };
    case "item":
      return { label: "Item", options: ["weapon", "shield", "armor"] };
    case "location":
      return locations && { label: "Where", options: [["", "no location"], ...locations] };
    case "ability":
      return verbs.includes("rest") ? { label: "To", options: [["", "hit points"], "str", "dex", "con"] } : undefined;
    case "set":
      return { label: "Change", sample: `${names[0]}.hp+=5` };
    case "rounds":
      return { label: "For rounds", optional: true };
    case "to":
      return { label: view.map ? "To a cell, or a foe" : "Towards", sample: view.map ? "3,1" : names.at(-1) };
    default:
      return { label: "Their sheet", text: sampleSheet(view) };
  }
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Option[]} options
 */
function drawPicker(id, label, options) {
  const texts = new Map(options.map(partsOf));
  const all = [...texts.keys()];
  const picked = pickedIn(id, all);
  const toggle = (/** @type {string} */ name) => togglePicked(id, all, name);
  const control = namePicker(id, label, all, picked, toggle, (name) => texts.get(name) ?? name);
  return { value: picked.join("\n"), control };
}

/**
 * @param {string} id
 * @param {Field} field
 * @returns {{value: string, control: Child}}
 */
function drawField(id, { label, options, several, sample, hint, text = "", optional }) {
  if (options && several) return drawPicker(id, label, options);
  const keep = (/** @type {string} */ value) => state.drafts.set(id, value);
  if (options) {
    const values = options.map((option) => partsOf(option)[0]);
    const value = values.find((other) => other === state.drafts.get(id)) ?? values[0];
    return { value, control: labelled(label, select(options, value, keep, { id })) };
  }
  const value = state.drafts.get(id) ?? text;
  const isSheet = text.includes("\n");
  const control = input(value, keep, { id, placeholder: sample ?? hint, required: !optional, rows: isSheet && 7 });
  return { value, control: labelled(label, control, isSheet ? "whole" : sample ? "grow" : "short") };
}

/** @param {Scene} scene */
function toolsForm(scene) {
  const verbs = Object.keys(COMMANDS).filter((verb) => verb === "hp_left" || scene.verbs.includes(verb));
  const verb = state.drafts.get("fight-verb") ?? verbs[0];
  const fields = COMMANDS[verb].slice(1).flatMap((key) => {
    const field = fieldFor(scene, verb, key);
    return field ? [{ key, ...drawField(`fight-tool-${key}`, field) }] : [];
  });
  const body = Object.fromEntries(fields.filter(({ value }) => value.trim()).map((field) => requestEntry(verb, field)));
  const choose = (/** @type {string} */ chosen) => {
    state.drafts.set("fight-verb", chosen);
    for (const key of ["amount", "mark", "rounds", "tags"]) state.drafts.delete(`fight-tool-${key}`);
  };
  const use = () => {
    if (verb === "hp_left") return act("set", { set: [`${body.name}.hp_left=${body.left}`] });
    return act(verb, verb === "save" ? { ...body, ask_players: true } : body);
  };
  return form(() => isSecondClick("tool") || use(),
    labelled("What", select(verbs.map((name) => [name, COMMANDS[name][0]]), verb, choose, { id: "fight-verb" })),
    fields.map(({ control }) => control),
    h("button", { id: "tool-do" }, "Do it"));
}

/**
 * Opens the tool that sets a fighter's hit points.
 * @param {string} name
 */
export function askForHitPoints(name) {
  state.open.set("tools", true);
  state.drafts.set("fight-verb", "hp_left").set("fight-tool-name", name).delete("fight-tool-left");
  reveal("fight-tool-left", "center");
}

/** @param {Scene} scene */
export const toolsPanel = (scene) => fold("tools", "Game master's tools", () => toolsForm(scene), { class: "card" });
