/** @import { Combatant, Placed } from "../types.js" */
import { hue } from "./figures.js";

/** @typedef {Placed & Partial<Pick<Combatant, "out" | "fled" | "coming" | "conditions">>} Piece */
/** @typedef {{text: string, hue: string, square: boolean}} Token */

/**
 * Says why a fighter is not in the fight, if that is so.
 * @param {Piece} fighter
 */
export const absenceOf = ({ out, fled, coming }) => (out && "out") || (fled && "fled") || (coming && "yet to come");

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
