// What a fighter does besides striking: the buttons, and the targets or the area of the one that is chosen.

/** @import { Answer } from "../answers.js" */
/** @import { Children } from "../dom.js" */
/** @import { Action, Area, View as Fight, Odds, Scene } from "../types.js" */
import { answerTo, forgetAnswers } from "../answers.js";
import { bringIntoView, button, classes, draftSelect, form, h, isSecondClick, labelled, reveal } from "../dom.js";
import { wordsOf } from "../failure.js";
import { capital, sentence } from "../labels.js";
import { diceField } from "../parts/dice.js";
import { isThere } from "../parts/tokens.js";
import { draft, state } from "../state.js";
import { namePicker, pickedIn, togglePicked } from "./picker.js";
import { actWithDice, diePrompt } from "./rolling.js";
import { dropAttack, fightPath } from "./session.js";

const TARGETS = "attack-targets";

/** @param {Action} action */
const isChosen = ({ name }) => name === draft("attack-action");

/**
 * Returns the action that is being aimed. If it cannot be used, anybody can be its target,
 * as the game master may overrule the refusal.
 * @param {Fight} fight
 */
export function chosenAction({ actions = [], fighters }) {
  const action = actions.find(isChosen);
  return action?.why_not ? { ...action, targets: fighters.filter(isThere).map((f) => f.name) } : action;
}

/** @param {Action} action */
export const candidatesOf = ({ targets, further = [] }) => [...targets, ...further];

/**
 * Returns the targets that are picked. One whom a walk must reach comes first, as the walk goes to the first.
 * @param {Action} action
 */
export function pickedTargets(action) {
  const isFar = (/** @type {string} */ name) => Number(!action.targets.includes(name));
  return pickedIn(TARGETS, candidatesOf(action)).sort((a, b) => isFar(b) - isFar(a));
}

/**
 * @param {Action} action
 * @param {string} name
 */
export function toggleTarget(action, name) {
  togglePicked(TARGETS, candidatesOf(action), name, action.count);
  state.drafts.delete("attack-defense");
}

/** @param {number[]} cell */
export const aimAreaAt = (cell) => state.drafts.set("attack-at", cell.join());

/**
 * With no cell chosen, the engine answers only for an area that lies around the actor.
 * @param {Scene} scene
 * @param {Action} action
 * @returns {Answer<Area>}
 */
export function areaOf({ id, view }, { name }) {
  const steps = [{ action: name, at: draft("attack-at") }];
  const route = `POST ${fightPath(view.fight)}/area`;
  return answerTo(`fight area ${name}`, { route, steps, about: [id, view.revision] });
}

/**
 * @param {Fight} fight
 * @param {Action} action
 */
function choose(fight, action) {
  const wasChosen = isChosen(action);
  dropAttack();
  if (wasChosen) return;
  state.drafts.set("attack-action", action.name);
  forgetAnswers(`fight area ${action.name}`);
  const all = candidatesOf(action);
  const takesAll = all.length === 1 || (!action.further && all.length <= action.count);
  if (takesAll) state.drafts.set(TARGETS, all.join("\n"));
  const position = fight.fighters.find((f) => f.name === fight.turn)?.position;
  if (action.aimed && position) {
    state.drafts.set("cursor", position.join());
    reveal("board");
  }
}

/** @param {Action} action */
const leftOf = ({ left, costs = [] }) => [...(left === undefined ? [] : [`${left} left`]), ...costs].join(", ");

/**
 * Returns why an action cannot be used, without its name, so that a reason which holds for many is given once.
 * A button that says "0 left" needs none until it is pressed.
 * @param {Fight} fight
 * @param {Action} action
 */
function reasonAgainst(fight, action) {
  if (chosenAction(fight) ? !isChosen(action) : action.left === 0) return "";
  return action.why_not?.replace(`${fight.turn} cannot use ${action.name}: `, "") ?? "";
}

/** One that cannot be used can still be pressed, as the game master may overrule that. @param {Fight} fight */
export function actionButtons(fight) {
  const { actions = [] } = fight;
  const reasons = [...new Set(actions.map((action) => reasonAgainst(fight, action)).filter(Boolean))];
  const offer = (/** @type {Action} */ action, /** @type {number} */ i) => {
    const reason = reasons.indexOf(reasonAgainst(fight, action));
    const props = {
      id: `action-${i}`,
      class: classes("offer", action.why_not && "barred"),
      "aria-pressed": isChosen(action),
      "aria-describedby": reason >= 0 ? `why-not-${reason}` : undefined,
    };
    return button([capital(action.name), " ", h("small", {}, leftOf(action))], () => choose(fight, action), props);
  };
  return actions.length > 0 && [
    h("div", { class: "row actions", id: "actions", role: "group", "aria-label": "Actions" }, actions.map(offer)),
    reasons.length > 0 && h("ul", { class: "notes", id: "why-not" },
      reasons.map((why, i) => h("li", { id: `why-not-${i}` }, sentence(why)))),
  ];
}

