/** @import { Defense, Odds } from "../types.js" */
import { classes, h } from "../dom.js";
import { capital, words } from "../labels.js";
import { lead, notesOf } from "./answer.js";
import { bars, binned, likely } from "./bars.js";
import { percent, sumOf } from "./figures.js";

/** @param {Odds} odds */
const hasCounter = (odds) => odds.defenses.some((d) => d.counter.mean > 0);

/**
 * Draws the defenses side by side, with their charts on one scale.
 * @param {Odds} odds
 */
export function drawOdds(odds) {
  const most = Math.max(4, ...odds.defenses.map((d) => likely(d.damage.distribution, 0.004)[1]));
  const charts = odds.defenses.map((d) => binned(d.damage.distribution, 1, most));
  const top = Math.max(...charts.flat().map((bin) => bin.chance));
  const columns = odds.defenses.map((d, i) => {
    const best = d.defense === odds.best && odds.defenses.length > 1;
    return h("div", { class: classes("defense", best && "best") },
      h("div", { class: "row" },
        h("h3", {}, capital(d.defense)),
        best && h("span", { class: "chip best" }, hasCounter(odds) ? "Best, with counters" : "Least harm"),
        d.forbidden && h("span", { class: "chip" }, "Forbidden")),
      h("p", { class: "mean" },
        h("span", { class: "figure" }, d.damage.mean.toFixed(2)), " ", h("span", { class: "faint" }, "mean damage")),
      bars("damage", charts[i], { top }),
      figuresOf(odds, d),
      h("div", {}, d.sums.map((sum) => sumOf(odds.rules, sum))));
  });
  return [lead(odds.summary), notesOf(odds.notes), h("div", { class: "defenses" }, columns)];
}

/**
 * @param {Odds} odds
 * @param {Defense} d
 */
function figuresOf(odds, d) {
  const rows = [["no damage", percent(d.damage.distribution[0] ?? 0)]];
  rows.push(...odds.events.map((event) => [words(event), event in d.events ? percent(d.events[event]) : "–"]));
  if (hasCounter(odds)) {
    rows.push(["mean counter", d.counter.mean.toFixed(2)]);
    rows.push(["damage less counter", (d.damage.mean - d.counter.mean).toFixed(2)]);
  }
  if (odds.defenses.some((other) => other.wear?.mean)) rows.push(["mean wear", (d.wear?.mean ?? 0).toFixed(2)]);
  const lines = rows.map(([name, text]) => h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, text)));
  return h("table", {}, h("tbody", {}, lines));
}
