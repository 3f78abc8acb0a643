// The bar that stays in view: whose turn it is, the forecast, and the buttons that move the fight on.

/** @import { Answer } from "../answers.js" */
/** @import { View as Fight, Outcome, Scene } from "../types.js" */
/** @import { Unmade, Session } from "./session.js" */
import { answerTo, narrowing } from "../answers.js";
import { button, classes, fold, h, onceButton } from "../dom.js";
import { wordsOf } from "../failure.js";
import { capital } from "../labels.js";
import { framed } from "../parts/answer.js";
import { hue, percent, roughPercent } from "../parts/figures.js";
import { drawChances } from "../parts/outcome.js";
import { state } from "../state.js";
import { actsHere, playerOf } from "./player.js";
import { act, carryOut, fightPath } from "./session.js";

/** A player's phone shows none, as each would make the server work it out again. @param {Fight} fight */
const hasForecast = (fight) => !fight.over && !playerOf(fight);

/**
 * @param {Scene} scene
 * @returns {Answer<Outcome>}
 */
function forecastOf({ id, view }) {
  const route = `POST ${fightPath(view.fight)}/forecast`;
  const question = { route, ...narrowing({}, 1000), about: [id, view.revision], delay: 200 };
  const isSettled = !view.question && !state.session?.busy; // a change under way needs the processor more
  return answerTo("fight forecast", isSettled && question);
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
  hasForecast(scene.view) &&
    fold("forecast-card", "The forecast", () => framed(forecastOf(scene), drawChances), { class: "card" });

/** @param {Fight} fight */
const actorOf = (fight) => fight.fighters.find((f) => f.name === fight.turn);

/** @param {Scene} scene */
function turnButtons({ view }) {
  const foesTurn = actorOf(view)?.side !== view.players;
  const goesOn = !view.over && actsHere(view);
  const playFoes = () => act("auto", { until: view.players });
  const isOthers = playerOf(view) && !actsHere(view);
  return !isOthers && h("div", { class: "row actions" },
    onceButton("Undo", () => act("undo"), { id: "undo", disabled: !view.can_undo }),
    onceButton("Redo", () => act("redo"), { id: "redo", disabled: !view.can_redo }),
    goesOn && foesTurn && onceButton("Play the foes", playFoes, { id: "play-foes", class: "primary" }),
    goesOn && onceButton("End turn", () => act("next"), { id: "next", class: !foesTurn && "primary" }));
}

/**
 * Says why a change was not made, and offers what can be done about it.
 * @param {Session} session
 * @param {Unmade} unmade
 */
function unmadeNote(session, { why, change, problems }) {
  const isCurrent = change.revision === session.scene?.view.revision;
  const offer = (/** @type {string} */ text, /** @type {string} */ id, more = {}) =>
    onceButton(text, () => carryOut(session, { ...change, body: { ...change.body, ...more } }), { id });
  const unsaved = isCurrent ? "Your change is not saved. " : "Your change may not be saved. It is safe to try again. ";
  const isDoubt = why === "doubted";
  return h("div", { class: classes("row", isDoubt ? "prompt" : "alert"), id: why, role: "alert" },
    h("span", { class: "grow" }, why === "unsaved" && unsaved, capital(problems.map(wordsOf).join("\n"))),
    h("div", { class: "row actions" },
      why === "unsaved" && offer("Try again", "retry"),
      isDoubt && offer("Yes", "yes"),
      problems[0].forceable && isCurrent && offer("Do it anyway", "anyway", { force: true }),
      button(isDoubt ? "No" : "OK", () => (session.unmade = undefined), { id: "dismiss" })));
}

/** These float below the bar, so that the map stays where it is. */
function notes() {
  const { session } = state;
  return session && h("div", { class: "floating" },
    session.unmade && !session.unmade.problems[0].die && unmadeNote(session, session.unmade),
    session.skipped && h("div", { class: "alert row", id: "skipped", role: "alert" },
      h("span", { class: "grow" }, "Your last step was not done, as the one before it was still being saved."),
      button("OK", () => (session.skipped = false))));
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
    hasForecast(scene.view) && forecastLine(scene),
    turnButtons(scene),
    busy && h("span", { class: "chip busy", id: "busy" }, "Saving…"),
    notes());
}
