// A chart of how some figures move: an arrow for each, from a ring to its head, all on one scale.

import { classes, h } from "../dom.js";
import { ticksOver } from "./chart.js";

/**
 * @typedef {object} Arrow
 * @property {string} name
 * @property {number} base
 * @property {number} ruled
 * @property {string} way a class: gain, loss, unclear or neutral
 * @property {string} text the two figures
 * @property {string} change
 */

/**
 * Each row has its figures as text too, so a screen reader needs none of the drawing.
 * @param {Arrow[]} all
 * @param {(tick: number) => string} write
 */
export function arrows(all, write) {
  const ticks = ticksOver(all.flatMap(({ base, ruled }) => [base, ruled]));
  const along = (/** @type {number} */ figure) => (figure - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]);
  const row = (/** @type {Arrow} */ { name, base, ruled, way, text, change }) => {
    const [from, to] = [along(base), along(ruled)];
    const place = { "--from": Math.min(from, to), "--length": Math.abs(to - from) };
    const look = classes(to < from && "leftwards", Math.abs(to - from) < 0.02 && "headless");
    return h("li", { class: way, key: name },
      h("span", {}, name),
      h("span", { class: "track" }, h("i", { class: look, ...place })),
      h("span", { class: "from-to" }, text),
      h("b", {}, change));
  };
  const marks = ticks.map((tick) => h("small", { "--from": along(tick) }, write(Number(tick.toFixed(2)))));
  return h("ul", { class: "arrows", "--steps": ticks.length - 1 },
    all.map(row),
    h("li", { "aria-hidden": "true" }, h("span", { class: "marks" }, marks)));
}
