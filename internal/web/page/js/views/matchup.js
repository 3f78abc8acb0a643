// Two fighters: one attack under each defense, and the whole duel.

/** @import { Answer } from "../answers.js" */
/** @import { Body } from "../api.js" */
/** @import { Attack, Odds, Outcome } from "../types.js" */
import { answerTo } from "../answers.js";
import { button, checkbox, draftSelect, fold, form, h, labelled, select } from "../dom.js";
import { framed, sheetTrouble } from "../parts/answer.js";
import { drawCards } from "../parts/card.js";
import { awaitDie, diceField, diceIn, diceNote } from "../parts/dice.js";
import { logOf } from "../parts/figures.js";
import { drawOdds } from "../parts/odds.js";
import { drawChances, drawFortunes } from "../parts/outcome.js";
import { firstControl } from "../parts/settings.js";
import { drawPlan } from "../parts/tactics.js";
import { sheetBody, sheetSystem } from "../sheet.js";
import { draft, remember, setting, state } from "../state.js";

/** Returns the attacker and the defender that were chosen, as far as the sheet still has them. */
export function pair() {
  const fighters = state.sheet.seen.fighters ?? [];
  const attacker = fighters.find((f) => f.name === setting("attacker")) ?? fighters[0];
  const others = fighters.filter((f) => f !== attacker);
  const defender = others.find((f) => f.name === setting("defender")) ?? others.find((f) => f.side !== attacker.side);
  return { attacker: attacker?.name, defender: (defender ?? others[0])?.name };
}

function pairControls() {
  const { attacker, defender } = pair();
  const names = (state.sheet.seen.fighters ?? []).map((f) => f.name);
  const menu = (/** @type {string} */ role, /** @type {string[]} */ options, /** @type {string} */ chosen) =>
    select(options, chosen, (name) => remember(role, name), { id: role });
  const swap = () => {
    remember("attacker", defender);
    remember("defender", attacker);
  };
  return h("div", { class: "row fields" },
    names.length > 2 && labelled("Attacker", menu("attacker", names, attacker)),
    names.length > 2 && labelled("Defender", menu("defender", names.filter((name) => name !== attacker), defender)),
    checkbox("Whole turn", Boolean(setting("turn")), (on) => remember("turn", on ? "1" : ""), "turn"),
    button("Swap", swap, { id: "swap", disabled: !defender }));
}

/**
 * The attack that was last rolled is a draft, so its log is still there after a visit to a rule.
 * @param {Body | false} body
 * @param {string[]} defenses
 */
function stepByStep(body, defenses) {
  const roll = () => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const asked = { ...body, defense: draft("roll-defense"), dice: diceIn("roll-dice"), seed };
    if (body) state.drafts.set("rolled", JSON.stringify(asked));
    if (asked.dice) awaitDie("roll-dice");
  };
  /** @type {Body | undefined} */
  const rolled = draft("rolled") ? JSON.parse(draft("rolled")) : undefined;
  const current = rolled && body && Object.entries(body).every(([key, value]) => rolled[key] === value);
  /** @type {Answer<Attack>} */
  const answer = answerTo("roll", current ? { route: "POST attack", steps: [rolled] } : false);
  const retyped = rolled?.dice !== diceIn("roll-dice") || rolled.defense !== draft("roll-defense");
  const old = answer.old || (retyped && answer.value !== undefined);
  const draw = (/** @type {Attack} */ attack) => [logOf(sheetSystem().name, attack.log), h("b", {}, attack.summary)];
  return h("div", { class: "stack tight" },
    form(roll,
      labelled("Defense", draftSelect("roll-defense", [["", "by tactics, or the best"], ...defenses])),
      diceField("roll-dice", "Your own dice, if any"),
      h("button", { id: "roll-attack" }, "Roll")),
    diceNote("roll-dice", answer.problems),
    answer.problems.length === 0 && framed({ ...answer, old }, draw));
}

/** @param {Body | false} sheet */
function attackCard(sheet) {
  const { attacker, defender } = pair();
  const body = sheet && { ...sheet, attacker, defender };
  /** @type {Answer<Odds>} */
  const odds = answerTo("odds", body && { route: "POST odds", steps: [{ ...body, turn: Boolean(setting("turn")) }] });
  const defenses = odds.value?.defenses.map((d) => d.defense) ?? [];
  return h("section", { class: "card", id: "odds" },
    h("div", { class: "row" }, h("h2", {}, defender ? `${attacker} attacks ${defender}` : "One attack"),
      pairControls()),
    framed(odds, drawOdds),
    fold("step-by-step", "Roll this attack, step by step", () => stepByStep(body, defenses)));
}

/**
 * @param {Outcome} outcome
 * @param {boolean} current
 */
function drawDuel(outcome, current) {
  const plans = outcome.tactics ?? [];
  // While the sheet has a mistake there is no pair, but the old cards stay.
  const fighters = new Set([...Object.values(pair()), ...plans.map((plan) => plan.fighter)]);
  return [
    ...drawChances(outcome),
    drawCards([...fighters].filter(Boolean), outcome, current),
    h("div", { class: "columns" }, plans.map(drawPlan)),
    ...drawFortunes(outcome),
  ];
}

/**
 * The chances come first, and then the cards and the habits, which take more duels.
 * @param {Body | false} sheet
 */
function duelCard(sheet) {
  const between = state.sheet.seen.fighters?.length === 2 ? undefined : Object.values(pair());
  const { first, menu } = firstControl(Object.values(pair()).filter(Boolean));
  const body = { ...sheet, between, first, seed: 1 };
  const steps = [{ ...body, trials: 4000 }, { ...body, trials: 40_000, habits: true }];
  /** @type {Answer<Outcome>} */
  const answer = answerTo("duel", sheet && { route: "POST duel", steps, delay: 150 });
  return h("section", { class: "card", id: "duel" },
    h("div", { class: "row" }, h("h2", {}, "The duel"), menu),
    framed(answer, (outcome) => drawDuel(outcome, !answer.old)));
}

export function matchupView() {
  const alone = state.sheet.seen.fighters?.length === 1;
  const sheet = !alone && sheetBody();
  return [
    sheetTrouble(),
    alone && h("p", { class: "prompt" }, "A matchup needs two fighters. Add one to the sheet."),
    attackCard(sheet),
    duelCard(sheet),
  ];
}
