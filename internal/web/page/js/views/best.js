// The best kit for the money, or the single step that would help most.

/** @import { Key, Pick, Ranked as Ranking } from "../types.js" */
import { answerTo } from "../answers.js";
import { itemEdits, labelFor } from "../catalog.js";
import { button, card, checkbox, fold, h, labelled, onceButton, table } from "../dom.js";
import { download } from "../files.js";
import { framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { rankedBars } from "../parts/chart.js";
import { percent, signed } from "../parts/figures.js";
import { foesBox, foesSheet, settingInput, settingSelect } from "../parts/settings.js";
import { editSheet, entries, nameOf, sheetBody, sheetSystem } from "../sheet.js";
import { remember, setting, state } from "../state.js";
import { axisFields, axisOf, dropStaleAxis, nameOfAxis, targets } from "./axes.js";

const KIT = ["weapon", "armor", "shield"];
const FIRST_GUESS = "This is a first guess, from short simulations with simple tactics.";

const kitKeys = () => sheetSystem().fighter.filter((key) => KIT.includes(key.name));

const bought = () => kitKeys().filter((key) => setting("kit").split(",").includes(key.name));

function buyer() {
  const names = entries().map(nameOf);
  return names.includes(setting("for")) ? setting("for") : (names[0] ?? "");
}

/** @param {Key} key */
function kitBox(key) {
  const toggle = (/** @type {boolean} */ on) => {
    const keys = kitKeys().filter((other) => (other === key ? on : bought().includes(other)));
    remember("kit", keys.map(({ name }) => name).join());
  };
  return checkbox(labelFor(key), bought().includes(key), toggle, `kit-${key.name}`);
}

/**
 * Gives the buyer the items of a pick.
 * @param {Pick} pick
 */
function equip({ values }) {
  const fighter = ["fighters", String(entries().map(nameOf).indexOf(buyer()))];
  const edits = (/** @type {Key} */ key, /** @type {number} */ i) =>
    itemEdits(key, [...fighter, key.name], values[i] === "none" ? "" : values[i]);
  editSheet(() => bought().flatMap(edits));
  const items = values.slice(0, bought().length).join(", ");
  state.undoable = `${buyer()} now has: ${items}. The sheet's Undo takes it back.`;
}

/** @param {Pick} pick */
const scoreOf = ({ score, method }) => (method === "exact" ? "" : "~") + percent(score);

/**
 * @param {Ranking} ranking
 * @param {boolean} current
 */
function picksTable({ vary, rows, against = [] }, current) {
  const names = vary.map((path) => nameOfAxis(targets(), path).replace(`${buyer()}: `, ""));
  const priced = rows.some((pick) => pick.price !== undefined);
  const row = (/** @type {Pick} */ pick, /** @type {number} */ i) => [
    ...pick.values,
    scoreOf(pick),
    ...against.map((_, foe) => percent(pick.scores?.[foe] ?? pick.score)),
    ...(priced ? [String(pick.price ?? "–")] : []),
    bought().length > 0 &&
      onceButton("Take", () => equip(pick), { id: `take-${i}`, class: "quiet", disabled: !current }),
  ];
  const header = [...names, "score", ...against.map((foe) => `against ${foe}`), ...(priced ? ["price"] : []), ""];
  return table("The best picks", header, rows.map(row), { best: 0, text: true });
}

/** @param {Ranking} ranking */
function stepBars({ rows }) {
  const bar = (/** @type {Pick} */ { values, score, gain = 0 }, /** @type {number} */ i) =>
    ({ label: values.join(", "), figure: score, text: `${signed(100 * gain, 1)} points`, best: i === 0 });
  return rankedBars(rows.map(bar));
}

/**
 * @param {Ranking} ranking
 * @param {boolean} current
 */
function drawRanking(ranking, current) {
  const notes = ranking.interrupted ? [FIRST_GUESS] : ranking.notes;
  return [
    lead(ranking.summary),
    ...(ranking.vary.length > 0 ? [picksTable(ranking, current)] : stepBars(ranking)),
    notesOf([...notes, "A score is the chance to win, plus half the chance of a draw."]),
    h("div", {}, button("Download CSV", () => download("best.csv", ranking.csv ?? ""), { id: "csv" })),
  ];
}

function moreFields() {
  const axis = axisFields("Also vary", "buy1", "buy-values1", targets(), "nothing else");
  return h("div", { class: "stack tight" }, axis, foesBox());
}

export function bestView() {
  const sheet = sheetBody();
  if (sheet) dropStaleAxis("buy1", targets());
  const vary = [...bought().map((key) => `${buyer()}.${key.name}`), axisOf("buy1", "buy-values1")].filter(Boolean);
  const typed = bought().length > 0 ? setting("budget").trim().replace(",", ".") : "";
  const budget = typed ? (Number.isFinite(Number(typed)) ? Number(typed) : typed) : undefined;
  const body = { ...sheet, vary, for: buyer(), budget, foes: foesSheet() };
  const whole = { ...body, top: vary.length > 0 ? 5 : 12, trials: 10_000, seed: 1, files: true };
  const steps = vary.length > 0 ? [{ ...whole, rough: true }, whole] : [whole]; // a step's gain is too small to guess
  const answer = answerTo("best", sheet && { route: "POST best", steps, delay: 400 });
  return [
    sheetTrouble(),
    card("best", vary.length > 0 ? "What should they buy?" : "What would help most?",
      h("div", { class: "row fields" },
        labelled("For", settingSelect("for", entries().map(nameOf), buyer())),
        h("fieldset", {}, h("legend", {}, "Choose anew (or none, to see what would help most)"),
          h("div", { class: "row" }, kitKeys().map(kitBox))),
        bought().length > 0 && labelled("Budget", settingInput("budget", "any"), "short")),
      framed(answer, (ranking) => drawRanking(ranking, !answer.old)),
      fold("best-more", "More axes and foes", moreFields, { open: Boolean(setting("buy1") || setting("foes")) })),
  ];
}
