// A comparison's chart, drawn to fit the screen: lines, sorted bars or a heat map.

/** @import { Compared as Comparison, Row } from "../types.js" */
import { classes, h, scroller } from "../dom.js";
import { state } from "../state.js";
import { hue, markOf, meter, percent, roughPercent, scaleKey, shade } from "./figures.js";

/** A second axis with more values than this is a heat map. */
const MOST_LINES = 6;

/**
 * @param {Comparison} c
 * @param {Row} row
 */
function figureOf(c, { figure, result }) {
  if (!("method" in result)) return figure.toFixed(2);
  if (c.metric === "rounds") return result.rounds.mean === null ? "–" : markOf(result) + figure.toFixed(1);
  return result.trials && result.trials <= 1000 ? roughPercent(figure) : markOf(result) + percent(figure);
}

/**
 * A fight that nobody wins has no length.
 * @param {Comparison} c
 */
const rowsWithFigures = (c) => c.rows.filter((row) => figureOf(c, row) !== "–");

/** Returns the index of the best row. There may be none, as where only luck parts them. @param {Comparison} c */
export const bestOf = (c) => (c.no_best ? -1 : c.best);

/** @param {Comparison} c */
const measureOf = (c) => ({
  damage: `Mean damage to ${c.subject}`,
  rounds: "Rounds in a fight that somebody wins",
  draw: "The chance of a draw",
  any_down: `${c.best_for}: chance that anybody falls`,
})[c.metric] ?? `${c.best_for}: chance to win, plus half of any draw`;

/**
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
export function drawChart(c, names) {
  if (rowsWithFigures(c).length === 0) return false;
  const hasLines = c.ordered[0] && c.axes[0].length > 2 && (c.axes[1]?.length ?? 1) <= MOST_LINES;
  const drawn = hasLines ? lines(c, names) : c.axes.length > 1 ? heatMap(c, names) : sortedBars(c);
  return h("figure", { class: "chart" }, h("figcaption", {}, measureOf(c)), drawn);
}

/**
 * Bars on a scale that shows their differences.
 * @param {{label: string, figure: number, text: string, best: boolean}[]} items
 */
export function rankedBars(items) {
  const figures = items.map((item) => item.figure);
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const share = (/** @type {number} */ figure) =>
    (most === least ? 1 : 0.08 + (0.92 * (figure - least)) / (most - least));
  return [
    h("div", { class: "ranked" }, items.flatMap(({ label, figure, text, best }) => [
      h("span", { class: best && "first" }, label), h("b", {}, text), meter(share(figure), best ? "hue0" : ""),
    ])),
    h("p", { class: "faint" }, "The bars run from the lowest figure to the highest, and not from zero."),
  ];
}

/** @param {Comparison} c */
function sortedBars(c) {
  const best = c.rows[c.best];
  const sign = c.rows.every((row) => row.figure >= best.figure) ? 1 : -1;
  const rows = rowsWithFigures(c).sort((a, b) => sign * (a.figure - b.figure)).slice(0, 100);
  const item = (/** @type {Row} */ row) =>
    ({ label: row.values[0], figure: row.figure, text: figureOf(c, row), best: row === c.rows[bestOf(c)] });
  return rankedBars(rows.map(item));
}

/**
 * Returns five or so round values that cover some figures.
 * @param {number[]} figures
 */
export function ticksOver(figures) {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const rough = Math.max(most - least, 0.04) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((n) => n * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(Math.ceil(most / step) - first, 1) + 1 }, (_, i) => (first + i) * step);
}

/**
 * Returns a height for each label, as near to the one that it wants as the others allow.
 * @param {number[]} wanted
 * @param {number} lowest
 */
function spreadOut(wanted, lowest) {
  const gap = 15;
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  let above = -Infinity;
  for (const [rank, i] of order.entries()) {
    heights[i] = Math.min(Math.max(wanted[i], above + gap), lowest - gap * (order.length - 1 - rank));
    above = heights[i];
  }
  return heights;
}

/**
 * @param {string} text
 * @param {number} most characters
 */
const clipped = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** @param {string} value */
const inWords = (value) => (value === "true" ? "on" : value === "false" ? "off" : value);

