// Whose device this is. A player's offers what their own fighters can do, and the game master's offers all.

/** @import { View as Fight } from "../types.js" */
import { button, h, labelled, select } from "../dom.js";
import { remember, setting, state } from "../state.js";
import { hasServer } from "../transport.js";

/** The choice that is nobody's name, as none has a line break. */
const GAME_MASTER = "\n";

/** Returns the players' fighters, and their side for one who plays several. @param {Fight} fight */
function playerNames({ fighters, players }) {
  const names = fighters.filter((f) => f.side === players).map((f) => f.name);
  return names.length > 1 && !names.includes(players) ? [...names, players] : names;
}

/** Returns the fighter or the side whose device this is, or "" on the game master's. @param {Fight} fight */
export const playerOf = (fight) => (hasServer && playerNames(fight).find((name) => name === setting("player"))) || "";

/**
 * Reports whether a fighter is played from this device.
 * @param {Fight} fight
 * @param {string} name
 */
export function isPlayedHere(fight, name) {
  const player = playerOf(fight);
  const isFighter = fight.fighters.some((f) => f.name === player);
  return !player || fight.fighters.some((f) => f.name === name && (isFighter ? f.name : f.side) === player);
}

/** Reports whether the fight waits for a move or an attack from this device. @param {Fight} fight */
export const actsHere = (fight) => !fight.question && isPlayedHere(fight, fight.strike?.by ?? fight.turn);

/** A phone buzzes for its player's question. Browsers allow that only after a first touch. @param {Fight} fight */
export function alertPlayer(fight) {
  const isAsked = fight.question && playerOf(fight) && isPlayedHere(fight, fight.question.fighter);
  if (isAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
}

/**
 * @param {Fight} fight
 * @returns {[value: string, text: string][]}
 */
const owners = (fight) => [
  [GAME_MASTER, "the game master"],
  ...playerNames(fight).map((name) => /** @type {[string, string]} */ (
    [name, fight.fighters.some((f) => f.name === name) ? name : `all of ${name}`])),
];

/** @param {string} owner */
const choose = (owner) => remember("player", owner);

/** A phone is asked once. @param {Fight} fight */
export function phonePrompt(fight) {
  const isKnown = playerOf(fight) || setting("player") === GAME_MASTER;
  return hasServer && state.narrow && !isKnown && !fight.over &&
    h("div", { class: "prompt row actions", id: "whose-phone", role: "group", "aria-label": "Who holds this phone?" },
      h("span", { class: "whole" }, "Who holds this phone?"),
      owners(fight).map(([owner, text], i) => button(text, () => choose(owner), { id: `owner-${i}` })));
}

/** @param {Fight} fight */
export const playerMenu = (fight) =>
  hasServer && labelled("This device is for",
    select(owners(fight), playerOf(fight) || GAME_MASTER, choose, { id: "player" }), "inline");
