// Numbers, sums, logs and small charts.

/** @import { Entry, Sum } from "./types.js" */
import { h } from "./dom.js";

/**
 * Never shows a possible thing as 0%, or an uncertain one as 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance < 1e-11) return "0%";
  if (chance > 1 - 1e-11) return "100%";
  if (chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** @param {string} key */
export const words = (key) => key.replaceAll("_", " ");

/** @param {number} n */
export const hue = (n) => `hue${n % 6}`;

/**
 * @param {string} system
 * @param {string} id
 */
export const ruleLink = (system, id) => h("a", { class: "rule", href: `#rules?system=${system}&rule=${id}` }, id);

/**
 * Returns a text with its rule ids as links.
 * @param {string} system
 * @param {string} text
 */
export const linked = (system, text) => text.split(/\b([CPDRG]\d{1,2})\b/).map((part, i) => (i % 2 ? ruleLink(system, part) : part));

/**
 * @param {string} system
 * @param {Sum} sum
 */
export function sumOf(system, sum) {
  const terms = sum.terms.flatMap(({ amount, label, rule }, i) => {
    const sign = amount < 0 ? "−" : "+";
    const number = i === 0 ? `= ${amount}` : `${sign} ${Math.abs(amount)}`;
    return [" ", h("span", {}, `${number} ${label ?? ""} `, rule && ruleLink(system, rule))];
  });
  return h("p", { class: "sum" }, h("b", {}, `${sum.name} ${sum.total}`), terms);
}

/**
 * @param {string} system
 * @param {Entry[]} entries
 */
export const logOf = (system, entries) =>
  h("ol", { class: "log" }, entries.map((e) => e.heading
    ? h("li", { class: "heading" }, e.text)
    : h("li", {}, h("span", {}, e.rule && ruleLink(system, e.rule)), e.sum ? sumOf(system, e.sum) : h("span", {}, e.text))));

/**
 * @param {number} share
 * @param {string} [kind] a hue
 */
export const meter = (share, kind = "") => h("div", { class: `meter ${kind}`, "--share": Math.max(0, Math.min(share, 1)) }, h("div"));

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
 * Sums chances over at most 60 runs of values. The last run takes all that is above.
 * @param {Record<string, number>} chances
 * @param {number} lo
 * @param {number} hi
 */
export function binned(chances, lo, hi) {
  const size = Math.floor((hi - lo) / 60) + 1;
  const bins = Array.from({ length: Math.floor((hi - lo) / size) + 1 }, (_, i) => ({ from: lo + i * size, to: lo + i * size + size - 1, chance: 0 }));
  for (const [key, chance] of Object.entries(chances)) {
    const value = Number(key);
    if (value < lo) continue;
    const bin = bins[Math.min(Math.floor((value - lo) / size), bins.length - 1)];
    bin.chance += chance;
    bin.to = Math.max(bin.to, value);
  }
  return bins;
}

/**
 * @param {string} caption
 * @param {ReturnType<typeof binned>} bins
 * @param {{top?: number, kind?: string}} look top is the chance of a full bar
 */
export function bars(caption, bins, look = {}) {
  const top = look.top ?? Math.max(...bins.map((bin) => bin.chance));
  const titles = bins.map(({ from, to, chance }) => `${from === to ? from : `${from} to ${to}`}: ${percent(chance)}`);
  const peak = bins.reduce((most, bin) => (bin.chance > most.chance ? bin : most));
  const last = bins[bins.length - 1];
  const step = bins.length <= 11 ? 1 : [2, 5, 10, 20].find((n) => bins.length / n <= 8) ?? 20;
  const offset = bins[0].to === bins[0].from ? bins[0].from : 0;
  const openEnded = last.to - last.from > bins[0].to - bins[0].from;
  const tick = (/** @type {number} */ i) => {
    if (openEnded && bins.length - i <= step) return bins[i] === last && `${last.from}+`;
    return (i + offset) % step === 0 && String(bins[i].from);
  };
  const ticks = bins.map((_, i) => h("span", {}, tick(i)));
  const figure = (/** @type {typeof peak} */ bin) => bin.chance > 0 && (bin === peak || bins.length <= 6) && h("span", {}, percent(bin.chance));
  return h("figure", { class: `bars ${look.kind ?? ""}` },
    h("div", { role: "img", "aria-label": `${caption}. ${titles.join(", ")}` },
      bins.map((bin, i) => h("div", { title: titles[i], "--share": top ? bin.chance / top : 0 }, figure(bin)))),
    h("p", { class: "ticks", "aria-hidden": "true" }, ticks),
    h("figcaption", {}, caption));
}
