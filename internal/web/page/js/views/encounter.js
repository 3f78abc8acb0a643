// Groups against groups: the verdict, who fights, and the ground with each side's plan.

/** @import { Answer } from "../answers.js" */
/** @import { Child } from "../dom.js" */
/** @import { Outcome } from "../types.js" */
import { answerTo, narrowing } from "../answers.js";
import { card, classes, fold, h } from "../dom.js";
import { lineup } from "../editor/lineup.js";
import { countOf, fewestTrials, framed, sheetTrouble } from "../parts/answer.js";
import { roughPercent } from "../parts/figures.js";
import { groundEditor } from "../parts/ground.js";
import { difficultyOf, drawChances, drawFortunes, lossesOf, witsOf } from "../parts/outcome.js";
import { trialsControl } from "../parts/settings.js";
import { sheetBody, sides } from "../sheet.js";
import { state } from "../state.js";

/** Tells how to make a group of a sheet that has none. */
export const groupHint = () => state.sheet.seen.fighters?.length === 2 && h("p", { class: "faint" },
  "This sheet is a duel. For groups, ", h("a", { href: "#encounter?" }, "add fighters to its sides"), ".");

/**
 * @param {Outcome} outcome
 * @param {number} trials how many were asked for
 * @param {Child} menu chooses that
 */
function drawEncounter(outcome, trials, menu) {
  const [sentence, chances, notes] = drawChances(outcome);
  const [played, [{ side, hp_left: left }]] = [fewestTrials([outcome]), outcome.sides];
  const more = () => h("div", { class: "stack" },
    left !== undefined && h("p", {}, `Hit points that ${side} has left, on average: ${roughPercent(left)}.`),
    witsOf(outcome), drawFortunes(outcome), h("div", { class: "row" }, menu));
  return [
    sentence,
    h("p", { id: "verdict" }, outcome.verdict),
    h("div", { class: "columns" }, chances, lossesOf(outcome)),
    played < trials && countOf(played, trials, "fights"),
    notes,
    fold("more-figures", "More figures", more),
  ];
}

/**
 * The verdict, which stays in view while the fighters and the ground are changed.
 * @param {Answer<Outcome>} answer
 */
function headline({ value, old, status }) {
  const waiting = h("span", { class: "faint" }, status === "working" ? "Working it out…" : "No answer yet.");
  return h("div", { id: "headline", class: classes("headline pinned", old && "stale") },
    value ? difficultyOf(value) : waiting,
    value && (old || status !== "done") && h("span", { class: "chip" }, old ? "Old" : "Rough"));
}

export function encounterView() {
  const hasFight = sides().length > 1;
  const sheet = hasFight && sheetBody();
  const { trials, menu } = trialsControl("trials", 10_000);
  // While a new sheet is being filled, the last sheet's answer is not shown as an old result.
  if (state.sheet.seen.outline && !hasFight) delete state.answers.get("encounter")?.result;
  /** @type {Answer<Outcome>} */
  const answer = answerTo("encounter", sheet && { route: "POST simulate", ...narrowing(sheet, trials), delay: 250 });
  return [
    sheetTrouble(),
    hasFight && headline(answer),
    hasFight && card("encounter", "Is it a fair fight?", framed(answer, (o) => drawEncounter(o, trials, menu))),
    lineup(),
    (hasFight || state.sheet.seen.map) && groundEditor(answer),
  ];
}
