/** @import { Fortune, Outcome } from "../types.js" */
import { h, table } from "../dom.js";
import { capital, words } from "../labels.js";
import { groupOf } from "../sheet.js";
import { lead, notesOf } from "./answer.js";
import { bars, binned, likely } from "./bars.js";
import { grouped, hue, markOf, meter, percent, rangeOf } from "./figures.js";

/** @param {Outcome} outcome */
export function methodOf({ method, states, trials, seed }) {
  if (method === "exact") {
    return `Exact, over ${grouped(states)} states, with open tactics played as well as they can be.`;
  }
  return `An estimate from ${grouped(trials)} fights with seed ${seed}, with 95% intervals.`;
}

/**
 * Draws who wins, and how that was found.
 * @param {Outcome} outcome
 */
export function drawChances(outcome) {
  const { draw } = outcome;
  const rows = outcome.sides.flatMap((side, i) => [
    h("span", {}, side.side),
    h("b", {}, markOf(outcome), percent(side.win), side.interval && h("small", {}, rangeOf(side.interval))),
    meter(side.win, hue(i)),
  ]);
  if (draw > 0) rows.push(h("span", {}, "Draw"), h("b", {}, markOf(outcome), percent(draw)), meter(draw));
  return [
    lead(outcome.summary), h("div", { class: "sides" }, rows), notesOf([...(outcome.notes ?? []), methodOf(outcome)]),
  ];
}

/**
 * The verdict in a line.
 * @param {Outcome} outcome
 */
export function difficultyOf(outcome) {
  const { difficulty = "", partial, sides: [{ side, win, any_dead: dead }] } = outcome;
  const chance = (/** @type {number} */ share) => markOf(outcome) + percent(share);
  return [
    h("span", { class: `verdict ${difficulty}` }, capital(difficulty), partial && "?"),
    h("span", { class: "grow" },
      h("span", {}, `${side} to win: ${chance(win)}`),
      dead !== undefined && h("span", {}, ` One of them dies: ${chance(dead)}`)),
  ];
}

/**
 * Says who of the first side falls, and who dies (A8).
 * @param {Outcome} outcome
 */
export function lossesOf({ fighters = [], sides: [first] }) {
  const rows = groupMeans(fighters.filter(({ side }) => side === first.side)).map(({ name, down, dead }) =>
    [name, `~${percent(down)}`, meter(down, hue(0)), `~${percent(dead)}`]);
  return rows.length > 0 &&
    h("div", { class: "losses" }, table("Who falls and who dies", [first.side, "falls", "", "dies"], rows));
}

/** @param {Outcome} outcome */
export const witsOf = ({ wits }) => wits && h("p", { id: "wits" }, wits.summary);

/** @param {Outcome} outcome */
export function drawFortunes(outcome) {
  const { fighters } = outcome;
  if (!fighters) return [];
  return [
    h("div", { class: "columns charts" }, roundsChart(outcome), fallenCharts(outcome, fighters)),
    h("h3", {}, "Who goes down"),
    fortuneTable(outcome, groupMeans(fighters)),
  ];
}

/** @param {Outcome} outcome */
function roundsChart(outcome) {
  const { distribution } = outcome.rounds;
  if (!distribution) return false;
  const [lo, hi] = likely(distribution, 0.002);
  return bars("round in which it ends", binned(distribution, lo, hi), { kind: "hue2", mark: markOf(outcome) });
}

/**
 * @param {Outcome} outcome
 * @param {Fortune[]} fighters
 */
function fallenCharts(outcome, fighters) {
  return outcome.sides.map(({ side, fallen }, i) => {
    const size = fighters.filter((f) => f.side === side).length;
    if (!fallen || size < 2) return false;
    const caption = `${side} fallen, ~${fallen.mean.toFixed(1)} on average`;
    return bars(caption, binned(fallen.distribution, 0, size), { kind: hue(i), mark: markOf(outcome) });
  });
}

/**
 * Gives like fighters, whose names differ only in their number, one line with their means.
 * @param {Fortune[]} fighters
 * @returns {Fortune[]}
 */
function groupMeans(fighters) {
  const likeOf = (/** @type {Fortune} */ f) =>
    fighters.filter((other) => other.side === f.side && groupOf(other.name) === groupOf(f.name));
  return fighters.filter((f) => likeOf(f)[0] === f).map(likeOf).map((group) => {
    if (group.length === 1) return group[0];
    const mean = (/** @type {string} */ key) => group.reduce((sum, f) => sum + Object(f)[key], 0) / group.length;
    const figures = Object.entries(group[0]).map(([key, value]) =>
      [key, typeof value === "number" ? mean(key) : value]);
    return { ...Object.fromEntries(figures), name: `${groupOf(group[0].name)} × ${group.length}, each` };
  });
}

/**
 * @param {Outcome} outcome
 * @param {Fortune[]} fighters
 */
function fortuneTable(outcome, fighters) {
  const mishaps = /** @type {const} */ (["fled", "weapon_broken", "shield_broken"]);
  const extras = mishaps.filter((key) => fighters.some((f) => f[key] > 0));
  const rows = fighters.map((f) => [
    f.name,
    `~${percent(f.down)}`,
    meter(f.down, hue(outcome.sides.findIndex((s) => s.side === f.side))),
    `~${percent(f.dead)}`,
    `~${f.damage_dealt.toFixed(1)}`,
    `~${f.damage_taken.toFixed(1)}`,
    ...extras.map((key) => `~${percent(f[key])}`),
  ]);
  return table("Each fighter's fortunes",
    ["fighter", "down", "", "dead", "damage dealt", "damage taken", ...extras.map(words)], rows);
}
