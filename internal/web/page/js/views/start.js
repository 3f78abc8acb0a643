// The first screen: the questions, most of which open on a worked example.

/** @import { Edit } from "../types.js" */
import { button, card, h } from "../dom.js";
import { keptSheets } from "../kept.js";
import { go } from "../link.js";
import { keptList, storageWarning } from "../parts/stored.js";
import { openEmpty, openExample } from "../sheet.js";
import { state } from "../state.js";
import { thingsOf } from "../things.js";

/**
 * @typedef {{id: string, title: string, text: string, example?: string, view: string, edits?: Edit[],
 *   settings?: Record<string, string>}} Question
 */

/** @type {Question[]} */
const QUESTIONS = [
  {
    id: "defend",
    title: "Dodge or parry?",
    text: "The exact odds of each defense, who wins the duel, and how to play it.",
    example: "conan",
    view: "matchup",
  },
  {
    id: "buy",
    title: "What should I buy?",
    text: "The best weapon, armor and shield for the money.",
    example: "dsa3",
    view: "best",
    settings: { for: "Knight", kit: "weapon,shield", budget: "100" },
    edits: [{ path: ["fighters", "1", "weapon"], value: "saber" }, { path: ["fighters", "1", "shield"] }],
  },
  {
    id: "fair",
    title: "Is it a fair fight?",
    text: "Pick a party and its foes, and see who falls, who dies, and what plan is best.",
    view: "encounter",
  },
  {
    id: "house",
    title: "What does my house rule do?",
    text: "Pick a rule or write your own, and see who gains and how long fights take.",
    example: "d20-parry",
    view: "house",
  },
  {
    id: "run",
    title: "Run a fight",
    text: "Turns, dice and wounds on a map, with the odds in view.",
    example: "heroes",
    view: "table",
  },
];

/** Returns the game of the party that was kept last. */
const usualGame = () => thingsOf("party").sort((a, b) => b.changed - a.changed)[0]?.rules ?? "d20-parry";

/** @param {Question} question */
function open({ example, view, edits, settings = {} }) {
  if (example) openExample(example, { edits, settings });
  else openEmpty(usualGame());
  go(view);
}

/** @param {Question} question */
function questionButton(question) {
  const content = [h("b", {}, question.title), h("span", {}, question.text)];
  return button(content, () => open(question), { id: `ask-${question.id}`, class: "question" });
}

export function startView() {
  const kept = keptSheets();
  const games = state.systems.map((system) => system.title).join("; ");
  return h("div", { class: "stack start" },
    h("h2", {}, "What do you want to know?"),
    h("p", {}, "Pick a question. Change its fighters or paste your own, and the answer follows."),
    h("div", { class: "questions" }, QUESTIONS.map(questionButton)),
    kept.length > 0 &&
      card("own", "Or go on with a sheet of yours", keptList(kept, () => go("matchup")), storageWarning()),
    h("p", { class: "faint" }, `The games: ${games}.`));
}
