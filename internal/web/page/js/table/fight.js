// One saved fight: whose turn it is, the map, the attack, and what happened.

/** @import { Answer } from "../answers.js" */
/** @import { Entry, View as Fight, Scene } from "../types.js" */
import { answerTo } from "../answers.js";
import { ask, fetchFile } from "../api.js";
import { button, card, fold, h, onceButton } from "../dom.js";
import { download, showFailure } from "../files.js";
import { go } from "../link.js";
import { alertOf } from "../parts/answer.js";
import { logOf } from "../parts/figures.js";
import { replaceSheet } from "../sheet.js";
import { state } from "../state.js";
import { hasServer } from "../transport.js";
import { battleMap } from "./map.js";
import { newsOf } from "./news.js";
import { turnOrder } from "./order.js";
import { phonePrompt, playerOf } from "./player.js";
import { questionBar } from "./question.js";
import { act, fightPath } from "./session.js";
import { freeAttacks, strikePanel } from "./strike.js";
import { toolsPanel } from "./tools.js";
import { forecastCard, turnBar } from "./turn.js";

const MOST_LINES = 3000;

/**
 * The box starts at its end, where the outcome is.
 * @param {string} label
 * @param {string} system
 * @param {Entry[]} entries
 */
const logBox = (label, system, entries) =>
  h("div", { class: "history", tabindex: 0, role: "group", "aria-label": label }, logOf(system, entries));

const planOffer = () =>
  h("div", { class: "row" },
    h("span", { class: "grow faint" },
      "Riposte plays turns as well as the forecast expects once it has searched for plans. That can take a minute."),
    onceButton("Find the plans", () => act("plan"), { id: "find-plans" }));

/** @param {Scene} scene */
function happened(scene) {
  const { view, number, undone } = scene;
  const last = logBox("The last change", view.rules, view.log);
  const opening = [
    h("p", {}, `The fight begins. ${view.turn} goes first.`), fold("initiative", "The initiative", () => last),
    !hasServer && view.fighters.length > 2 && planOffer(),
  ];
  return card("happened", "What happened",
    h("div", { class: "stack tight", role: "status" },
      undone && h("p", { class: "prompt" }, `Undone: ${undone.replaceAll(" --", ", ")}.`),
      !undone && newsOf(scene),
      undone ? fold("before-undone", "What came before it", () => last) : number === 0 ? opening : last));
}

/** @param {Scene} scene */
function wholeLog({ id, view }) {
  const question = { route: `GET ${fightPath(view.fight)}/log`, about: [id, view.revision] };
  /** @type {Answer<{changes: {log: Entry[]}[]}>} */
  const { value, problems } = answerTo("fight log", question);
  const entries = value?.changes.flatMap((change) => change.log) ?? [];
  return [
    alertOf(problems),
    entries.length > MOST_LINES && h("p", { class: "faint" }, `The last ${MOST_LINES} lines. The Markdown has all.`),
    logBox("The log", view.rules, entries.slice(-MOST_LINES)),
  ];
}

/** @param {Fight} fight */
function fileButtons({ fight }) {
  const path = fightPath(fight);
  /** @returns {Promise<{text: string}>} */
  const textAt = (/** @type {string} */ end) => ask(`GET ${path}/${end}`);
  const actions = {
    Export: async () => download(`${fight}.json`, await fetchFile(`${path}/export`)),
    "Log as Markdown": async () => download(`${fight}.md`, (await textAt("markdown")).text),
    async "Survivors as a sheet"() {
      replaceSheet((await textAt("survivors")).text, { name: `Survivors of ${fight}` });
      go("table");
    },
  };
  return Object.entries(actions).map(([text, action]) =>
    button(text, () => showFailure(action()), { id: text.split(" ")[0].toLowerCase() + "-file" }));
}

export function fightView() {
  const { scene, missing = [] } = state.session ?? {};
  const leave = button("All fights", () => go("table"), { id: "leave" });
  if (!scene) return [alertOf(missing) || h("p", { class: "card" }, "Opening the fight…"), h("div", {}, leave)];
  return [
    turnBar(scene),
    alertOf(missing),
    phonePrompt(scene.view),
    h("div", { class: "fight" },
      h("div", { class: "stack ground" }, battleMap(scene)),
      h("div", { class: "stack action" },
        strikePanel(scene),
        happened(scene),
        !playerOf(scene.view) && toolsPanel(scene),
        fold("log", "The whole log", () => wholeLog(scene), { class: "card" })),
      h("div", { class: "stack fighters" }, turnOrder(scene), forecastCard(scene))),
    h("div", { class: "row actions" }, leave, fileButtons(scene.view)),
    freeAttacks(scene.view),
    questionBar(scene.view),
  ];
}
