// A study's sentences, charts and tables. Each figure of a fighter or a pair opens its matchup.

/** @import { Children } from "../dom.js" */
/** @import { Matchup, Standing, Studied, Table } from "../types.js" */
import { button, classes, fold, h, scroller, table } from "../dom.js";
import { lead, notesOf } from "../parts/answer.js";
import { arrows } from "../parts/arrows.js";
import { signed } from "../parts/figures.js";
import { remember, setting, state } from "../state.js";

/** @typedef {{base: number, ruled: number, margin: number}} Shift */
/** Opens the matchup of two fighters. An old study has none. @typedef {((two: string[]) => void) | undefined} Open */

/** The least change in a score that a study's sentences speak of. */
const LEAST_CHANGE = 0.005;
/** A change of so much has the strongest color. */
const LARGE_CHANGE = 0.25;

/** @param {Shift} shift */
const sizeOf = ({ base, ruled }) => Math.abs(ruled - base);

/** @param {Shift} shift */
function wayOf(shift) {
  if (sizeOf(shift) <= shift.margin || sizeOf(shift) < LEAST_CHANGE) return "unclear";
  return shift.ruled > shift.base ? "gain" : "loss";
}

/** @param {Shift} shift */
function changeOf(shift) {
  const change = signed(100 * (shift.ruled - shift.base), 1);
  return wayOf(shift) === "unclear" ? `(${change})` : change;
}

/** @param {number} share */
const wholePercent = (share) => `${Math.round(100 * share)}%`;

/**
 * @param {Shift} shift
 * @param {(figure: number) => string} write
 */
const fromTo = ({ base, ruled, margin }, write) => `${margin > 0 ? "~" : ""}${write(base)} to ${write(ruled)}`;

/**
 * Returns the matchups of one fighter, each as they see it.
 * @param {Studied} study
 * @param {string} name
 * @returns {Matchup[]}
 */
const matchupsOf = (study, name) => study.matchups.filter(({ between }) => between.includes(name)).map((m) =>
  (m.between[0] === name ? m : { ...m, between: m.between.toReversed(), base: 1 - m.base, ruled: 1 - m.ruled }));

/**
 * @param {Shift} shift
 * @param {string} whose
 * @param {string[]} between
 * @param {Open} open
 */
function changeCell(shift, whose, between, open) {
  const pair = between.join(" against ");
  const about = `${whose}: ${changeOf(shift)}, from ${fromTo(shift, wholePercent)}. Opens ${pair}.`;
  return h("td", { class: wayOf(shift), "--strength": Math.min(sizeOf(shift) / LARGE_CHANGE, 1) },
    button(changeOf(shift), () => open?.(between), { title: about, "aria-label": about, disabled: !open }));
}

/**
 * @param {string} label
 * @param {string[]} across
 * @param {[name: string, cells: Children][]} rows
 */
function changeGrid(label, across, rows) {
  const head = h("tr", {}, h("td"), across.map((name) => h("th", { scope: "col" }, h("span", {}, name))));
  const body = rows.map(([name, cells]) => h("tr", { key: name }, h("th", { scope: "row" }, name), cells));
  return scroller(label, h("table", { class: classes("changes", state.narrow && across.length > 4 && "upright") },
    h("thead", {}, head), h("tbody", {}, body)));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} note
 * @param {Children[]} content
 */
const part = (id, title, note, ...content) =>
  h("div", { class: "stack tight finding", id }, h("h3", {}, title), h("p", { class: "faint" }, note), ...content);

/** @param {Studied} study */
function scores(study) {
  const arrow = (/** @type {Standing} */ one) =>
    ({ ...one, way: wayOf(one), text: fromTo(one, wholePercent), change: changeOf(one) });
  return part("study-scores", "Who gains and who loses",
    "A score is the chance to win, plus half the draws. An arrow runs from the base to the rule. " +
      "A change is in points, and in brackets if it may be luck or is too small to matter.",
    arrows((study.archetypes ?? study.fighters).map(arrow), wholePercent));
}

/**
 * @param {Studied} study
 * @param {Open} open
 */
