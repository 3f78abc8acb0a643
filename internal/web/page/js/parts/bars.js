// A distribution as a bar chart.

import { h } from "../dom.js";
import { percent } from "./figures.js";

/** @typedef {{from: number, to: number, chance: number}} Bin */

/**
 * Returns the range of values that leaves out less than a chance at either end.
 * @param {Record<string, number>} chances
 * @param {number} tail
 */
export function likely(chances, tail) {
  const values = Object.keys(chances).map(Number).sort((a, b) => a - b);
  let [lo, hi, sum] = [values[0], values[0], 0];
  for (const value of values) {
    if (sum <= tail) lo = value;
    if (sum < 1 - tail) hi = value;
    sum += chances[value];
  }
  return [lo, hi];
}

/**
 * Sums chances over runs of values, of which there are at most so many. The last run takes all that is above.
 * @param {Record<string, number>} chances
 * @param {number} lo
 * @param {number} hi
 * @returns {Bin[]}
 */
export function binned(chances, lo, hi, most = 60) {
  const size = Math.floor((hi - lo) / most) + 1;
  const bins = Array.from({ length: Math.floor((hi - lo) / size) + 1 }, (_, i) => {
    const from = lo + i * size;
    return { from, to: Math.min(from + size - 1, hi), chance: 0 };
  });
  for (const [key, chance] of Object.entries(chances)) {
    const value = Number(key);
    if (value < lo) continue;
    const bin = bins[Math.min(Math.floor((value - lo) / size), bins.length - 1)];
    bin.chance += chance;
    bin.to = Math.max(bin.to, value);
  }
  return bins;
}

/** @param {Bin} bin */
export const spanOf = ({ from, to }) => (from === to ? String(from) : `${from} to ${to}`);

/** @param {Bin[]} bins */
function ticks(bins) {
  const [first, last] = [bins[0], bins[bins.length - 1]];
  const step = bins.length <= 11 ? 1 : [2, 5, 10].find((n) => bins.length / n <= 7) ?? 20;
  const offset = first.to === first.from ? first.from : 0;
  const openEnded = last.to - last.from > first.to - first.from;
  const tick = (/** @type {Bin} */ bin, /** @type {number} */ i) => {
    if (openEnded && bins.length - i <= step) return bin === last && `${last.from}+`;
    return (i + offset) % step === 0 && String(bin.from);
  };
  return h("p", { class: "ticks", "aria-hidden": "true" }, bins.map((bin, i) => h("span", {}, tick(bin, i))));
}

/**
 * @param {string} caption
 * @param {Bin[]} bins
 * @param {{top?: number, kind?: string, mark?: string}} look top is the chance of a full bar; mark is "~" or ""
 */
export function bars(caption, bins, look = {}) {
  const peak = bins.reduce((most, bin) => (bin.chance > most.chance ? bin : most));
  const top = look.top ?? peak.chance;
  const run = bins[0].to - bins[0].from + 1;
  const chanceOf = (/** @type {Bin} */ bin) => (look.mark ?? "") + percent(bin.chance);
  const titles = bins.map((bin) => `${spanOf(bin)}: ${chanceOf(bin)}`);
  const bar = (/** @type {Bin} */ bin, /** @type {number} */ i) => {
    const figure = bin.chance > 0 && (bin === peak || bins.length <= 5) && h("span", {}, chanceOf(bin));
    return h("div", { title: titles[i], "--share": top ? bin.chance / top : 0 }, figure);
  };
  return h("figure", { class: `bars ${look.kind ?? ""}` },
    h("div", { role: "img", "aria-label": `${caption}. ${titles.join(", ")}` }, bins.map(bar)),
    ticks(bins),
    h("figcaption", {}, caption, run > 1 && `, ${run} values to a bar`));
}
