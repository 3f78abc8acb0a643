// The attack that is being aimed at the table: the odds of each defense, and then the dice.

/** @import { Answer } from "../answers.js" */
/** @import { Option } from "../dom.js" */
/** @import { Body } from "../api.js" */
/** @import { View as Fight, Odds, OpenChoice, Scene } from "../types.js" */
import { answerTo } from "../answers.js";
import {
  button, card, draftCheckbox, draftInput, draftSelect, fold, form, h, isEcho, labelled, onceButton, reveal, select,
} from "../dom.js";
import { wordsOf } from "../failure.js";
import { capital, words } from "../labels.js";
import { alertOf, framed, notesOf } from "../parts/answer.js";
import { awaitDie, diceField, diceIn, diceNote } from "../parts/dice.js";
import { drawOdds } from "../parts/odds.js";
import { afterDraw, draft, state, systemNamed } from "../state.js";
import { act, fightPath } from "./session.js";

/** @param {Fight} fight */
export const hasCharges = (fight) => systemNamed(fight.rules).situation.some((key) => key.name === "charging");

/** @param {Fight} fight */
const standing = (fight) => fight.fighters.filter((f) => !f.out && !f.fled && !f.coming);

/** @param {Fight} fight */
export const attackerOf = (fight) => fight.fighters.find((f) => f.name === (draft("attack-by") || fight.turn));

/**
 * Returns who is aimed at. A lone foe in reach is, unless dice or a defense were given for somebody else.
 * @param {Fight} fight
 */
export function targetOf(fight) {
  const chosen = draft("turn-target");
  if (standing(fight).some((f) => f.name === chosen && f !== attackerOf(fight))) return chosen;
  const prepared = draft("attack-defense") || draft("attack-dice");
  if (fight.targets.length !== 1 || draft("attack-by") || (chosen && prepared)) return "";
  state.drafts.set("turn-target", fight.targets[0]);
  return fight.targets[0];
}

/** @param {string} name */
function chooseTarget(name) {
  if (name !== draft("turn-target")) state.drafts.delete("attack-defense");
  state.drafts.set("turn-target", name);
}

/** @param {string} name */
export function aimAt(name) {
  chooseTarget(name);
  reveal("attack");
}

/**
 * @param {Fight} fight
 */
function aimed(fight) {
  return {
    name: targetOf(fight),
    attacker: draft("attack-by"),
    throw: Boolean(draft("attack-throw")),
    charge: Boolean(draft("turn-charge")) && !draft("attack-by"),
    free: Boolean(draft("attack-free")),
    force: Boolean(draft("attack-force")),
    set: draft("turn-overrule").split(";").map((change) => change.trim()).filter(Boolean),
  };
}

const CHOICE = "turn-choice-";

/**
 * Returns what the attacker has chosen, such as a Power Attack, as changes to their tactics.
 * @param {Fight} fight
 */
function chosenOptions(fight) {
  const chosen = [...state.drafts].filter(([id, tactic]) => id.startsWith(CHOICE) && tactic && !draft("attack-by"));
  return chosen.map(([, tactic]) => `${fight.turn}.tactics.${tactic}`);
}

/** @param {OpenChoice} choice */
function choiceMenu({ about, options, tactics, damage }) {
  /** @type {Option[]} */
  const entries = options.map((option, i) => [tactics[i], `${option} (deals ${damage[i].toFixed(1)})`]);
  return labelled(capital(words(about)), draftSelect(CHOICE + about, [["", "left to Riposte"], ...entries]));
}

/**
 * @param {Fight} fight
 * @param {Body} more
 */
async function attack(fight, more = {}) {
  const declared = { defense: draft("attack-defense"), dice: diceIn("attack-dice"), to: draft("attack-to") };
  const body = aimed(fight);
  const done = await act("attack", { ...body, ...declared, set: [...body.set, ...chosenOptions(fight)], ...more });
  if (state.session?.refused?.problems[0].die) awaitDie("attack-dice");
  if (done) afterDraw(() => document.getElementById("happened")?.scrollIntoView({ block: "nearest" }));
}

/** @param {Fight} fight */
function stances({ stances: names = [], stance_name: kind, fighters, turn }) {
  const held = fighters.find((f) => f.name === turn)?.stance;
  const choice = (/** @type {string} */ stance) =>
    button(stance, () => act("stance", { stance }), { id: `stance-${stance}`, "aria-pressed": stance === held });
  return names.length > 1 && h("div", { class: "row actions", role: "group", "aria-label": kind },
    h("span", { class: "faint" }, `${turn}'s ${kind}`), names.map(choice));
}

/** @param {Fight} fight */
function nextStep({ attacks_left: left, targets, turn, map }) {
  if (!left) return `${turn} has no attack left. End the turn when you are ready.`;
  if (targets.length > 0) return `Choose whom ${turn} attacks.`;
  return `No foe is in reach of ${turn}. ${map ? "Tap a cell to move, or a" : "Choose a"} foe to go for.`;
}

/** @param {Fight} fight */
function targetMenu(fight) {
  const attacker = attackerOf(fight);
  const option = (/** @type {Fight["fighters"][0]} */ { name, side }) => {
    const far = attacker?.name === fight.turn && fight.attacks_left > 0 && !fight.targets.includes(name);
    return /** @type {Option} */ ([name, name + (side === attacker?.side ? " (ally)" : far ? " (out of reach)" : "")]);
  };
  const options = standing(fight).filter((f) => f !== attacker).map(option);
  return labelled("Target",
    select([["", "choose…"], ...options], targetOf(fight), chooseTarget, { id: "target" }), "grow");
}

