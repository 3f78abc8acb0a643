// The attack that is being aimed at the table: the odds of each defense, and then the dice.

/** @import { Body, Fight, Odds } from "./types.js" */
import { Answer } from "./answer.js";
import { checkbox, fill, h, labelled, refill, select } from "./dom.js";
import { drawOdds } from "./odds.js";

/**
 * @param {(verb: string, body: Body, refused: (message: string) => void) => void} act
 * @param {() => string} oddsRoute
 */
export function strikePanel(act, oddsRoute) {
  const title = h("h2");
  const defenses = h("div");
  const dice = h("input", { id: "dice", placeholder: "such as 14,3,=11", autocomplete: "off", "aria-describedby": "dice-note" });
  const note = h("div", { id: "dice-note", role: "status" });
  const overrule = h("input", { id: "overrule", autocomplete: "off", onchange: () => advise() });
  const switches = { throw: false, charge: false, force: false };
  const boxes = h("div", { class: "row" });
  let [target, defense, revision, turn] = ["", "", 0, ""];

  /** @type {Answer<Odds>} */
  const odds = new Answer((answer) => {
    const options = answer.defenses.map((d) => d.defense);
    defense = "";
    refill(defenses, options.length > 1 && labelled("Defense", select([["", "by tactics, or the best"], ...options], "", (chosen) => (defense = chosen), { id: "defense" })));
    return drawOdds(answer);
  });
  const body = () => ({ name: target, ...switches, set: overrule.value.split(";").map((change) => change.trim()).filter(Boolean) });
  const advise = () => odds.ask(oddsRoute(), { ...body(), revision });
  const typed = () => dice.value.replace(/[\s,]+$/, "");

  /** Nobody knows beforehand which dice an attack needs, so a missing one is asked for. */
  const refused = (/** @type {string} */ message) => {
    const wanted = message.match(/^too few dice: die \d+ is missing, (.*); add/)?.[1];
    fill(note, wanted ? h("p", { class: "prompt" }, `Now roll ${wanted}, and add it.`) : h("p", { class: "alert" }, message));
    if (wanted) dice.value = `${typed()},`;
    if (dice.value) dice.focus();
  };
  const roll = (/** @type {Event} */ event) => {
    event.preventDefault();
    fill(note);
    act("attack", { ...body(), defense, dice: typed() }, refused);
  };
  const form = h("form", { class: "row fields", onsubmit: roll },
    defenses, labelled("Your dice, or none to roll here", dice, "grow"), h("button", { id: "attack", class: "primary" }, "Attack"));
  const element = h("section", { class: "card", id: "strike", hidden: true }, title, form, note, odds.element,
    h("details", {}, h("summary", {}, "Throw, charge or overrule"), boxes, labelled("For this attack: PATH=VALUE, with ; between changes", overrule)));

  /**
   * @param {Fight} fight
   * @param {string} at
   */
  function show(fight, at) {
    if (turn !== `${fight.round} ${fight.turn}`) {
      turn = `${fight.round} ${fight.turn}`;
      Object.assign(switches, { throw: false, charge: false, force: false });
      overrule.value = "";
    }
    if (at !== target) {
      odds.clear();
      fill(defenses);
      defense = "";
    }
    if (at !== target || fight.revision !== revision) fill(note);
    [target, revision, element.hidden] = [at, fight.revision, !at];
    title.textContent = `${fight.turn} attacks ${at}`;
    overrule.placeholder = "such as situation.flanked=true";
    refill(boxes, /** @type {const} */ (["throw", "charge", "force"]).map((key) => checkbox(key, switches[key], (on) => {
      switches[key] = on;
      advise();
    }, key)));
    if (at) advise();
  }
  const reset = () => {
    [target, turn, dice.value] = ["", "", ""];
  };
  return { element, show, reset, clearDice: () => (dice.value = ""), reveal: () => form.scrollIntoView({ block: "nearest" }) };
}