function scoresByTier(study, open) {
  const { archetypes = [], tiers = [] } = study;
  const cell = (/** @type {string} */ archetype, /** @type {number} */ tier) => {
    const one = study.fighters.find((other) => other.archetype === archetype && other.tier === tier);
    if (!one) return h("td", {}, "–");
    const [most] = matchupsOf(study, one.name).sort((a, b) => sizeOf(b) - sizeOf(a));
    return changeCell(one, one.name, most.between, open);
  };
  return tiers.length > 0 && part("study-tiers", "At each tier", "A cell opens that fighter's matchup that moves most.",
    changeGrid("Changes at each tier", tiers.map(({ name }) => name),
      archetypes.map(({ name }) => [name, tiers.map(({ tier }) => cell(name, tier))])));
}

/**
 * @param {Studied} study
 * @param {Open} open
 */
function matchups(study, open) {
  const { tiers = [] } = study;
  // A draft keeps to the first tier, as its largest change moves about.
  const usual = study.interrupted ? tiers[0]?.tier : study.largest.tier;
  const shown = tiers.find(({ tier }) => String(tier) === setting("tier"))?.tier ?? usual;
  const cast = study.fighters.filter(({ tier }) => tiers.length === 0 || tier === shown);
  const nameOf = (/** @type {Standing} */ one) => one.archetype ?? one.name;
  const cellsOf = (/** @type {Standing} */ one) => {
    const own = matchupsOf(study, one.name);
    return cast.map((foe) => {
      const m = own.find(({ between }) => between[1] === foe.name);
      return m ? changeCell(m, one.name, m.between, open) : h("td", {}, foe !== one && "–");
    });
  };
  const choices = tiers.map(({ tier, name }) => button(name, () => remember("tier", String(tier)),
    { id: `tier-${tier}`, "aria-pressed": String(tier === shown) }));
  return part("study-matchups", "Every matchup", "What the row's fighter gains against the column's. A cell opens it.",
    choices.length > 0 && h("div", { class: "row actions", role: "group", "aria-label": "Tier" }, choices),
    changeGrid("Changes in each matchup", cast.map(nameOf), cast.map((one) => [nameOf(one), cellsOf(one)])));
}

/** @param {Table} given */
const plainTable = ({ title, rows: [header, ...rows] }) => rows.length > 0 && table(title, header, rows);

/**
 * @param {Studied} study
 * @param {NonNullable<Studied["tables"]>} tables
 */
function game({ tiers = [] }, tables) {
  const tenths = (/** @type {number} */ rounds) => rounds.toFixed(1);
  const lengths = tiers.map(({ name, base, ruled, margin }) => {
    const shift = { base: base.rounds, ruled: ruled.rounds, margin: margin.rounds };
    return { name, ...shift, way: "neutral", text: fromTo(shift, tenths), change: "" };
  });
  return part("study-game", tables.game.title, tables.game.note,
    plainTable(tables.game),
    tiers.length > 0 && [
      h("h4", {}, "Rounds in a fight"),
      arrows(lengths, String),
      fold("study-by-tier", "Every measure at each tier", () => plainTable(tables.tiers)),
    ]);
}

/**
 * @param {Studied} study
 * @param {Table} given each row begins with a choice's words, and ends in whom it is worth most to
 * @param {Open} open
 */
function options({ choices }, { title, note, rows: [header, ...rows] }, open) {
  const withLink = (/** @type {string[]} */ row) => {
    const between = choices.find(({ words }) => words === row[0])?.most_for ?? [];
    const whose = row[row.length - 1];
    const link = button(whose, () => open?.(between), { class: "plain", disabled: !open });
    return [...row.slice(0, -1), whose === between.join(" against ") ? link : whose];
  };
  return rows.length > 0 && part("study-options", title, note, table(title, header, rows.map(withLink)));
}

/**
 * @param {Studied} study
 * @param {Open} open
 * @param {Children} files
 */
export function drawFindings(study, open, files) {
  const { summary: [first, ...rest], tables, notes, pairs } = study;
  const leftOut = notes.filter((note) => note.startsWith("Left out"));
  const charts = () => [
    scores(study),
    scoresByTier(study, open),
    matchups(study, open),
    tables && game(study, tables),
  ];
  return h("div", { class: "stack" },
    study.interrupted && h("p", { class: "prompt", id: "study-draft" },
      `So far, this is only of the first ${pairs === 1 ? "pair" : `${pairs} pairs`}.`),
    lead(first),
    rest.length > 0 && h("ul", { class: "sentences" }, rest.map((sentence) => h("li", {}, sentence))),
    notesOf(leftOut),
    files,
    !study.unchanged && charts(),
    tables && options(study, tables.choices, open),
    !study.interrupted && fold("study-method", "How this was found", () => notesOf(notes)));
}
