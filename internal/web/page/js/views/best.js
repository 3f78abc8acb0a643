// The best kit for the money, or the single step that would help most.

/** @import { Answer } from "../answers.js" */
/** @import { Body } from "../api.js" */
/** @import { Key, Outcome, Pick, Ranked as Ranking } from "../types.js" */
import { answerTo } from "../answers.js";
import { labelFor } from "../catalog.js";
import { card, checkbox, fold, h, labelled, onceButton, table } from "../dom.js";
import { countOf, downloadButton, fewestTrials, framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { rankedBars } from "../parts/chart.js";
import { markOf, percent, roughPercent, signed } from "../parts/figures.js";
import { foesBox, foesSheet, settingInput, settingSelect } from "../parts/settings.js";
import { catchUp, editSheet, entries, isDuel, nameOf, refusalNotice, sheetBody, sheetSystem, undo } from "../sheet.js";
import { remember, setting, state } from "../state.js";
import { axisFields, axisOf, dropStaleAxis, nameOfAxis, targets } from "./axes.js";

const KIT = ["weapon", "armor", "shield"];
const FIRST_GUESS = "This is a first guess, from short simulations with simple tactics.";
const ROUGH_TRIALS = 50;
const SCORES = "A score is the chance to win, plus half the chance of a draw.";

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
 * Makes the sheet what a row was scored as.
 * @param {Pick} pick
 * @param {string[]} vary the axes, of which a variant is a setting and no change
 */
function take({ values, set }, vary) {
  const [text, variant] = [state.sheet.text, setting("variant")];
  const takeBack = () => {
    remember("variant", variant);
    if (state.sheet.text === text) catchUp();
    else undo();
  };
  if (vary.includes("variant")) remember("variant", values[vary.indexOf("variant")]);
  editSheet(() => set.map((change) => ({ path: [], set: change })), {
    made: () => (state.done = { text: `The sheet now has: ${values.join(", ")}.`, undo: takeBack }),
    refused(problems) {
      remember("variant", variant);
      refusalNotice("That row was not taken")(problems);
    },
  });
}

/**
 * @param {Ranking} ranking
 * @param {boolean} current
 */
function picksTable({ vary, rows, against = [] }, current) {
  const names = vary.map((path) => nameOfAxis(targets(), path).replace(`${buyer()}: `, ""));
  const priced = rows.some((pick) => pick.price !== undefined);
  const row = (/** @type {Pick} */ pick, /** @type {number} */ i) => [
    ...pick.values,
    markOf(pick) + percent(pick.score),
    ...against.map((_, foe) => markOf(pick) + percent(pick.scores?.[foe] ?? pick.score)),
    ...(priced ? [String(pick.price ?? "–")] : []),
    onceButton("Take", () => take(pick, vary), { id: `take-${i}`, class: "quiet", disabled: !current }),
  ];
  const header = [...names, "score", ...against.map((foe) => `against ${foe}`), ...(priced ? ["price"] : []), ""];
  return table("The best picks", header, rows.map(row), { best: 0, text: true });
}

/** @param {Ranking} ranking */
function stepBars({ rows }) {
  const bar = (/** @type {Pick} */ pick, /** @type {number} */ i) => {
    const figure = pick.gain === undefined ? percent(pick.score) : `${signed(100 * pick.gain, 1)} points`;
    const text = markOf(pick) + figure;
    return { label: pick.values.join(", "), figure: pick.score, text, best: i === 0 };
  };
  return rankedBars(rows.map(bar));
}

/**
 * Names the combinations that fight just as a listed one does.
 * @param {Pick} pick
 * @param {number} i
 */
const tiesOf = ({ alike = [] }, i) =>
  (alike.length > 0 ? `Tied with row ${i + 1}: ${alike.map((values) => values.join(" and ")).join("; ")}.` : "");

/**
 * @param {Ranking} ranking
 * @param {Answer<Ranking>} answer
 */
function drawRanking(ranking, answer) {
  const notes = ranking.interrupted ? [FIRST_GUESS] : ranking.notes;
  return [
    lead(ranking.summary),
    countOf(fewestTrials(ranking.rows), 0, "fights each"),
    ...(ranking.vary.length > 0 ? [picksTable(ranking, !answer.old)] : stepBars(ranking)),
    notesOf([...ranking.rows.map(tiesOf), ...notes, SCORES]),
    h("div", {}, downloadButton(answer, "best.csv", ranking.csv)),
  ];
}

function moreFields() {
  const axis = axisFields("Also vary", "buy1", "buy-values1", targets(), "nothing else");
  return h("div", { class: "stack tight" }, axis, foesBox());
}

/**
 * Shows the sheet's own chances while a group's ranking, which is slow, is worked out.
 * @param {Body | false} sheet
 */
function asItStands(sheet) {
  const steps = [{ ...sheet, trials: ROUGH_TRIALS, seed: 1 }];
  /** @type {Answer<Outcome>} */
  const { value, old } = answerTo("best so far", sheet && { route: "POST simulate", steps });
  const chances = value?.sides.map(({ side, win }) => `${side} ${roughPercent(win)}`).join(", ");
  return chances && !old && h("p", { id: "as-it-stands" }, `As the sheet stands, the chances to win are: ${chances}.`);
}

export function bestView() {
  const sheet = sheetBody();
  if (sheet) dropStaleAxis("buy1", targets());
  const vary = [...bought().map((key) => `${buyer()}.${key.name}`), axisOf("buy1", "buy-values1")].filter(Boolean);
  const budget = (bought().length > 0 && setting("budget").trim()) || undefined;
  const body = { ...sheet, vary, for: buyer(), budget, foes: foesSheet() };
  const whole = { ...body, top: vary.length > 0 ? 5 : 12, seed: 1, files: true };
  // In a group, a single step's gain is too small to guess.
  const steps = isDuel() || vary.length > 0 ? [{ ...whole, rough: true, trials: ROUGH_TRIALS }, whole] : [whole];
  const standing = !isDuel() && asItStands(sheet); // asked first, as it is to be answered first
  /** @type {Answer<Ranking>} */
  const answer = answerTo("best", sheet && { route: "POST best", steps, delay: 400 });
  return [
    sheetTrouble(),
    card("best", vary.length > 0 ? "What should they buy?" : "What would help most?",
      h("div", { class: "row fields" },
        labelled("For", settingSelect("for", entries().map(nameOf), buyer())),
        h("fieldset", {}, h("legend", {}, "Choose anew (or none, to see what would help most)"),
          h("div", { class: "row" }, kitKeys().map(kitBox))),
        bought().length > 0 && labelled("Budget", settingInput("budget", "any"), "short")),
      answer.status === "working" && (!answer.value || answer.old) && standing,
      framed(answer, (ranking) => drawRanking(ranking, answer)),
      fold("best-more", "More axes and foes", moreFields, { open: Boolean(setting("buy1") || setting("foes")) })),
  ];
}
