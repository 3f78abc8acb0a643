// What the fight has stopped to ask: a save, a choice after a roll, or a free attack.

/** @import { View as Fight, Question } from "../types.js" */
import { button, draftInput, form, h, isSecondClick, labelled, onceButton } from "../dom.js";
import { capital } from "../labels.js";
import { draft, state } from "../state.js";
import { isPlayedHere, playerOf } from "./player.js";
import { actWithDice, diePrompt } from "./rolling.js";

/** @param {string} text */
const answer = (text) => actWithDice("question-dice", "answer", { answer: text });

/**
 * @param {Question} question
 * @param {boolean} isOwn
 */
function saveControls({ fighter }, isOwn) {
  const die = draftInput("question-die", { inputmode: "numeric", required: true });
  return form(() => isSecondClick("answer") || answer(draft("question-die")),
    labelled(isOwn ? "Your d20" : "Their d20", die, "short"),
    h("button", { id: "answer-die" }, "OK"),
    onceButton(isOwn ? "Roll for me" : `Roll for ${fighter}`, () => answer("roll"),
      { id: "answer-roll", class: "primary" }));
}

/** @param {Question} question */
function choiceControls({ options = [], suggested }) {
  const offer = (/** @type {string} */ option) =>
    onceButton(capital(option) + (option === suggested ? " (suggested)" : ""), () => answer(option),
      { id: `answer-${option}`, class: option === suggested && "primary" });
  const dice = draftInput("question-dice", { placeholder: "rolled here", "aria-describedby": "question-dice-note" });
  return [
    h("div", { class: "row fields" },
      h("div", { class: "row actions" }, options.toReversed().map(offer)),
      labelled("Dice that follow", dice, "short")),
    ...diePrompt("question-dice"),
  ];
}

/**
 * It stays at the foot of the screen. Another player's device offers the answers only on request.
 * @param {Fight} fight
 */
export function questionBar(fight) {
  const { question } = fight;
  if (!question) return false;
  const { fighter, known, text, kind } = question;
  const isHere = isPlayedHere(fight, fighter);
  const takeOver = () => state.drafts.set("question-for-another", "on");
  const controls = () =>
    (kind === "save" ? saveControls(question, isHere && Boolean(playerOf(fight))) : choiceControls(question));
  return h("section", { class: "card asked pinned", id: "question", tabindex: -1, "aria-label": "The question" },
    h("div", { role: "alert" }, h("p", {}, known), h("h2", {}, isHere ? text : `Waiting for ${fighter}`)),
    isHere || draft("question-for-another")
      ? h("div", { class: "stack tight" }, controls())
      : h("div", {}, button(`Answer for ${fighter}`, takeOver, { id: "answer-for" })));
}
