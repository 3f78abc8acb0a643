// A card: a way to play that is short enough to follow at the table.

/** @import { Children, Props } from "../dom.js" */
/** @import { Card, Outcome, Plan } from "../types.js" */
import { button, classes, h, isSecondClick } from "../dom.js";
import { editSheet, entries, entryOf, nameOf, undo, valueAt } from "../sheet.js";
import { afterDraw, draft, redraw, remember, setting, state } from "../state.js";
import { asKeys } from "../values.js";
import { percent, points } from "./figures.js";

/**
 * A card that went into the sheet. The engine offers it no more, so a setting holds it.
 * @typedef {object} Played
 * @property {string} foe against whom it was made
 * @property {string[]} lines
 * @property {Record<string, string>} tactics each of its tactics, as JSON of what the sheet then had
 */

/** @param {number} index of a fighter's entry */
const tacticsPath = (index) => ["fighters", String(index), "tactics"];

/** @param {number} index */
const settingFor = (index) => `card.${nameOf(entries()[index], index)}`;

/**
 * @param {number} index
 * @param {string} tactic
 */
const writtenTactic = (index, tactic) => JSON.stringify(asKeys(valueAt(tacticsPath(index)))[tactic]);

/**
 * Returns the card that a fighter was given, as long as their tactics are still the card's.
 * @param {string} fighter
 * @returns {Played | undefined}
 */
function playedBy(fighter) {
  const index = entryOf(fighter);
  try {
    const { foe, lines, tactics } = JSON.parse(setting(settingFor(index)));
    const holds = Object.entries(tactics).every(([tactic, written]) => writtenTactic(index, tactic) === written);
    return holds ? { foe, lines: lines.map(String), tactics } : undefined;
  } catch {
    return undefined; // there is none
  }
}

/**
 * @param {Plan} plan
 * @param {Card} card
 */
function play({ fighter, foe }, card) {
  const [index, before] = [entryOf(fighter), playedBy(fighter)];
  const path = tacticsPath(index);
  const edits = Object.entries(card.tactics).map(([tactic, value]) => ({ path: [...path, tactic], value }));
  const made = () => {
    const names = Object.keys({ ...before?.tactics, ...card.tactics });
    const tactics = Object.fromEntries(names.map((tactic) => [tactic, writtenTactic(index, tactic)]));
    remember(settingFor(index), JSON.stringify({ foe, lines: [...(before?.lines ?? []), ...card.lines], tactics }));
    state.done = { text: `The card is now in the tactics of ${nameOf(entries()[index], index)}.`, undo };
  };
  editSheet(() => edits, { made });
}

/**
 * @param {string} fighter
 * @param {Played} played
 */
function drop(fighter, { tactics }) {
  const path = tacticsPath(entryOf(fighter));
  const isAll = Object.keys(asKeys(valueAt(path))).every((tactic) => tactic in tactics);
  editSheet(() => (isAll ? [{ path }] : Object.keys(tactics).map((tactic) => ({ path: [...path, tactic] }))));
}

/** @param {string} id of the one card that goes on the paper */
function printAlone(id) {
  state.drafts.set("printing", id);
  afterDraw(() => print());
}

addEventListener("afterprint", () => {
  state.drafts.delete("printing");
  redraw();
});

/** Only a duel that is solved can tell a card's price. @param {Card} card */
function priceOf({ win, cost, method }) {
  if (!method) return "Its price is not known, as best play against it is not.";
  const loss = cost < 0.0005 ? "as good as best play" : `${points(cost)} short of best play, with a draw as half a win`;
  return `It wins ${percent(win)} against a foe who plays best. That is ${loss}.`;
}

/**
 * @param {string} id
 * @param {boolean} printed whether the browser's own Print takes it
 * @param {Children[]} children
 */
function frame(id, printed, ...children) {
  const onPaper = draft("printing") ? draft("printing") === id : printed;
  return h("div", { id, class: classes("tactics-card stack tight", !onPaper && "off-paper") }, ...children);
}

/** @param {string[]} lines */
const linesOf = (lines) => h("ul", {}, lines.map((line) => h("li", {}, line)));

/**
 * Playing a card puts Drop under the pointer, so a double click counts once across both.
 * @param {string} text
 * @param {() => void} action
 * @param {Props} props
 */
const cardButton = (text, action, props) => button(text, () => isSecondClick("card") || action(), props);

/**
 * @param {string} id of the card
 * @param {boolean} current
 */
const printButton = (id, current) =>
  button("Print", () => printAlone(id), { class: "quiet print", disabled: !current });

/**
 * Draws the cards that two fighters play, and those that their duel offers.
 * The browser's own Print takes those in play, or else all.
 * @param {string[]} fighters
 * @param {Outcome} outcome
 * @param {boolean} current whether the outcome is for the sheet as it stands
 */
export function drawCards(fighters, outcome, current) {
  const inPlay = fighters.map(playedBy);
  const drawPlayed = (/** @type {Played} */ played, /** @type {number} */ i) => frame(`played-${i}`, true,
    h("div", { class: "row" },
      h("h3", {}, `${fighters[i]} against ${played.foe}`), h("span", { class: "chip best" }, "In play")),
    linesOf(played.lines),
    h("div", { class: "row actions" },
      cardButton("Drop it", () => drop(fighters[i], played), { id: `drop-card-${i}` }),
      printButton(`played-${i}`, current)));
  const drawOffer = (/** @type {Plan} */ plan, /** @type {number} */ i) => {
    const { fighter, foe, card } = plan;
    if (!card?.lines.length) return false;
    return frame(`card-${i}`, !inPlay.some(Boolean),
      h("h3", {}, `${fighter} against ${foe}`),
      linesOf(card.lines),
      h("p", { class: "faint" }, priceOf(card)),
      h("div", { class: "row actions" },
        cardButton(`Let ${fighter} play it`, () => play(plan, card), { id: `apply-card-${i}`, disabled: !current }),
        printButton(`card-${i}`, current)));
  };
  const cards = fighters.flatMap((fighter, i) => {
    const [played, plan] = [inPlay[i], outcome.tactics?.find((other) => other.fighter === fighter)];
    return [played && drawPlayed(played, i), plan && (current || !played) && drawOffer(plan, i)];
  });
  return h("div", { class: "columns cards" }, cards);
}
