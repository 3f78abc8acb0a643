/** @import { Attack, Odds, Outcome, View } from "./types.js" */
import { Answer } from "./answer.js";
import { button, checkbox, h, labelled, refill, select } from "./dom.js";
import { logOf } from "./figures.js";
import { drawOdds } from "./odds.js";
import { drawOutcome } from "./outcome.js";
import { mistakes, remember, setting, sheetBody, store } from "./store.js";

/** Returns the attacker and the defender that were chosen, as far as the sheet still has them. */
export function pair() {
  const fighters = store.sheet.fighters ?? [];
  const attacker = fighters.find((f) => f.name === setting("attacker")) ?? fighters[0];
  const others = fighters.filter((f) => f !== attacker);
  const defender = others.find((f) => f.name === setting("defender")) ?? others.find((f) => f.side !== attacker.side) ?? others[0];
  return { attacker: attacker?.name, defender: defender?.name };
}

/** @returns {View} */
export function matchupView() {
  /** @type {Answer<Odds>} */
  const odds = new Answer(drawOdds);
  /** @type {Answer<Outcome>} */
  const duel = new Answer(drawOutcome);
  /** @type {Answer<Attack>} */
  const rolled = new Answer((attack) => [logOf(store.sheet.rules ?? "", attack.log), h("p", {}, h("b", {}, attack.summary))]);
  const title = h("h2", {}, "One attack");
  const controls = h("div", { class: "row fields" });
  const dice = h("input", { id: "matchup-dice", placeholder: "such as 14,3,5", autocomplete: "off" });
  let timer = 0;
  let solved = "";

  const roll = (/** @type {Event} */ event) => {
    event.preventDefault();
    rolled.stop();
    rolled.ask("POST attack", { ...sheetBody(), ...pair(), dice: dice.value });
  };
  const choose = (/** @type {string} */ key, /** @type {string} */ value) => {
    remember(key, value);
    show();
  };

  /** The chances come first, and then the habits, which are one more duel each. */
  async function solve() {
    const { attacker, defender } = pair();
    const between = store.sheet.fighters?.length === 2 ? undefined : [attacker, defender];
    const body = { ...sheetBody(), between, seed: 1, trials: 40_000 };
    if (solved === JSON.stringify(body)) return;
    solved = "";
    if (await duel.ask("POST duel", body) && await duel.ask("POST duel", { ...body, habits: true }, true)) solved = JSON.stringify(body);
  }

  function show() {
    clearTimeout(timer);
    rolled.clear();
    const trouble = mistakes() || (pair().defender ? "" : "A matchup needs two fighters. Add one to the sheet.");
    if (trouble) {
      solved = "";
      odds.fail(trouble);
      duel.fail("The duel waits for the sheet to be mended.");
      return;
    }
    const { attacker, defender } = pair();
    const names = (store.sheet.fighters ?? []).map((f) => f.name);
    const swap = () => {
      remember("attacker", defender);
      choose("defender", attacker);
    };
    title.textContent = `${attacker} attacks ${defender}`;
    refill(controls,
      names.length > 2 && labelled("Attacker", select(names, attacker, (name) => choose("attacker", name), { id: "attacker" })),
      names.length > 2 && labelled("Defender", select(names.filter((name) => name !== attacker), defender, (name) => choose("defender", name), { id: "defender" })),
      checkbox("Whole turn", Boolean(setting("turn")), (on) => choose("turn", on ? "1" : ""), "turn"),
      button("Swap", swap, { id: "swap" }));
    odds.ask("POST odds", { ...sheetBody(), attacker, defender, turn: Boolean(setting("turn")) });
    timer = setTimeout(solve, 150);
  }

  const element = h("div", { class: "stack" },
    h("section", { class: "card", id: "odds" }, h("div", { class: "row" }, title, controls), odds.element,
      h("details", {}, h("summary", {}, "Roll this attack, step by step"),
        h("div", { class: "stack tight" },
          h("form", { class: "row fields", onsubmit: roll }, labelled("Your own dice, if any", dice), h("button", { id: "matchup-roll" }, "Roll")),
          rolled.element))),
    h("section", { class: "card", id: "duel" }, h("h2", {}, "The duel"), duel.element));
  const hide = () => {
    clearTimeout(timer);
    duel.stop();
  };
  return { element, show, hide, usesSheet: () => true };
}
