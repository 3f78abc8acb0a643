// A card: a way to play that is short enough to follow at the table.

/** @import { Card, Outcome, Plan } from "../types.js" */
import { button, classes, h, onceButton } from "../dom.js";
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
  const then = () => {
    const names = Object.keys({ ...before?.tactics, ...card.tactics });
    const tactics = Object.fromEntries(names.map((tactic) => [tactic, writtenTactic(index, tactic)]));
    remember(settingFor(index), JSON.stringify({ foe, lines: [...(before?.lines ?? []), ...card.lines], tactics }));
  };
  editSheet(() => edits, { then });
  state.done = { text: `The card is now in the tactics of ${nameOf(entries()[index], index)}.`, undo };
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

/**
 * @param {Card} card
 * @param {Outcome} outcome
 */
function priceOf({ score, cost, method }, { draw }) {
  const about = method === "exact" ? "" : "about ";
  const loss = cost < 0.0005 ? `${about}as good as best play` : `${about}${points(cost)} short of best play`;
  const draws = draw > 0 ? ", with a draw as half a win" : "";
  return `It scores ${about}${percent(score)}${about && " in a simulation"}${draws}, which is ${loss}.`;
}

/**
 * Draws the cards that two fighters play, and those that their duel offers.
 * The browser's own Print takes those in play, or else all.
 * @param {string[]} fighters
 * @param {Outcome} outcome
 * @param {boolean} current whether the outcome is for the sheet as it stands
 */
export function drawCards(fighters, outcome, current) {
  const inPlay = fighters.map(playedBy);
  const look = (/** @type {string} */ id, /** @type {boolean} */ played) => {
    const onPaper = draft("printing") ? draft("printing") === id : played || !inPlay.some(Boolean);
    return { id, class: classes("tactics-card stack tight", !onPaper && "off-paper") };
  };
  const list = (/** @type {string[]} */ lines) => h("ul", {}, lines.map((line) => h("li", {}, line)));
  const printButton = (/** @type {string} */ id) =>
    button("Print", () => printAlone(id), { class: "quiet print", disabled: !current });
  const playedCards = inPlay.map((played, i) => played && h("div", look(`played-${i}`, true),
    h("div", { class: "row" },
      h("h3", {}, `${fighters[i]} against ${played.foe}`), h("span", { class: "chip best" }, "In play")),
    list(played.lines),
    h("div", { class: "row actions" },
      onceButton("Drop it", () => drop(fighters[i], played), { id: `drop-card-${i}` }),
      printButton(`played-${i}`))));
  const offers = (outcome.tactics ?? []).map((plan, i) => {
    const { fighter, foe, card } = plan;
    if (!card?.lines.length || (!current && playedBy(fighter))) return false;
    return h("div", look(`card-${i}`, false),
      h("h3", {}, `${fighter} against ${foe}`),
      list(card.lines),
      h("p", { class: "faint" }, priceOf(card, outcome)),
      h("div", { class: "row actions" },
        onceButton(`Let ${fighter} play it`, () => play(plan, card), { id: `apply-card-${i}`, disabled: !current }),
        printButton(`card-${i}`)));
  });
  return h("div", { class: "columns cards" }, playedCards, offers);
}
