// What the last change did to the fighters, in a few words each. The log has the rolls.

/** @import { Combatant, Scene } from "../types.js" */
import { h } from "../dom.js";
import { absenceOf } from "../parts/tokens.js";
import { state } from "../state.js";

/** A condition whose rounds run down is still the same one. @param {string} condition */
const withoutRounds = (condition) => condition.replace(/ for \d+ rounds?$/, "");

/**
 * @param {Combatant} was
 * @param {Combatant} now
 */
function changesOf(was, now) {
  const [absence, borne] = [absenceOf(now), was.conditions.map(withoutRounds)];
  const gained = absence ? [] : now.conditions.filter((text) => !borne.includes(withoutRounds(text)));
  const wound = now.hp < was.hp ? `loses ${was.hp - now.hp}` : `gains ${now.hp - was.hp}`;
  const fate = was.dying && absence === "out" ? "no longer dying" : absence || "up";
  return [
    now.hp !== was.hp && (absence ? wound : `${wound}, ${now.hp} left`),
    (absence || "up") !== (absenceOf(was) || "up") && fate,
    ...gained,
  ].filter(Boolean);
}

/** Lists what has changed since the page last saw the fight. After a reload that is nothing. @param {Scene} scene */
export function newsOf({ view }) {
  const before = state.session?.before ?? [];
  const lines = view.fighters.flatMap((now) => {
    const was = before.find((f) => f.name === now.name);
    const changes = was ? changesOf(was, now) : [];
    return changes.length > 0 ? [h("li", { key: now.name }, h("b", {}, now.name), `: ${changes.join(", ")}`)] : [];
  });
  return lines.length > 0 && h("ul", { id: "news", class: "news" }, lines);
}
