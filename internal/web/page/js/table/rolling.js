// A change with table dice, for which the engine may want one more.

/** @import { Body } from "../api.js" */
import { h, onceButton } from "../dom.js";
import { awaitDie, diceIn, diceNote } from "../parts/dice.js";
import { state } from "../state.js";
import { act, carryOut } from "./session.js";

const missingDice = () => state.session?.unmade?.problems.filter((problem) => problem.die) ?? [];

/**
 * Resolves to whether the change was made.
 * @param {string} id of the field with the dice
 * @param {string} verb
 * @param {Body} body
 */
export async function actWithDice(id, verb, body) {
  const done = await act(verb, { ...body, dice: diceIn(id) });
  if (missingDice().length > 0) awaitDie(id);
  return done;
}

/** Asks for the next die, and offers to roll all that are left, such as the foes' saves. @param {string} id */
export function diePrompt(id) {
  const { session } = state;
  const change = missingDice().length > 0 && session?.unmade?.change;
  const rollRest = () => change && carryOut(session, { ...change, body: { ...change.body, roll_rest: true } });
  return [
    diceNote(id, missingDice()),
    change && h("div", {}, onceButton("Roll the rest here", rollRest, { id: "roll-rest" })),
  ];
}
