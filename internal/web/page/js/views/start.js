// The first screen: the questions, each of which opens on a worked example.

/** @import { Edit } from "../types.js" */
import { button, h } from "../dom.js";
import { go } from "../link.js";
import { editSheet, entries, nameOf, openExample, withText } from "../sheet.js";
import { draft, state } from "../state.js";

/** @typedef {{id: string, title: string, text: string, example: string, place: string, edits?: Edit[]}} Question */

/** @type {Question[]} */
const QUESTIONS = [
  {
    id: "defend",
    title: "Dodge or parry?",
    text: "The exact odds of each defense, who wins the duel, and how to play it.",
    example: "conan",
    place: "matchup",
  },
  {
    id: "buy",
    title: "What should I buy?",
    text: "The best weapon, armor and shield for the money.",
    example: "dsa3",
    place: "best?for=Knight&kit=weapon,shield&budget=100",
    edits: [{ path: ["fighters", "1", "weapon"], value: "saber" }, { path: ["fighters", "1", "shield"] }],
  },
  {
    id: "fair",
    title: "Is it a fair fight?",
    text: "Whether the party survives, who falls, and how many foes are too many.",
    example: "heroes",
    place: "encounter",
  },
  {
    id: "house",
    title: "What does my house rule do?",
    text: "Change a rule or write your own, and see it beside the rule as written.",
    example: "rq3",
    place: "house",
    edits: [{ path: ["options", "matrix", "success", "special"], value: "worn" }],
  },
  {
    id: "run",
    title: "Run a fight",
    text: "Turns, dice and wounds on a map, with the odds in view.",
    example: "heroes",
    place: "table",
  },
];

const isOwnSheet = () =>
  ![draft("worked-example"), ...state.examples.map(({ sheet }) => sheet)].includes(state.sheet.text);

/** @param {Question} question */
function open({ example, place, edits }) {
  const wasOwn = isOwnSheet();
  state.settings.clear();
  openExample(example);
  if (edits) editSheet(() => edits);
  withText((text) => state.drafts.set("worked-example", text));
  go(place);
  if (wasOwn) state.undoable = "An example has taken your sheet's place. The sheet's Undo brings yours back.";
}

/** @param {Question} question */
function questionButton(question) {
  const content = [h("b", {}, question.title), h("span", {}, question.text)];
  return button(content, () => open(question), { id: `ask-${question.id}`, class: "question" });
}

export function startView() {
  const names = entries().map(nameOf).slice(0, 3).join(", ");
  const games = state.systems.map((system) => system.title).join("; ");
  return h("div", { class: "stack start" },
    h("h2", {}, "What do you want to know?"),
    h("p", {}, "Each question opens on an example. Change its fighters or paste your own, and the answer follows."),
    isOwnSheet() && names &&
      h("p", { class: "prompt" }, h("a", { href: "#matchup" }, `Go on with your sheet: ${names}`)),
    h("div", { class: "questions" }, QUESTIONS.map(questionButton)),
    h("p", { class: "faint" }, `The games: ${games}.`));
}