/** @param {Fight} fight */
function unusual(fight) {
  const others = standing(fight).map((f) => f.name).filter((name) => name !== fight.turn);
  const pickCell = () => {
    state.drafts.set("attack-giving-way", "on");
    reveal("board");
  };
  return h("div", { class: "stack tight" },
    h("div", { class: "row fields" },
      labelled("Attacker", draftSelect("attack-by", [["", fight.turn], ...others])),
      hasCharges(fight) && draftCheckbox("Free attack", "attack-free"),
      draftCheckbox("Throw", "attack-throw"),
      !fight.map && hasCharges(fight) && draftCheckbox("Charge", "turn-charge"),
      draftCheckbox("Even against the rules", "attack-force")),
    fight.map && fight.stance_name === "stance" && h("div", { class: "row fields" },
      labelled("A defensive target gives way to", draftInput("attack-to", { placeholder: "the best cell" })),
      button("Tap it on the map", pickCell, { id: "pick-cell", "aria-pressed": Boolean(draft("attack-giving-way")) })),
    labelled("Overrule, with ; between changes",
      draftInput("turn-overrule", { placeholder: "situation.flanked=true" })));
}

/**
 * @param {Scene} scene
 * @param {string} target
 */
function aimedAttack({ id, view }, target) {
  const oddsOf = (/** @type {string} */ name, /** @type {Body} */ body) =>
    answerTo(`fight ${name} ${target}`,
      { route: `POST ${fightPath(view.fight)}/odds`, steps: [body], about: [id, view.revision] });
  const [body, chosen] = [aimed(view), chosenOptions(view)];
  /** @type {Answer<Odds>} */
  const open = oddsOf("odds", body);
  /** @type {Answer<Odds>} */
  const odds = chosen.length > 0 ? oddsOf("chosen odds", { ...body, set: [...body.set, ...chosen] }) : open;
  const defenses = open.value?.defenses.map((d) => d.defense) ?? [];
  const isAlly = view.fighters.find((f) => f.name === target)?.side === attackerOf(view)?.side;
  const isFar = !isAlly && !isUnusual() && !view.targets.includes(target) && !body.throw;
  const goFor = () => act("move", { name: view.turn, to: target, charge: body.charge });
  const fullAttack = view.attacks_left > 1 && !isFar && !isUnusual();
  const refused = state.session?.refused?.problems ?? [];
  return [
    isAlly && h("p", { class: "alert", id: "ally" }, `${target} is on the same side as ${attackerOf(view)?.name}.`),
    form(() => isEcho("attack") || attack(view, isFar ? { move: "auto" } : {}),
      !body.attacker && open.value?.choices?.map(choiceMenu),
      labelled("Defense", draftSelect("attack-defense", [["", "by tactics, or the best"], ...defenses])),
      diceField("attack-dice", "Your dice, or none to roll here"),
      h("button", { id: "attack", class: !isAlly && "primary" },
        isAlly ? "Attack the ally" : isFar ? "Close in and attack" : "Attack"),
      isFar && onceButton("Only close in", goFor, { id: "go-for" }),
      fullAttack &&
        onceButton(`All ${view.attacks_left} attacks`, () => attack(view, { all: true }), { id: "full-attack" })),
    diceNote("attack-dice", refused.filter((problem) => problem.die)),
    odds.problems.length === 0 && framed(odds, drawOdds),
    isFar ? notesOf(odds.problems.map(wordsOf)) : alertOf(odds.problems),
  ];
}

/** Whether the attack is none of those that the turn gives. */
const isUnusual = () => Boolean(draft("attack-by") || draft("attack-free") || draft("attack-force"));

/**
 * The scene of a duel has no suggestion, as the whole duel must be solved for it.
 * @param {Scene} scene
 */
function suggestionOf({ id, view, suggestion }) {
  if (view.fighters.length !== 2) return suggestion;
  const question = { route: `GET ${fightPath(view.fight)}/suggestion`, steps: [undefined], about: [id, view.revision] };
  /** @type {Answer<{summary: string}>} */
  const { value, old } = answerTo("fight suggestion", question);
  return old ? undefined : value?.summary;
}

/** @param {Scene} scene */
function suggested(scene) {
  const suggestion = suggestionOf(scene);
  return h("div", { class: "row suggestion", id: "suggestion" },
    h("span", { class: "grow faint" }, suggestion && `Suggested: ${suggestion}`),
    onceButton("Play this turn for me", () => act("auto"), { id: "auto" }));
}

/** @param {Fight} fight */
function freeAttacks({ free_attacks: names = [], turn }) {
  const offer = (/** @type {string} */ name, /** @type {number} */ i) => {
    const aim = () => {
      state.drafts.set("attack-by", name);
      state.drafts.set("attack-free", "on");
      aimAt(turn);
    };
    return button(name, aim, { id: `free-${i}`, "aria-pressed": name === draft("attack-by") });
  };
  return names.length > 0 && h("div", { class: "prompt row actions", id: "free-attacks" },
    h("span", {}, `A free attack on ${turn} is open to`), names.map(offer));
}

/** @param {Scene} scene */
export function strikePanel(scene) {
  const { view } = scene;
  if (view.over) return false;
  const able = view.attacks_left > 0 || isUnusual();
  const target = able ? targetOf(view) : "";
  return card("strike", target ? `${attackerOf(view)?.name} attacks ${target}` : `What does ${view.turn} do?`,
    suggested(scene),
    freeAttacks(view),
    stances(view),
    !target && h("p", { class: "prompt" }, draft("attack-by") ? "Choose the target." : nextStep(view)),
    able && h("div", { class: "row fields" }, targetMenu(view)),
    target && aimedAttack(scene, target),
    fold("unusual", "Out of turn, throw or overrule", () => unusual(view)));
}
