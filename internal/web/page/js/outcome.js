/** @import { Decision, Fortune, Outcome, Plan } from "./types.js" */
import { h, svg, table } from "./dom.js";
import { bars, binned, hue, likely, meter, percent } from "./figures.js";

/**
 * Draws who wins, and how that was found.
 * @param {Outcome} outcome
 */
export function drawChances(outcome) {
  const rows = outcome.sides.flatMap((side, i) => [
    h("span", {}, side.side),
    h("b", {}, percent(side.win), side.interval && h("small", {}, side.interval.map(percent).join(" to "))),
    meter(side.win, hue(i)),
  ]);
  if (outcome.draw > 0) rows.push(h("span", {}, "Draw"), h("b", {}, percent(outcome.draw)), meter(outcome.draw));
  const method = outcome.method === "exact"
    ? `Exact, over ${outcome.states?.toLocaleString("en")} states, with open tactics played as well as they can be.`
    : `Simulated: ${outcome.trials?.toLocaleString("en")} trials with seed ${outcome.seed}, and 95% intervals.`;
  return [
    h("p", { class: "lead" }, outcome.summary),
    h("div", { class: "sides" }, rows),
    h("p", { class: "faint" }, [method, ...(outcome.notes ?? [])].join(" ")),
  ];
}

/** @param {Outcome} outcome */
export function drawOutcome(outcome) {
  const plans = (outcome.tactics ?? []).filter((plan) => plan.decisions.length).map(drawPlan);
  return [...drawChances(outcome), h("div", { class: "columns" }, plans), ...(outcome.fighters ? drawFortunes(outcome, outcome.fighters) : [])];
}

/**
 * @param {Outcome} outcome
 * @param {Fortune[]} fighters
 */
function drawFortunes(outcome, fighters) {
  const charts = [];
  if (outcome.rounds.distribution) {
    const [lo, hi] = likely(outcome.rounds.distribution, 0.002);
    charts.push(bars("round in which it ends", binned(outcome.rounds.distribution, lo, hi), { kind: "hue2" }));
  }
  for (const [i, { side, fallen }] of outcome.sides.entries()) {
    const size = fighters.filter((f) => f.side === side).length;
    if (fallen && size > 1) charts.push(bars(`${side} fallen, ${fallen.mean.toFixed(1)} on average`, binned(fallen.distribution, 0, size), { kind: hue(i) }));
  }
  const extras = /** @type {const} */ (["fled", "weapon_broken", "shield_broken"]).filter((key) => fighters.some((f) => f[key] > 0));
  const rows = fighters.map((f) => [
    f.name, percent(f.down), meter(f.down, hue(outcome.sides.findIndex((s) => s.side === f.side))),
    f.damage_dealt.toFixed(1), f.damage_taken.toFixed(1), ...extras.map((key) => percent(f[key])),
  ]);
  return [
    h("div", { class: "columns charts" }, charts),
    h("h3", {}, "Who goes down"),
    table("Each fighter's fortunes", ["fighter", "down", "", "damage dealt", "damage taken", ...extras.map((key) => key.replace("_", " "))], rows),
  ];
}

/** @param {Plan} plan */
function drawPlan(plan) {
  const decisions = plan.decisions.map((d) => h("div", {},
    h("h4", {}, d.about),
    h("p", {}, [...(d.map ? [`Open with ${d.opening}.`] : []), ...d.advice].join(" ")),
    d.map && tacticsMap(plan, d, d.map)));
  const habits = plan.habits?.map((habit) => [habit.habit, percent(habit.win), habit.cost ? `${(100 * habit.cost).toFixed(1)} points` : "nothing"]);
  return h("div", { class: "stack tight plan" },
    h("h3", {}, `Best play for ${plan.fighter}`), decisions, habits && table(`Habits of ${plan.fighter}`, ["habit", "wins", "costs"], habits));
}

/**
 * Draws the best choice for each pair of hit points, as its number or first letter.
 * @param {Plan} plan
 * @param {Decision} d
 * @param {number[][]} map
 */
function tacticsMap(plan, d, map) {
  const [size, left, choices] = [14, 34, d.choices ?? []];
  const symbols = choices.map((choice) => choice.match(/\d+$/)?.[0] ?? choice[0]);
  const [width, height] = [d.foe_hp.length * size, d.own_hp.length * size];
  const x = (/** @type {number} */ j) => left + (j + 0.5) * size;
  const y = (/** @type {number} */ i) => height - (i + 0.5) * size;
  const everyOther = (/** @type {number[]} */ all) => [...all.entries()].filter(([i]) => (all.length - i) % 2);
  const cells = map.flatMap((row, i) => row.map((choice, j) => svg("g", { class: hue(choice) },
    svg("title", {}, `At ${d.own_hp[i]} against ${d.foe_hp[j]}: ${choices[choice]}`),
    svg("rect", { x: x(j) - 6.5, y: y(i) - 6.5, width: 13, height: 13, rx: 2 }),
    svg("text", { x: x(j), y: y(i) + 3 }, symbols[choice]))));
  const key = choices.flatMap((choice, i) => (/\d$/.test(choice) ? [] : [`${symbols[i]} = ${choice}`]));
  return h("div", {},
    svg("svg", { class: "tactics", viewBox: `0 0 ${left + 20 * size} ${height + 30}`, role: "img", "aria-label": `A map of the best ${d.about}, as the text describes it` },
      cells,
      everyOther(d.own_hp).map(([i, hp]) => svg("text", { x: left - 10, y: y(i) + 3 }, String(hp))),
      everyOther(d.foe_hp).map(([j, hp]) => svg("text", { x: x(j), y: height + 11 }, String(hp))),
      svg("text", { x: left + Math.max(width, 100) / 2, y: height + 25 }, `${plan.foe}'s hit points`),
      svg("text", { transform: `translate(8 ${Math.max(height, 70) / 2}) rotate(-90)` }, "own hit points")),
    key.length > 0 && h("p", { class: "faint" }, key.join(", ")));
}
