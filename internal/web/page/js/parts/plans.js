// Each side's battle plan (G11): in words, drawn on the map, and put into the sheet.

/** @import { Answer } from "../answers.js" */
/** @import { Children } from "../dom.js" */
/** @import { Alternative, Outcome, Placed, SidePlan } from "../types.js" */
/** @import { Keys, Value } from "../values.js" */
import { button, h, onceButton, reveal } from "../dom.js";
import {
  editSheet, entries, entryOf, giveOrders, groupOf, nameOf, refusalNotice, sideOf, sides, undo,
} from "../sheet.js";
import { draft, state } from "../state.js";
import { asKeys } from "../values.js";
import { cellsOf } from "./board.js";
import { hue, roughPercent } from "./figures.js";

/** @typedef {(cell: number[]) => number[]} CenterOf */
/** @typedef {Pick<Alternative, "words" | "tactics" | "score"> & {any_down?: number}} Choice */
/**
 * How a side fared before the user tried a cell to hold, and the sheet that came of the try.
 * @typedef {{side: string, before: Choice, sheet: string}} Tried
 */

/** Begins the name of the map's tool that has a fighter hold a cell. No fighter's name has a line break. */
export const HOLD = "\n";

/**
 * Returns a ground tactic as a cell or a word. Of several lines it is the last, which holds if no other does.
 * @param {Value} tactic
 * @returns {number[] | string}
 */
function groundOf(tactic) {
  const last = Array.isArray(tactic) ? tactic.at(-1) : tactic;
  if (last && typeof last === "object") return groundOf(asKeys(last).use);
  const cell = String(tactic).match(/^\D*(\d+)\D+(\d+)\D*$/);
  return cell ? [Number(cell[1]), Number(cell[2])] : String(last ?? "");
}

/** @param {number} index of an entry */
const writtenTactics = (index) => asKeys((state.sheet.seen.given?.[index]?.included ?? entries()[index])?.tactics);

/**
 * Returns a side's plan and its alternatives.
 * @param {Outcome} outcome
 * @param {SidePlan} plan
 * @returns {Choice[]}
 */
const choicesOf = (outcome, plan) =>
  [{ ...plan, any_down: outcome.sides.find(({ side }) => side === plan.side)?.any_down }, ...plan.instead];

/**
 * @param {Outcome} outcome
 * @param {SidePlan} plan
 */
function chosenOf(outcome, plan) {
  const choices = choicesOf(outcome, plan);
  return choices.find(({ words }) => words === draft(`key.plan ${plan.side}`)) ?? choices[0];
}

/**
 * Returns a fighter's tactics: the sheet's, and those of the plan that is shown.
 * @param {Answer<Outcome>} answer
 * @param {Placed} fighter
 * @returns {Keys}
 */
function tacticsOf({ value, old }, { name, side }) {
  const plan = old ? undefined : value?.plans?.find((other) => other.side === side);
  const orders = new Map(Object.entries(value && plan ? chosenOf(value, plan).tactics : {}));
  return { ...writtenTactics(entryOf(name)), ...(orders.get(name) ?? orders.get(groupOf(name))) };
}

/**
 * Draws an arrow from a point towards another, between two distances from the first.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} start
 * @param {number} end
 */
function arrow([x, y], [toX, toY], start, end) {
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const d = `M${start} 0H${end}m-6 -5l6 5l-6 5`;
  return h("path", { d, transform: `translate(${x} ${y}) rotate(${degrees.toFixed(1)})` });
}

/**
 * @param {Placed} fighter
 * @param {Keys} tactics
 * @param {Placed[]} foes
 * @param {CenterOf} centerOf
 */
function drawOrders(fighter, tactics, foes, centerOf) {
  const middle = (/** @type {Placed} */ f) => [0, 1].map((axis) =>
    cellsOf(f).reduce((sum, cell) => sum + centerOf(cell)[axis], 0) / cellsOf(f).length);
  const [ground, here] = [groundOf(tactics.ground), middle(fighter)];
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - here[0], y - here[1]);
  const edge = 16 * Math.sqrt(cellsOf(fighter).length);
  const post = (/** @type {number[]} */ [cx, cy], /** @type {number} */ r) => h("circle", { cx, cy, r, class: "post" });
  if (ground === "hold" || String(ground) === String(fighter.position)) return post(here, edge + 3);
  if (Array.isArray(ground)) {
    const there = centerOf(ground);
    return [arrow(here, there, edge, away(there) - 10), post(there, 19)];
  }
  const named = foes.filter(({ name }) => [name, groupOf(name)].includes(String(tactics.target)));
  const [foe] = (named.length > 0 ? named : foes).map(middle).sort((a, b) => away(a) - away(b));
  if (!foe) return false;
  if (ground === "keep away") return arrow(foe, here, away(foe) + edge, away(foe) + edge + 18);
  return ground.startsWith("advance") && arrow(here, foe, edge, edge + 18);
}

/**
 * Returns what draws everybody's orders over the map.
 * @param {Answer<Outcome>} answer
 * @returns {(centerOf: CenterOf) => Children}
 */
