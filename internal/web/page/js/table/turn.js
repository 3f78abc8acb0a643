// The bar that stays in view: whose turn it is, the forecast, and the buttons that move the fight on.

/** @import { Answer } from "../answers.js" */
/** @import { View as Fight, Outcome, Scene } from "../types.js" */
import { answerTo, narrowing } from "../answers.js";
import { button, classes, fold, h, onceButton } from "../dom.js";
import { wordsOf } from "../failure.js";
import { framed } from "../parts/answer.js";
import { hue, percent, roughPercent } from "../parts/figures.js";
import { drawChances } from "../parts/outcome.js";
import { draft, state } from "../state.js";
import { act, fightPath } from "./session.js";

/**
 * @param {Scene} scene
 * @returns {Answer<Outcome>}
 */
function forecastOf({ id, view }) {
  const route = `POST ${fightPath(view.fight)}/forecast`;
  const question = { route, ...narrowing({}, 1000), about: [id, view.revision], delay: 200 };
  return answerTo("fight forecast", !view.over && question);
}

/** @param {Scene} scene */
function forecastLine(scene) {
  const { value, old, problems } = forecastOf(scene);
  if (!value || problems.length > 0) {
    const text = problems.length > 0 ? "No forecast: see below." : "Forecast…";
    return h("p", { id: "forecast", class: "forecast" }, text);
  }
  const figure = value.method === "exact" ? percent : roughPercent;
  const chance = (/** @type {Outcome["sides"][0]} */ { side, win }, /** @type {number} */ i) =>
    h("span", { class: hue(i) }, h("i", { class: "dot" }), `${side} ${figure(win)}`);
  return h("p", { id: "forecast", class: classes("forecast", old && "old") },
    old ? "Before: " : "To win: ", value.sides.map(chance));
}

/** @param {Scene} scene */
export const forecastCard = (scene) =>
  !scene.view.over &&
    fold("forecast-card", "The forecast", () => framed(forecastOf(scene), drawChances), { class: "card" });

/** @param {Fight} fight */
export const actorOf = (fight) => fight.fighters.find((f) => f.name === fight.turn);

/** The side that people play. Riposte can play the others. @param {Fight} fight */
export const playersOf = (fight) => draft("fight-players") || fight.fighters[0].side;

/** @param {Scene} scene */
function turnButtons({ view }) {
  const foesTurn = actorOf(view)?.side !== playersOf(view);
  const playFoes = () => act("auto", { until: playersOf(view) });
  return h("div", { class: "row actions" },
    button("Undo", () => act("undo"), { id: "undo", disabled: !view.can_undo }),
    button("Redo", () => act("redo"), { id: "redo", disabled: !view.can_redo }),
    !view.over && foesTurn && onceButton("Play the foes", playFoes, { id: "play-foes", class: "primary" }),
    !view.over && onceButton("End turn", () => act("next"), { id: "next", class: !foesTurn && "primary" }));
}

/** A refusal floats below the bar, so that the map stays where it is. */
function refusal() {
  const { session } = state;
  if (!session?.refused || session.refused.problems[0].die) return false;
  const { verb, body, problems, revision } = session.refused;
  const forceable = problems[0].forceable && revision === session.scene?.view.revision;
  return h("div", { class: "alert row", id: "refused", role: "alert" },
    h("span", { class: "grow" }, problems.map(wordsOf).join("\n")),
    forceable && onceButton("Do it anyway", () => act(verb, { ...body, force: true }), { id: "anyway" }),
    button("OK", () => (session.refused = undefined), { id: "dismiss" }));
}

/** @param {Fight} fight */
function title({ over, winner, round, turn }) {
  if (!over) return `Round ${round}: ${turn}'s turn`;
  return winner ? `The fight is over. Winner: ${winner}` : "The fight is over";
}

/** @param {Scene} scene */
export function turnBar(scene) {
  const busy = state.session?.busy;
  return h("section", { class: "card turn pinned", "aria-label": "The turn", "aria-busy": busy },
    h("h2", { id: "turn-title", "aria-live": "polite" }, title(scene.view)),
    !scene.view.over && forecastLine(scene),
    turnButtons(scene),
    busy && h("span", { class: "chip busy", id: "busy" }, "Saving…"),
    refusal());
}
