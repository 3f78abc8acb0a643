// The attack that is being aimed at the table: the odds of each defense, and then the dice.

/** @import { Answer } from "../answers.js" */
/** @import { Option } from "../dom.js" */
/** @import { Body } from "../api.js" */
/** @import { View as Fight, Odds, OpenChoice, Problem, Scene } from "../types.js" */
import { answerTo } from "../answers.js";
import {
  bringIntoView, button, card, checkbox, draftCheckbox, draftInput, draftSelect, fold, form, h, isSecondClick, labelled,
  onceButton, reveal, select,
} from "../dom.js";
import { wordsOf } from "../failure.js";
import { capital, words } from "../labels.js";
import { alertOf, framed } from "../parts/answer.js";
import { diceField } from "../parts/dice.js";
import { drawOdds } from "../parts/odds.js";
import { draft, state, systemNamed } from "../state.js";
import { actionButtons, aimedAction, chosenAction } from "./actions.js";
import { actsHere, isPlayedHere } from "./player.js";
import { actWithDice, diePrompt } from "./rolling.js";
import { act, dropAttack, fightPath, refreshFight } from "./session.js";

/** @param {Fight} fight */
const hasManeuvers = (fight) => systemNamed(fight.rules).situation.some((key) => key.name === "charging");

/** @param {Scene} scene */
const mayCharge = ({ view, charges }) => Boolean(charges || (draft("attack-force") && hasManeuvers(view)));

/** @param {Scene} scene */
export const isCharging = (scene) => mayCharge(scene) && Boolean(draft("turn-charge"));

/** @param {Scene} scene */
export function chargeBox(scene) {
  const choose = (/** @type {boolean} */ on) => {
    state.drafts.set("turn-charge", on ? "on" : "");
    refreshFight();
  };
  return mayCharge(scene) && checkbox("Charge", isCharging(scene), choose, "turn-charge");
}

/** @param {Fight} fight */
const fightersUp = (fight) => fight.fighters.filter((f) => !f.out && !f.fled && !f.coming);

/** @param {Fight} fight */
export const attackerOf = ({ fighters, strike, turn }) =>
  fighters.find((f) => f.name === (strike?.by || draft("attack-by") || turn));

/** Returns all whom the attack can be aimed at. @param {Fight} fight */
const candidates = (fight) =>
  fightersUp(fight).filter((f) => fight.strike?.targets.includes(f.name) ?? f !== attackerOf(fight));

/** Returns the foes in reach. @param {Fight} fight */
export const targetsOf = (fight) => fight.strike?.targets ?? fight.targets;

/**
 * Returns who is aimed at. A lone foe in reach is, unless dice or a defense were given for somebody else.
 * @param {Fight} fight
 */
export function targetOf(fight) {
  const chosen = draft("turn-target");
  if (candidates(fight).some((f) => f.name === chosen)) return chosen;
  const prepared = draft("attack-defense") || draft("attack-dice");
  const [only, another] = targetsOf(fight);
  if (!only || another || draft("attack-by") || (chosen && prepared)) return "";
  state.drafts.set("turn-target", only);
  return only;
}

/** @param {string} name */
function chooseTarget(name) {
  if (name !== draft("turn-target")) state.drafts.delete("attack-defense");
  state.drafts.set("turn-target", name);
}

/** @param {string} name */
export function aimAt(name) {
  if (draft("attack-action")) dropAttack();
  chooseTarget(name);
  reveal("attack");
}

/**
 * Returns the attack as it is aimed, with the move into reach that it needs.
 * @param {Scene} scene
 */
function attackRequest(scene) {
  const { view } = scene;
  const name = targetOf(view);
  const set = draft("turn-overrule").split(";").map((change) => change.trim()).filter(Boolean);
  const force = Boolean(draft("attack-force"));
  if (view.strike) return { name, set, force };
  const [attacker, free, thrown] = [draft("attack-by"), Boolean(draft("attack-free")), Boolean(draft("attack-throw"))];
  const isFar = !isUnusual() && !thrown && !isAlly(view, name) && !view.targets.includes(name);
  const charge = isCharging(scene) && !attacker && !free;
  return { name, set, force, attacker, free, throw: thrown, charge, move: isFar ? "auto" : "" };
}

/**
 * @param {Fight} fight
 * @param {string} target
 */
const isAlly = (fight, target) => fight.fighters.find((f) => f.name === target)?.side === attackerOf(fight)?.side;

const CHOICE = "turn-choice-";

/**
 * Returns what the attacker has chosen, such as a Power Attack, as changes to their tactics.
 * @param {Fight} fight
 */
function chosenOptions(fight) {
  if (attackerOf(fight)?.name !== fight.turn) return [];
  const chosen = [...state.drafts].filter(([id, tactic]) => id.startsWith(CHOICE) && tactic);
  return chosen.map(([, tactic]) => `${fight.turn}.tactics.${tactic}`);
}

