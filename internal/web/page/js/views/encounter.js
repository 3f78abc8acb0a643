// Groups against groups.

/** @import { Outcome } from "../types.js" */
import { answerTo, narrowing } from "../answers.js";
import { button, h } from "../dom.js";
import { countOf, fewestTrials, framed, sheetTrouble } from "../parts/answer.js";
import { groundEditor } from "../parts/ground.js";
import { difficultyOf, drawChances, drawFortunes, plansOf, witsOf } from "../parts/outcome.js";
import { trialsControl } from "../parts/settings.js";
import { openExample, sheetBody } from "../sheet.js";
import { state } from "../state.js";

/** Tells how to make a group of a sheet that has none. */
export function groupHint() {
  return state.sheet.seen.fighters?.length === 2 && h("p", { class: "faint" },
    "This sheet is a duel. For groups, give fighters a side and a number under More, or ",
    button("open four heroes against a mob", () => openExample("heroes"), { id: "heroes", class: "plain" }), ".");
}

/**
 * @param {Outcome} outcome
 * @param {number} trials how many were asked for
 */
function drawEncounter(outcome, trials) {
  const [sentence, ...rest] = drawChances(outcome);
  const played = fewestTrials([outcome]);
  const count = played < trials && countOf(played, trials, "fights");
  return [sentence, count, difficultyOf(outcome), witsOf(outcome), ...rest, plansOf(outcome), ...drawFortunes(outcome)];
}

export function encounterView() {
  const sheet = sheetBody();
  const { trials, menu } = trialsControl("trials", 10_000);
  const answer = answerTo("encounter", sheet && { route: "POST simulate", ...narrowing(sheet, trials), delay: 250 });
  return [
    sheetTrouble(),
    h("section", { class: "card", id: "encounter" },
      h("div", { class: "row" }, h("h2", {}, "Will they survive?"), menu),
      framed(answer, (outcome) => drawEncounter(outcome, trials)),
      groupHint()),
    groundEditor(),
  ];
}