export const plansOnMap = (answer) => (centerOf) => {
  const placed = (state.sheet.seen.fighters ?? []).filter(({ position }) => position);
  const order = [...new Set(placed.map(({ side }) => side))];
  return placed.map((fighter) => {
    const props = { key: fighter.name, class: `orders ${hue(order.indexOf(fighter.side))}`, "data-name": fighter.name };
    const foes = placed.filter(({ side }) => side !== fighter.side);
    return h("g", props, drawOrders(fighter, tacticsOf(answer, fighter), foes, centerOf));
  });
};

/**
 * Has a fighter hold a cell, and notes how their side fared before.
 * @param {Answer<Outcome>} answer
 * @param {string} name
 * @param {number[]} cell
 */
export function tryCell({ value, old }, name, cell) {
  const side = sideOf(entryOf(name));
  const plan = old ? undefined : value?.plans?.find((other) => other.side === side);
  const earlier = state.tried?.sheet === state.sheet.text && state.tried.side === side ? state.tried.before : undefined;
  const before = earlier ?? (value && plan && choicesOf(value, plan)[0]);
  giveOrders({ [name]: { ground: cell.map(String) } }, {
    made: ({ sheet }) => (state.tried = before && { side, before, sheet }),
  });
}

/**
 * @param {string} side
 * @param {Choice} choice
 */
function putIntoSheet(side, { tactics }) {
  giveOrders(tactics, {
    made: () => (state.done = { text: `The plan for ${side} is in the sheet, under each fighter's tactics.`, undo }),
    refused: refusalNotice("The plan is not in the sheet"),
  });
}

/** @param {Choice} choice */
const figuresOf = ({ score, any_down: down }) =>
  `scores ${roughPercent(score)}${down === undefined ? "" : `, and one of them falls in ${roughPercent(down)}`}`;

/**
 * Says what ground the sheet itself gives a side, which no plan overrules.
 * @param {string} side
 */
function standingOrders(side) {
  const ordered = () => [...entries().keys()].filter((i) => sideOf(i) === side && asKeys(entries()[i].tactics).ground);
  const drop = () => editSheet(() => ordered().map((i) => ({ path: ["fighters", String(i), "tactics", "ground"] })));
  const worded = ordered().map((i) => {
    const ground = groundOf(writtenTactics(i).ground);
    return `${nameOf(entries()[i], i)}: ${Array.isArray(ground) ? `hold [${ground.join(", ")}]` : ground}`;
  });
  const { tried } = state;
  return worded.length > 0 && h("p", { class: "faint standing" },
    `In the sheet, ${worded.join("; ")}. `,
    tried?.side === side && tried.sheet === state.sheet.text && `Without your cell, it ${figuresOf(tried.before)}. `,
    button("Leave the ground to the plan", drop, { class: "plain" }));
}

/**
 * Selects, for the map's tool, the first of a side who holds a cell, or else its first fighter.
 * @param {Answer<Outcome>} answer
 * @param {string} side
 */
function pickHolder(answer, side) {
  const members = (state.sheet.seen.fighters ?? []).filter((f) => f.side === side);
  const holder = members.find((f) => Array.isArray(groundOf(tacticsOf(answer, f).ground))) ?? members[0];
  const index = entryOf(holder?.name ?? "");
  if (index >= 0) state.drafts.set("ground-tool", HOLD + nameOf(entries()[index], index));
  reveal("board");
}

/**
 * @param {Answer<Outcome>} answer
 * @param {string} side
 * @param {number} place
 */
function sidePlans(answer, side, place) {
  const { value: outcome, old } = answer;
  const plan = outcome?.plans?.find((other) => other.side === side);
  const [choices, chosen] = outcome && plan ? [choicesOf(outcome, plan), chosenOf(outcome, plan)] : [[], undefined];
  const option = (/** @type {Choice} */ choice) => {
    const onclick = () => state.drafts.set(`key.plan ${side}`, choice.words);
    const props = { type: "radio", name: `plan-${place}`, checked: choice.words === chosen?.words, onclick };
    const text = h("span", {}, choice.words, h("small", { class: "faint" }, `It ${figuresOf(choice)}.`));
    return choices.length > 1 ? h("label", { class: "check" }, h("input", props), text) : h("p", {}, text);
  };
  const canPut = chosen && Object.keys(chosen.tactics).length > 0;
  const standing = standingOrders(side);
  const isDull = !plan && !old && outcome?.plans;
  return (plan || standing || isDull) && h("div", { class: `plan stack tight ${hue(place)}`, id: `plan-${place}` },
    h("h3", {}, h("i", { class: "dot" }), `Plan for ${side}`, old && h("span", { class: "chip" }, "Old result")),
    h("div", { role: "group", "aria-label": `Plans for ${side}` }, choices.map(option)),
    isDull && h("p", {}, "Their wits are dull, so they make no plan."),
    standing,
    h("div", { class: "row actions" },
      canPut && onceButton("Put into the sheet", () => putIntoSheet(side, chosen), { class: "put", disabled: old }),
      state.sheet.seen.map && button("Try another cell", () => pickHolder(answer, side), { class: "try" })));
}

/** @param {Answer<Outcome>} answer */
export function planList(answer) {
  const plans = sides().map((side, place) => sidePlans(answer, side, place)).filter(Boolean);
  return plans.length > 0 && h("div", { id: "plans", class: "columns" }, plans);
}