/** Forgets what was chosen in the menus that are gone, as a turn's are after its first attack. @param {Odds} odds */
function forgetClosed({ choices = [] }) {
  for (const id of state.drafts.keys()) {
    if (id.startsWith(CHOICE) && !choices.some(({ about }) => CHOICE + about === id)) state.drafts.delete(id);
  }
}

/** @param {OpenChoice} choice */
function choiceMenu({ about, options, tactics, damage }) {
  /** @type {Option[]} */
  const entries = options.map((option, i) => [tactics[i], `${option} (deals ${damage[i].toFixed(1)})`]);
  return labelled(capital(words(about)), draftSelect(CHOICE + about, [["", "left to Riposte"], ...entries]));
}

/**
 * @param {Scene} scene
 * @param {boolean} all whether to make all that are left
 */
async function attack(scene, all = false) {
  const declared = { defense: draft("attack-defense"), to: draft("attack-to"), pause: true, ask_players: true };
  const body = attackRequest(scene);
  const set = [...body.set, ...chosenOptions(scene.view)];
  const done = await actWithDice("attack-dice", "attack", { ...body, ...declared, set, all });
  const news = state.session?.scene?.view.strike ? "extra-attack" : "happened";
  if (done) bringIntoView(news);
}

/** @param {Fight} fight */
function stances({ stances: names = [], stance_name: kind, fighters, turn }) {
  const held = fighters.find((f) => f.name === turn)?.stance;
  const choice = (/** @type {string} */ stance) =>
    onceButton(stance, () => act("stance", { stance }), { id: `stance-${stance}`, "aria-pressed": stance === held });
  return names.length > 1 && h("div", { class: "row actions", role: "group", "aria-label": kind },
    h("span", { class: "faint" }, `${turn}'s ${kind}`), names.map(choice));
}

/** @param {Fight} fight */
function nextStep({ attacks_left: left, targets, turn, map, actions = [] }) {
  const canAct = actions.some((action) => !action.why_not);
  if (draft("attack-by")) return "Choose the target.";
  if (!left && canAct) return `${turn} has no attack left. Choose an action, or end the turn.`;
  if (!left) return `${turn} has no attack left. End the turn when you are ready.`;
  if (targets.length > 0) return `Choose ${canAct ? "an action, or " : ""}whom ${turn} attacks.`;
  return `No foe is in reach of ${turn}. ${map ? "Tap a cell to move, or a" : "Choose a"} foe to go for.`;
}

/** @param {Fight} fight */
function targetMenu(fight) {
  const attacker = attackerOf(fight);
  const option = (/** @type {Fight["fighters"][0]} */ { name, side }) => {
    const far = attacker?.name === fight.turn && fight.attacks_left > 0 && !targetsOf(fight).includes(name);
    return /** @type {Option} */ ([name, name + (side === attacker?.side ? " (ally)" : far ? " (out of reach)" : "")]);
  };
  const options = candidates(fight).map(option);
  return labelled("Target",
    select([["", "choose…"], ...options], targetOf(fight), chooseTarget, { id: "target" }), "grow");
}

