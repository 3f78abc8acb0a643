// The fighters in their order, with their wounds, conditions and gear.

/** @import { Token } from "../parts/tokens.js" */
/** @import { Combatant, View as Fight, Scene } from "../types.js" */
import { button, card, classes, h, isSecondClick, labelled, select } from "../dom.js";
import { words } from "../labels.js";
import { meter } from "../parts/figures.js";
import { absenceOf, tokensOf } from "../parts/tokens.js";
import { actsHere, isPlayedHere, playerMenu, playerOf } from "./player.js";
import { act } from "./session.js";
import { aimAt, targetOf, targetsOf } from "./strike.js";
import { askForHitPoints } from "./tools.js";

/**
 * @param {Fight} fight
 * @param {Combatant} fighter
 */
function chipsOf(fight, fighter) {
  const { stance, conditions } = fighter;
  const standing = [...(stance ? [`${fight.stance_name}: ${stance}`] : []), ...conditions];
  const absence = absenceOf(fighter);
  const kept = fighter.dead || fighter.fled || fighter.coming ? [] : conditions; // which matter if they are healed
  return [...new Set(absence ? [absence, ...kept] : standing)].map((text) =>
    h("span", { class: classes("chip", fighter.dying && text === absence && "dying") }, text));
}

/**
 * @param {Combatant} fighter
 * @param {boolean} isPlayed from this device
 */
function details({ name, hp, max_hp: full, gear, spares = [], drawable = [], locations, pools = {} }, isPlayed) {
  const draw = (/** @type {string} */ spare) =>
    button(`Draw ${spare}`, () => isSecondClick("draw") || act("set", { set: [`${name}.weapon=${spare}`] }));
  const useless = spares.filter((spare) => !drawable.includes(spare));
  const left = Object.entries(pools).map(([pool, points]) => `${words(pool)} ${points}`);
  const parts = locations?.map((l) => h("span", { class: l.hp < l.max_hp && "hurt" }, `${l.name} ${l.hp}/${l.max_hp}`));
  return [
    meter(hp / full),
    h("p", { class: "faint" }, [...gear, ...useless.map((spare) => `spare ${spare}`)].join(", ")),
    left.length > 0 && h("p", { class: "faint pools" }, `Left: ${left.join(", ")}`),
    isPlayed && drawable.length > 0 && h("div", { class: "row actions" }, drawable.map(draw)),
    parts && h("p", { class: "locations" }, parts),
  ];
}

/**
 * @param {Fight} fight
 * @param {Combatant} fighter
 * @param {Token | undefined} token
 */
function drawFighter(fight, fighter, token) {
  const { name } = fighter;
  const gone = fighter.out || fighter.fled;
  const aim = {
    id: `aim-${fight.fighters.indexOf(fighter)}`,
    "aria-label": `Aim at ${name}`,
    "aria-pressed": name === targetOf(fight),
  };
  const left = `${fighter.hp}/${fighter.max_hp}`;
  const setting = { class: "quiet", "aria-label": `${left}: set ${name}'s hit points` };
  const chips = chipsOf(fight, fighter);
  const acts = name === fight.turn && !fight.over;
  return h("li", { key: name, class: classes(token?.hue, gone && "gone"), "aria-current": acts },
    h("div", { class: "row" },
      h("span", { class: classes("token", token?.square && "square"), "aria-hidden": "true" }, token?.text),
      h("b", {}, name),
      gone && chips,
      h("span", { class: "grow" }),
      playerOf(fight) ? h("span", {}, left) : button(left, () => askForHitPoints(name), setting),
      actsHere(fight) && targetsOf(fight).includes(name) && button("Aim", () => aimAt(name), aim)),
    !gone && chips.length > 0 && h("div", { class: "row actions" }, chips),
    !gone && details(fighter, isPlayedHere(fight, name)));
}

/** @param {Scene} scene */
export function turnOrder({ view, lapsing = [] }) {
  const tokens = tokensOf(view.fighters);
  const fighters = view.fighters.toSorted((a, b) => view.order.indexOf(a.name) - view.order.indexOf(b.name));
  const sides = [...new Set(view.fighters.map((f) => f.side))];
  return card("order", "Turn order",
    h("div", { class: "row" },
      !playerOf(view) && labelled("The players are",
        select(sides, view.players, (name) => act("players", { name }), { id: "fight-players" }), "inline"),
      playerMenu(view)),
    lapsing.length > 0 && h("ul", { id: "lapsing", class: "notes" }, lapsing.map((text) => h("li", {}, text))),
    h("ol", { class: "order" }, fighters.map((fighter) => drawFighter(view, fighter, tokens.get(fighter.name)))));
}
