// Best play in a duel: in words, and as a map over both fighters' hit points.

/** @import { Decision, Plan } from "../types.js" */
import { h, table } from "../dom.js";
import { labelOf } from "../labels.js";
import { sheetSystem } from "../sheet.js";
import { hue, percent, points, scaleKey, shade } from "./figures.js";

/**
 * The advice is left to the card, where there is one.
 * @param {Plan} plan
 */
export function drawPlan(plan) {
  const shown = plan.decisions.filter((d) => d.map || !plan.card);
  if (shown.length === 0 && !plan.habits) return false;
  const decisions = shown.map((d) => h("div", {},
    h("h4", {}, labelOf(sheetSystem().name, d.about)),
    h("p", {}, d.map && `Open with ${d.opening}. `, !plan.card && d.advice.join(" ")),
    d.map && tacticsMap(plan, d, d.map)));
  const hasDraws = plan.habits?.some(({ win, score }) => percent(win) !== percent(score));
  const habits = plan.habits?.map(({ habit, win, score, cost }) =>
    [habit, percent(win), ...(hasDraws ? [percent(score)] : []), cost < 0.0005 ? "nothing" : points(cost)]);
  const header = ["habit", "wins", ...(hasDraws ? ["score"] : []), "costs"];
  return h("div", { class: "stack tight plan" },
    h("h3", {}, `Best play for ${plan.fighter}`),
    decisions,
    habits && table(`Habits of ${plan.fighter}`, header, habits));
}

/**
 * Returns the look of each choice, and its key. Numbers share one scale, and words get a hue and a letter each.
 * @param {string[]} choices
 */
function paletteOf(choices) {
  const numbers = choices.map((choice) => Number(choice.match(/\d+$/)?.[0]));
  if (numbers.every((n) => n >= 0)) {
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const looks = numbers.map((n) =>
      ({ symbol: String(n), props: { class: "shaded", ...shade((n - least) / (most - least || 1)) } }));
    return { looks, key: scaleKey(choices[numbers.indexOf(least)], choices[numbers.indexOf(most)]) };
  }
  const letters = choices.map((choice) => choice[0]);
  const symbolOf = (/** @type {number} */ i) => (letters.indexOf(letters[i]) === i ? letters[i] : String(i + 1));
  const looks = choices.map((_, i) => ({ symbol: symbolOf(i), props: { class: hue(i) } }));
  const items = choices.map((choice, i) => h("span", {}, h("i", { class: `swatch ${hue(i)}` }, symbolOf(i)), choice));
  return { looks, key: h("p", { class: "key" }, items) };
}

const [CELL, LEFT] = [14, 36];

/**
 * Draws the best choice for each pair of hit points.
 * @param {Plan} plan
 * @param {Decision} d
 * @param {number[][]} map
 */
function tacticsMap(plan, d, map) {
  const { choices = [], own_hp: ownHP = [], foe_hp: foeHP = [] } = d;
  const { looks, key } = paletteOf(choices);
  const [width, height] = [foeHP.length * CELL, ownHP.length * CELL];
  const x = (/** @type {number} */ column) => LEFT + (column + 0.5) * CELL;
  const y = (/** @type {number} */ row) => height - (row + 0.5) * CELL;
  const everyOther = (/** @type {number[]} */ all) => [...all.entries()].filter(([i]) => (all.length - i) % 2);
  const cells = map.flatMap((row, i) => row.map((choice, j) => h("g", looks[choice]?.props,
    h("title", {}, `At ${ownHP[i]} against ${foeHP[j]}: ${choices[choice]}`),
    h("rect", { x: x(j) - 6.5, y: y(i) - 6.5, width: 13, height: 13, rx: 2 }),
    h("text", { x: x(j), y: y(i) + 3 }, looks[choice]?.symbol))));
  const frame = {
    class: "tactics", viewBox: `0 0 ${LEFT + 20 * CELL} ${height + 30}`,
    role: "img", "aria-label": `A map of the best ${d.about}, as the text describes it`,
  };
  return h("div", {},
    h("svg", frame,
      cells,
      everyOther(ownHP).map(([i, hp]) => h("text", { x: LEFT - 11, y: y(i) + 3 }, String(hp))),
      everyOther(foeHP).map(([j, hp]) => h("text", { x: x(j), y: height + 11 }, String(hp))),
      h("text", { x: LEFT + Math.max(width, 100) / 2, y: height + 25 }, `${plan.foe}'s hit points`),
      h("text", { transform: `translate(8 ${Math.max(height, 70) / 2}) rotate(-90)` }, "own hit points")),
    key);
}
