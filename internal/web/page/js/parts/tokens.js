/** @import { Combatant, Placed } from "../types.js" */
import { hue } from "./figures.js";

/** @typedef {Placed & Partial<Pick<Combatant, Shown>>} Piece */
/** @typedef {"out" | "dying" | "dead" | "fled" | "coming" | "conditions" | "rounds_left"} Shown */
/** @typedef {{text: string, hue: string, square: boolean}} Token */

/**
 * Says why a fighter is not in the fight, if that is so.
 * @param {Piece} fighter
 */
export const absenceOf = ({ out, dying, dead, fled, coming }) =>
  (dead && "dead") || (out && dying && "dying") || (out && "out") || (fled && "fled") || (coming && "yet to come");

/** Reports whether a fighter is in the fight, if only lying there alive. @param {Piece} fighter */
export const isThere = ({ dead, fled, coming }) => !dead && !fled && !coming;

/**
 * Returns a fighter's conditions, each with a short sign: its first letter, and the rounds left.
 * Those that lapse come first. The fallen show none.
 * @param {Piece} fighter
 */
export function badgesOf({ out, conditions = [], rounds_left: left = {} }) {
  const badges = (out ? [] : conditions).map((text) => {
    const mark = Object.keys(left).find((name) => text.startsWith(`${name} for `) || text.startsWith(`${name}: `));
    return { text, sign: [...text][0].toUpperCase() + (mark ? left[mark] : ""), lapses: Boolean(mark) };
  });
  return badges.sort((a, b) => Number(b.lapses) - Number(a.lapses));
}

/**
 * Gives each fighter a few characters that nobody else has, and their side's hue and shape.
 * @param {Placed[]} fighters
 * @returns {Map<string, Token>}
 */
export function tokensOf(fighters) {
  const sides = [...new Set(fighters.map((f) => f.side))];
  const taken = new Set();
  return new Map(fighters.map(({ name, side }, i) => {
    const number = name.match(/\d{1,3}$/)?.[0] ?? "";
    const [first = "", ...rest] = [...name.slice(0, name.length - number.length).replace(/[^\p{L}\d]/gu, "")];
    const seconds = number || rest.length === 0 ? ["", ...rest] : rest;
    const text = seconds.map((second) => first + second + number).find((t) => t && !taken.has(t)) ?? `#${i + 1}`;
    taken.add(text);
    return [name, { text, hue: hue(sides.indexOf(side)), square: sides.indexOf(side) % 2 === 1 }];
  }));
}