/** @param {string[]} names */
const listOf = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * @typedef {object} Aim
 * @property {Children} drawn
 * @property {{targets?: string[], at?: string, move?: string}} [body] once there is enough to use the action
 */

/**
 * @param {Scene} scene
 * @param {Action} action
 * @returns {Aim}
 */
function areaAim(scene, action) {
  const { value, problems } = areaOf(scene, action);
  const note = (/** @type {Children[]} */ ...lines) =>
    h("div", { class: "stack tight", id: "area", role: "status" }, ...lines);
  if (problems.length > 0 && draft("attack-at")) {
    return { drawn: note(h("p", { class: "alert" }, sentence(problems.map(wordsOf).join("; ")))) };
  }
  if (!value || problems.length > 0) {
    return { drawn: note(h("p", { class: "prompt" }, `Tap the map to aim ${action.area}.`)) };
  }
  const { targets, allies = [], why_not: why, at } = value;
  return {
    drawn: note(
      h("p", { class: "prompt" }, `In the area: ${listOf(targets) || "nobody"}.`),
      allies.length > 0 && h("p", { class: "alert", id: "ally" }, `It would harm ${listOf(allies)}.`),
      why && why !== action.why_not && h("p", { class: "alert" }, sentence(why))),
    body: { at: draft("attack-at") || at.join() },
  };
}

/**
 * @param {Action} action
 * @returns {Aim}
 */
function namedAim(action) {
  const [all, targets] = [candidatesOf(action), pickedTargets(action)];
  if (all.length === 0) return { drawn: h("p", { class: "prompt" }, "Nobody can be its target from here.") };
  const several = action.count < all.length ? `Targets, up to ${action.count}` : "Targets";
  const label = action.count > 1 ? several : "Target";
  const textOf = (/** @type {string} */ name) => (action.targets.includes(name) ? name : `${name} (after a walk)`);
  const move = action.targets.includes(targets[0]) ? "" : "auto";
  return {
    drawn: namePicker("targets", label, all, targets, (name) => toggleTarget(action, name), textOf),
    body: targets.length > 0 ? { targets, move } : undefined,
  };
}

/**
 * Returns the odds of an action on one fighter, once they are known.
 * @param {Scene} scene
 * @param {Action} action
 * @param {Aim["body"]} body
 */
function oddsOf({ id, view }, { name, why_not: why }, body) {
  const route = `POST ${fightPath(view.fight)}/odds`;
  const question = { route, steps: [{ action: name, ...body }], about: [id, view.revision] };
  /** @type {Answer<Odds>} */
  const { value, old } = answerTo("fight action odds", !why && body?.targets?.length === 1 && question);
  return old ? undefined : value;
}

/**
 * @param {Action} action
 * @param {Aim["body"]} body
 */
async function use({ name }, body) {
  const defense = draft("attack-defense");
  const done = await actWithDice("attack-dice", "act", { action: name, ...body, defense, ask_players: true });
  if (done) bringIntoView("happened");
}

/**
 * @param {Scene} scene
 * @param {Action} action
 */
export function aimedAction(scene, action) {
  const { drawn, body } = action.aimed ? areaAim(scene, action) : namedAim(action);
  const takes = { nothing: "no time", attack: "an attack" }[action.takes] ?? `the ${action.takes}`;
  const label = `${body?.move ? "Close in and use" : "Use"} ${action.name}`;
  const odds = oddsOf(scene, action, body);
  const defenses = odds?.defenses.map((d) => d.defense) ?? [];
  return [
    drawn,
    form(() => isSecondClick("use") || use(action, body),
      defenses.length > 1 &&
        labelled("Defense", draftSelect("attack-defense", [["", "by tactics, or the best"], ...defenses])),
      body && diceField("attack-dice", "Your dice, or none to roll here"),
      h("button", { id: "use", class: !action.why_not && "primary", disabled: !body }, label),
      button("Cancel", dropAttack, { id: "cancel-action" })),
    diePrompt("attack-dice"),
    odds && h("p", { id: "action-odds", role: "status" }, odds.summary),
    h("p", { class: "faint", id: "action-text" },
      action.text, ` It takes ${takes}${action.provokes ? ", and provokes a free attack" : ""}.`),
  ];
}