/** @param {Fight} fight */
function overruleFields(fight) {
  const others = fightersUp(fight).map((f) => f.name).filter((name) => name !== fight.turn);
  const pickCell = () => {
    state.drafts.set("attack-giving-way", "on");
    reveal("board");
  };
  return h("div", { class: "stack tight" },
    h("div", { class: "row fields" },
      labelled("Attacker", draftSelect("attack-by", [["", fight.turn], ...others])),
      hasManeuvers(fight) && draftCheckbox("Free attack", "attack-free"),
      draftCheckbox("Throw", "attack-throw"),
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
function aimedAttack(scene, target) {
  const { id, view } = scene;
  const oddsOf = (/** @type {string} */ name, /** @type {Body} */ body) =>
    answerTo(`fight ${name} ${target}`,
      { route: `POST ${fightPath(view.fight)}/odds`, steps: [body], about: [id, view.revision] });
  const body = attackRequest(scene);
  /** @type {Answer<Odds>} */
  const open = oddsOf("odds", body);
  if (open.value && !open.old && attackerOf(view)?.name === view.turn) forgetClosed(open.value);
  const chosen = chosenOptions(view);
  /** @type {Answer<Odds>} */
  const odds = chosen.length > 0 ? oddsOf("chosen odds", { ...body, set: [...body.set, ...chosen] }) : open;
  const defenses = open.value?.defenses.map((d) => d.defense) ?? [];
  const ally = isAlly(view, target);
  if (body.move && open.problems.length > 0) return tooFar(scene, target, open.problems);
  const fullAttack = view.attacks_left > 1 && !body.move && !view.strike && !isUnusual();
  const approach = body.charge ? "Charge and attack" : "Close in and attack";
  const label = ally ? "Attack the ally" : body.move ? approach : "Attack";
  return [
    ally && h("p", { class: "alert", id: "ally" }, `${target} is on the same side as ${attackerOf(view)?.name}.`),
    form(() => isSecondClick("attack") || attack(scene),
      attackerOf(view)?.name === view.turn && open.value?.choices?.map(choiceMenu),
      labelled("Defense", draftSelect("attack-defense", [["", "by tactics, or the best"], ...defenses])),
      diceField("attack-dice", "Your dice, or none to roll here"),
      h("button", { id: "attack", class: !ally && "primary" }, label),
      body.move && goFor(scene, target, body.charge ? "Only charge" : "Only close in"),
      fullAttack && onceButton(`All ${view.attacks_left} attacks`, () => attack(scene, true), { id: "full-attack" })),
    ...diePrompt("attack-dice"),
    odds.problems.length === 0 ? framed(odds, drawOdds) : alertOf(odds.problems),
  ];
}

/**
 * @param {Scene} scene
 * @param {string} target
 * @param {string} text
 */
function goFor(scene, target, text) {
  const body = { name: scene.view.turn, to: target, charge: isCharging(scene) };
  return onceButton(text, () => act("move", body), { id: "go-for" });
}

/**
 * Says why there is no closing in and attacking, and offers the walk alone if that is legal.
 * @param {Scene} scene
 * @param {string} target
 * @param {Problem[]} problems
 */
function tooFar(scene, target, problems) {
  const { view, walk } = scene;
  const charging = isCharging(scene);
  const endsShort = !charging && problems[0].forceable;
  const why = `${endsShort ? "after the walk, " : ""}${problems.map(wordsOf).join("; ")}`;
  return h("div", { class: "prompt row", id: "too-far" },
    h("span", { class: "grow" }, `${view.turn} cannot ${charging ? "charge" : "reach"} ${target} now: ${why}.`),
    endsShort && (walk || !view.map) && goFor(scene, target, `Go towards ${target}`));
}

/** Whether the attack is none of those that the turn gives. */
const isUnusual = () => Boolean(draft("attack-by") || draft("attack-free") || draft("attack-force"));

/**
 * It is asked for apart from the scene, as a duel must be solved for it, or a plan found.
 * @param {Scene} scene
 */
function suggestionOf({ id, view }) {
  const question = { route: `GET ${fightPath(view.fight)}/suggestion`, about: [id, view.revision] };
  /** @type {Answer<{summary: string}>} */
  const { value, old } = answerTo("fight suggestion", !state.session?.busy && question);
  return old ? undefined : value?.summary;
}

/** @param {Scene} scene */
function suggestionRow(scene) {
  const suggestion = suggestionOf(scene);
  const { fighters, turn, players } = scene.view;
  const isFoe = fighters.some((f) => f.name === turn && f.side !== players);
  return h("div", { class: "row suggestion", id: "suggestion" },
    h("span", { class: "grow faint" }, suggestion && `Suggested: ${suggestion}`),
    onceButton("Play this turn for me", () => act("auto", { ask_players: isFoe }), { id: "auto" }));
}

/** The offer stays at the foot of the screen until it is taken, or the turn ends. @param {Fight} fight */
export function freeAttacks(fight) {
  const { turn, strike } = fight;
  const names = fight.free_attacks?.filter((name) => isPlayedHere(fight, name)) ?? [];
  const offer = (/** @type {string} */ name, /** @type {number} */ i) => {
    const isPicked = name === draft("attack-by") && Boolean(draft("attack-free"));
    const toggle = () => {
      dropAttack();
      if (isPicked) return;
      state.drafts.set("attack-by", name).set("attack-free", "on");
      aimAt(turn);
    };
    return onceButton(name, toggle, { id: `free-${i}`, "aria-pressed": isPicked });
  };
  return names.length > 0 && !strike && h("div", { class: "prompt row actions", id: "free-attacks", role: "status" },
    h("span", {}, `A free attack on ${turn} is open to`), names.map(offer));
}

/** A player's device has none while it is another's turn, unless it is for a free attack. @param {Scene} scene */
export function strikePanel(scene) {
  const { view } = scene;
  if (view.over || view.question || !(actsHere(view) || draft("attack-free"))) return false;
  const { strike } = view;
  const action = chosenAction(view);
  if (action) {
    return card("strike", `${view.turn} uses ${action.name}`, actionButtons(view), ...aimedAction(scene, action));
  }
  const able = Boolean(strike) || view.attacks_left > 0 || isUnusual();
  const [attacker, target] = [attackerOf(view)?.name, able ? targetOf(view) : ""];
  return card("strike", target ? `${attacker} attacks ${target}` : `What does ${attacker} do?`,
    actsHere(view) && suggestionRow(scene),
    strike && h("p", { class: "prompt", id: "extra-attack", role: "status" },
      `${strike.after} ${strike.by} gets an extra attack. Choose the ${target ? "" : "target and the "}defense.`),
    !strike && actsHere(view) && stances(view),
    !draft("attack-by") && actionButtons(view),
    !strike && !target && h("p", { class: "prompt" }, nextStep(view)),
    able && h("div", { class: "row fields" }, targetMenu(view), !view.map && chargeBox(scene)),
    target && aimedAttack(scene, target),
    fold("unusual", "Out of turn, throw or overrule", () => overruleFields(view)));
}
