// Numbers, sums and logs.

/** @import { Entry, Sum } from "../types.js" */
import { h } from "../dom.js";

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

/** @param {number} chance from too few trials for a decimal */
export const roughPercent = (chance) => `~${Math.round(100 * chance)}%`;

/** Returns what marks a figure as an estimate, if it is one. @param {{method?: string}} result */
export const markOf = ({ method }) => (method === "simulated" ? "~" : "");

/** @param {number[]} interval */
export const rangeOf = (interval) => interval.map(percent).join(" to ");

/** @param {number} share */
export const points = (share) => `${Math.abs(100 * share).toFixed(1)} points`;

/**
 * @param {number} change
 * @param {number} digits
 */
export function signed(change, digits) {
  const size = Math.abs(change).toFixed(digits);
  return Number(size) === 0 ? "±0" : `${change < 0 ? "−" : "+"}${size}`;
}

/** @param {number | undefined} n */
export const grouped = (n) => (n ?? 0).toLocaleString("en");

/** @param {number} n */
export const hue = (n) => `hue${n % 6}`;

/**
 * @param {string} system
 * @param {string} id
 */
function ruleLink(system, id) {
  if (!/^[A-Z]\d+$/.test(id)) return h("span", { class: "rule" }, id);
  return h("a", { class: "rule", href: `#rules?system=${system}&rule=${id}` }, id);
}

/**
 * Returns a text with its rule ids as links.
 * @param {string} system
 * @param {string} text
 */
export const linked = (system, text) =>
  text.split(/\b([ACPDRGT]\d{1,2})\b/).map((part, i) => (i % 2 ? ruleLink(system, part) : part));

/**
 * A rule's id stands in brackets, as "17 D6" would read as dice.
 * @param {string} system
 * @param {Sum} sum
 */
export function sumOf(system, sum) {
  const terms = sum.terms.map(({ amount, dice, label, rule }, i) => {
    let number = i === 0 ? `=\u00a0${amount}` : `${amount < 0 ? "−" : "+"}\u00a0${Math.abs(amount)}`;
    if (dice && sum.mean !== undefined) number = `${i === 0 ? "=" : "+"}\u00a0(${dice})`;
    const source = rule && h("span", { class: "source" }, "(rule\u00a0", ruleLink(system, rule), ")");
    return h("span", {}, " ", number, label && `\u00a0${label}`, " ", source);
  });
  const total = sum.mean === undefined ? sum.total : `${Number(sum.mean.toPrecision(4))} on average`;
  return h("p", { class: "sum" }, h("b", {}, `${sum.name} ${total}`), terms);
}

/**
 * @param {string} system
 * @param {Entry[]} entries
 */
export function logOf(system, entries) {
  const line = (/** @type {Entry} */ { heading, rule, sum, text }) => {
    if (heading) return h("li", { class: "heading" }, text);
    return h("li", {}, h("span", {}, rule && ruleLink(system, rule)), sum ? sumOf(system, sum) : h("span", {}, text));
  };
  return h("ol", { class: "log" }, entries.map(line));
}

/**
 * @param {number} share
 * @param {string} [kind] a hue
 */
export const meter = (share, kind = "") =>
  h("div", { class: `meter ${kind}`, "--share": Math.max(0, Math.min(share, 1)) }, h("div"));

/**
 * Returns the colors of a place on the one scale for numbers. It darkens steadily, so it reads without color too.
 * @param {number} share from 0 to 1
 */
export function shade(share) {
  const stops = [[250, 243, 221], [134, 187, 189], [18, 62, 100]];
  const along = Math.max(0, Math.min(share, 1)) * 2;
  const leg = Math.min(Math.floor(along), 1);
  const mixed = stops[leg].map((from, i) => Math.round(from + (along - leg) * (stops[leg + 1][i] - from)));
  return { "--shade": `rgb(${mixed})`, "--on-shade": along > 1.52 ? "#fff" : "#000" };
}

/**
 * The key to that scale.
 * @param {string} least
 * @param {string} most
 */
export function scaleKey(least, most) {
  const swatches = Array.from({ length: 9 }, (_, i) => h("i", { class: "swatch", ...shade(i / 8) }));
  return h("p", { class: "key scale" }, least, h("span", {}, swatches), most);
}
