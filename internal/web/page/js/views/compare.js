// How an answer moves as one or two things in the sheet are varied.

/** @import { Body } from "../api.js" */
/** @import { Option } from "../dom.js" */
/** @import { Compared as Comparison, Odds, Outcome, Row } from "../types.js" */
/** @import { Target } from "./axes.js" */
import { answerTo, narrowing } from "../answers.js";
import { card, fold, h, labelled, table } from "../dom.js";
import { countOf, downloadButton, fewestTrials, framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { bestOf, drawChart } from "../parts/chart.js";
import { markOf, percent } from "../parts/figures.js";
import { foesBox, foesSheet, settingSelect, trialsControl } from "../parts/settings.js";
import { isDuel, sheetBody } from "../sheet.js";
import { remember, setting } from "../state.js";
import { axisFields, dropStaleAxis, linkedAxisOf, linksFor, nameOfAxis, propose, targets } from "./axes.js";

/** @typedef {[name: string, read: (row: Row) => string]} Column */

const MOST_ROWS = 400;
/** Where no number of trials is asked for, the first estimates are those for this many. */
const USUAL_TRIALS = 1000;

/** @type {Option[]} */
const METRICS = [
  ["", "the chance to win"],
  ["rounds", "how long a fight takes"],
  ["any_down", "the chance that anybody falls"],
  ["draw", "the chance of a draw"],
  ["damage", "one attack's mean damage"],
];

/** @param {Row} row of a comparison of damage */
const oddsOf = (row) => /** @type {Odds} */ (row.result);

/** @param {Row} row of a comparison of chances */
const outcomeOf = (row) => /** @type {Outcome} */ (row.result);

/**
 * @param {Comparison} c
 * @returns {Column[]}
 */
function columnsOf(c) {
  const chance = (/** @type {Row} */ row, /** @type {number} */ figure) => markOf(outcomeOf(row)) + percent(figure);
  const rounds = (/** @type {Outcome} */ outcome) =>
    (outcome.rounds.mean === null ? "–" : markOf(outcome) + outcome.rounds.mean.toFixed(1));
  /** @type {Column[]} */
  const columns = [];
  if (c.metric === "damage") {
    columns.push(["best defense", (row) => oddsOf(row).best], ["mean damage", (row) => row.figure.toFixed(2)]);
  } else {
    for (const [i, { side }] of outcomeOf(c.rows[0]).sides.entries()) {
      columns.push([`${side} wins`, (row) => chance(row, outcomeOf(row).sides[i]?.win ?? 0)]);
    }
    columns.push(["draws", (row) => chance(row, outcomeOf(row).draw)]);
    columns.push(["rounds", (row) => rounds(outcomeOf(row))]);
  }
  if (c.metric === "any_down") columns.push([`any of ${c.best_for} falls`, (row) => chance(row, row.figure)]);
  const difficulty = (/** @type {Row} */ row) => row.difficulty ?? "";
  if (c.rows.some(difficulty)) columns.push([`difficulty for ${c.best_for}`, difficulty]);
  for (const key of /** @type {const} */ (["price", "weight"])) {
    if (c.rows.some((row) => key in row)) columns.push([key, (row) => String(row[key] ?? "–")]);
  }
  return columns;
}

/**
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
function rowsFold(c, names) {
  const columns = columnsOf(c);
  const rows = () => c.rows.slice(0, MOST_ROWS).map((row) => [...row.values, ...columns.map(([, read]) => read(row))]);
  const content = () => table("Rows", [...names, ...columns.map(([name]) => name)], rows(), { best: bestOf(c) });
  const summary = c.rows.length > MOST_ROWS ? `The first ${MOST_ROWS} rows; the CSV has all` : "All rows";
  return fold("rows", summary, content, { open: c.rows.length <= 30 });
}

/**
 * @param {Comparison} c
 * @param {Target[]} all
 * @param {number} trials how many were asked for, or 0
 */
function drawComparison(c, all, trials) {
  const names = c.vary.map((path) => nameOfAxis(all, path));
  const [first, ...rest] = c.summary;
  return [
    lead(first),
    rest.length > 0 && h("p", {}, rest.join(" ")),
    countOf(fewestTrials(c.rows.map(outcomeOf)), trials, trials ? "fights each" : "fights each, or more"),
    drawChart(c, names),
    notesOf(c.notes),
    rowsFold(c, names),
  ];
}

/** @param {Target[]} all */
function chooseDefaultAxes(all) {
  dropStaleAxis("vary1", all);
  dropStaleAxis("vary2", all.filter((target) => target.path !== setting("vary1")));
  if (setting("vary1")) return;
  const lastGiven = (/** @type {string} */ name) => all.findLast(({ key, value }) => key?.name === name && value);
  const variant = all.find(({ path }) => path === "variant");
  const first = variant ?? lastGiven("count") ?? lastGiven("shield") ?? lastGiven("hp");
  remember("vary1", (first ?? all[0])?.path);
  remember("values1", propose(first ?? all[0]));
}

/**
 * Returns the fields of one axis. Other paths can be linked to it, and then take the same values.
 * @param {string} label
 * @param {number} n which axis it is
 * @param {Target[]} all
 * @param {string} [nothing] the entry for no axis
 */
function linkableFields(label, n, all, nothing) {
  const links = setting(`vary${n}`) ? linksFor(all, setting(`vary${n}`)) : [];
  const isStale = !links.some(([paths]) => paths === setting(`with${n}`));
  if (sheetBody() && isStale) remember(`with${n}`, "");
  const menu = () => labelled("The same values for", settingSelect(`with${n}`, [["", "nothing else"], ...links]));
  return [
    axisFields(label, `vary${n}`, `values${n}`, all, nothing),
    links.length > 0 && fold(`link${n}`, "Move more with it", menu, { open: Boolean(setting(`with${n}`)) }),
  ];
}

/**
 * @param {Body} body
 * @param {number} trials 0 lets the engine give each row what it needs
 */
function stepsOf(body, trials) {
  const { steps, isFinal } = narrowing(body, trials || USUAL_TRIALS);
  // A duel's time goes into solving it, however few the trials.
  const earlier = isDuel() ? [{ ...steps[0], rough: true }] : steps.slice(0, -1);
  return { steps: [...earlier, { ...body, trials: trials || undefined, seed: 1 }], isFinal };
}

export function compareView() {
  const [sheet, all] = [sheetBody(), targets()];
  if (sheet) chooseDefaultAxes(all);
  const { trials, menu } = trialsControl("row-trials");
  const foes = foesSheet(); // they are the second axis
  const first = linkableFields("Vary", 1, all);
  const second = !foes && linkableFields("And", 2, all.filter(({ path }) => path !== setting("vary1")), "nothing else");
  const vary = (foes ? [1] : [1, 2]).map((n) => linkedAxisOf(`vary${n}`, `values${n}`, `with${n}`)).filter(Boolean);
  const body = { ...sheet, vary, foes, metric: setting("metric"), files: true };
  const answer = answerTo("compare", sheet && { route: "POST compare", ...stepsOf(body, trials), delay: 250 });
  const files = (/** @type {Comparison} */ c) => h("div", { class: "row actions" },
    downloadButton(answer, "comparison.csv", c.csv), downloadButton(answer, "comparison.svg", c.svg));
  return [
    sheetTrouble(),
    card("comparison", "What does a change do?",
      h("div", { class: "stack tight" }, first),
      second && h("div", { class: "stack tight" }, second),
      h("div", { class: "halves" },
        labelled("Show", settingSelect("metric", METRICS)), setting("metric") !== "damage" && menu),
      framed(answer, (c) => [...drawComparison(c, all, trials), files(c)]),
      fold("compare-foes", "Against several foes", foesBox, { open: Boolean(foes) })),
  ];
}
