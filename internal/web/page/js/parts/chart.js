// A comparison's chart, drawn to fit the screen: a line, sorted bars or a heat map.

/** @import { Compared as Comparison, Row } from "../types.js" */
import { classes, h, scroller } from "../dom.js";
import { state } from "../state.js";
import { markOf, meter, percent, roughPercent, scaleKey, shade } from "./figures.js";

/** @param {Row} row */
function figureOf({ figure, result }) {
  if (!("method" in result)) return figure.toFixed(2);
  return result.trials && result.trials <= 1000 ? roughPercent(figure) : markOf(result) + percent(figure);
}

/** Returns the index of the best row. There may be none, as where only luck parts them. @param {Comparison} c */
export const bestOf = (c) => (c.no_best ? -1 : c.best);

/** @param {Comparison} c */
export const measureOf = (c) =>
  c.metric === "damage" ? `Mean damage to ${c.subject}` : `${c.best_for}: chance to win, plus half of any draw`;

/**
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
export function drawChart(c, names) {
  const isLine = c.ordered[0] && c.rows.length > 2;
  const drawn = c.axes.length > 1 ? heatMap(c, names) : isLine ? line(c, names[0]) : sortedBars(c);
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
  const rows = c.rows.toSorted((a, b) => sign * (a.figure - b.figure)).slice(0, 100);
  const item = (/** @type {Row} */ row) =>
    ({ label: row.values[0], figure: row.figure, text: figureOf(row), best: row === c.rows[bestOf(c)] });
  return rankedBars(rows.map(item));
}

/**
 * Returns five or so round values that cover some figures.
 * @param {number[]} figures
 */
function ticksOver(figures) {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const rough = Math.max(most - least, 0.04) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((n) => n * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(Math.ceil(most / step) - first, 1) + 1 }, (_, i) => (first + i) * step);
}

/**
 * @param {Comparison} c
 * @param {string} name of the axis
 */
function line(c, name) {
  const [width, height] = state.narrow ? [330, 250] : [720, 320];
  const [left, top, bottom] = [44, 24, height - 42];
  const [values, ticks] = [c.axes[0], ticksOver(c.rows.map((row) => row.figure))];
  const step = (width - left - 6) / values.length;
  const x = (/** @type {number} */ i) => left + step * (i + 0.5);
  const y = (/** @type {number} */ figure) =>
    bottom - ((bottom - top) * (figure - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const at = (/** @type {Row} */ row) => ({ x: x(row.place[0]), y: y(row.figure) });
  const every = Math.ceil((8 * Math.max(...values.map((value) => value.length)) + 8) / step);
  const tickText = (/** @type {number} */ n) =>
    (c.metric === "damage" ? String(+n.toFixed(2)) : `${Math.round(100 * n)}%`);
  const point = (/** @type {Row} */ row, /** @type {number} */ i) => h("g", { class: i === bestOf(c) && "best" },
    h("title", {}, `${row.values[0]}: ${figureOf(row)}`),
    (step >= 8 || i === bestOf(c)) && h("circle", { cx: at(row).x, cy: at(row).y, r: i === bestOf(c) ? 6 : 3.5 }),
    step >= 52 && h("text", { x: at(row).x, y: at(row).y - 11 }, figureOf(row)));
  return h("svg", { class: "line", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": c.summary.join(" ") },
    ticks.map((tick) => h("path", { class: "grid", d: `M${left} ${y(tick)}H${width}` })),
    ticks.map((tick) => h("text", { class: "tick", x: left - 6, y: y(tick) + 4 }, tickText(tick))),
    h("polyline", { points: c.rows.map((row) => `${at(row).x},${at(row).y}`).join(" ") }),
    c.rows.map(point),
    values.map((value, i) => i % every === 0 && h("text", { x: x(i), y: bottom + 18 }, value)),
    h("text", { x: (left + width) / 2, y: height - 4 }, name));
}

/**
 * @param {Comparison} c
 * @param {string[]} names of the axes
 */
function heatMap(c, names) {
  const sorted = c.rows.toSorted((a, b) => a.figure - b.figure);
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  const [least, most] = [lowest.figure, highest.figure];
  const rowAt = new Map(c.rows.map((row) => [row.place.join(), row]));
  const cell = (/** @type {Row | undefined} */ row) => {
    if (!row) return h("td", {}, "–");
    const colors = shade((row.figure - least) / (most - least || 1));
    return h("td", { class: classes("shaded", row === c.rows[bestOf(c)] && "first"), ...colors }, figureOf(row));
  };
  const [downwards, across] = c.axes;
  const head = h("tr", {}, h("td"), across.map((value) => h("th", { scope: "col" }, value)));
  const body = downwards.map((value, i) =>
    h("tr", {}, h("th", { scope: "row" }, value), across.map((_, j) => cell(rowAt.get(`${i},${j}`)))));
  return [
    h("p", { class: "faint" },
      `Downwards: ${names[0]}. Across: ${names[1]}.`, bestOf(c) >= 0 && " The best is framed."),
    scroller("Heat map", h("table", { class: "heat" }, h("thead", {}, head), h("tbody", {}, body))),
    scaleKey(figureOf(lowest), figureOf(highest)),
  ];
}