/**
 * Draws a line along the first axis. A second axis gives a line for each of its values, which stands at its end.
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
function lines(c, names) {
  const [width, height] = state.narrow ? [330, 250] : [720, 320];
  const labels = (c.axes[1] ?? [""]).map((value) => clipped(inWords(value), state.narrow ? 11 : 22));
  const longest = Math.max(...labels.map((label) => label.length));
  const [left, right, top, bottom] = [44, width - 6 - 8 * longest, 24, height - 42];
  const [values, rows] = [c.axes[0], rowsWithFigures(c)];
  const ticks = ticksOver(rows.map((row) => row.figure));
  const step = (right - left) / values.length;
  const x = (/** @type {number} */ i) => left + step * (i + 0.5);
  const y = (/** @type {number} */ figure) =>
    bottom - ((bottom - top) * (figure - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const at = (/** @type {Row} */ row) => ({ x: x(row.place[0]), y: y(row.figure) });
  const every = Math.ceil((8 * Math.max(...values.map((value) => value.length)) + 8) / step);
  const tickText = (/** @type {number} */ n) =>
    (["damage", "rounds"].includes(c.metric) ? String(+n.toFixed(2)) : `${Math.round(100 * n)}%`);
  const best = c.rows[bestOf(c)];
  const point = (/** @type {Row} */ row) => h("g", { class: row === best && "best" },
    h("title", {}, `${row.values.join(", ")}: ${figureOf(c, row)}`),
    (step >= 8 || row === best) && h("circle", { cx: at(row).x, cy: at(row).y, r: row === best ? 6 : 3.5 }),
    step >= 52 && labels.length === 1 && h("text", { x: at(row).x, y: at(row).y - 11 }, figureOf(c, row)));
  const series = labels.map((_, n) => rows.filter((row) => (row.place[1] ?? 0) === n));
  const ends = spreadOut(series.map((own) => y(own.at(-1)?.figure ?? ticks[0])), bottom);
  const line = (/** @type {Row[]} */ own, /** @type {number} */ n) => h("g", { class: `series ${hue(n)}` },
    h("polyline", { points: own.map((row) => `${at(row).x},${at(row).y}`).join(" ") }),
    own.map(point),
    labels[n] && h("text", { class: "name", x: right + 4, y: ends[n] + 4 }, labels[n]));
  return [
    names[1] && h("p", { class: "faint" }, `A line for each value of ${names[1]}.`),
    h("svg", { class: "line", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": c.summary.join(" ") },
      ticks.map((tick) => h("path", { class: "grid", d: `M${left} ${y(tick)}H${right}` })),
      ticks.map((tick) => h("text", { class: "tick", x: left - 6, y: y(tick) + 4 }, tickText(tick))),
      series.map(line),
      values.map((value, i) => i % every === 0 && h("text", { x: x(i), y: bottom + 18 }, value)),
      h("text", { x: width / 2, y: height - 4 }, clipped(names[0], Math.floor(width / 7)))),
  ];
}

/**
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
function heatMap(c, names) {
  const sorted = rowsWithFigures(c).sort((a, b) => a.figure - b.figure);
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  const [least, most] = [lowest.figure, highest.figure];
  const rowAt = new Map(sorted.map((row) => [row.place.join(), row]));
  const cell = (/** @type {Row | undefined} */ row) => {
    if (!row) return h("td", {}, "–");
    const colors = shade((row.figure - least) / (most - least || 1));
    return h("td", { class: classes("shaded", row === c.rows[bestOf(c)] && "first"), ...colors }, figureOf(c, row));
  };
  const [downwards, across] = c.axes;
  const head = h("tr", {}, h("td"), across.map((value) => h("th", { scope: "col" }, value)));
  const body = downwards.map((value, i) =>
    h("tr", {}, h("th", { scope: "row" }, value), across.map((_, j) => cell(rowAt.get(`${i},${j}`)))));
  return [
    h("p", { class: "faint" },
      `Downwards: ${names[0]}. Across: ${names[1]}.`, bestOf(c) >= 0 && " The best is framed."),
    scroller("Heat map", h("table", { class: "heat" }, h("thead", {}, head), h("tbody", {}, body))),
    scaleKey(figureOf(c, lowest), figureOf(c, highest)),
  ];
}
