// The map at the table: a tap aims at a foe, picks up a friend, or moves whoever is picked up.

/** @import { Option } from "../dom.js" */
/** @import { View as Fight, Scene } from "../types.js" */
/** @import { Ground } from "../values.js" */
import { draftCheckbox, h, labelled, select } from "../dom.js";
import { drawBoard, holder, toggleWall } from "../parts/board.js";
import { draft, state } from "../state.js";
import { act, look } from "./session.js";
import { aimAt, attackerOf, hasCharges, targetOf } from "./strike.js";

/** The menu's entry for drawing walls. No name has a line break. */
const WALLS = "\n";

/** @param {string} name */
function pickUp(name) {
  state.drafts.set("fight-mover", name);
  look();
}

/**
 * @param {Fight} fight
 * @param {Ground} map
 * @param {number[]} cell
 */
function tap(fight, map, cell) {
  const [there, mover] = [holder(fight.fighters, cell), draft("fight-mover")];
  if (draft("attack-giving-way")) {
    state.drafts.set("attack-to", cell.join());
    state.drafts.delete("attack-giving-way");
  } else if (there && there.side !== attackerOf(fight)?.side) {
    aimAt(there.name);
  } else if (there) {
    pickUp(there.name === fight.turn || there.name === mover ? "" : there.name);
  } else if (mover === WALLS) {
    act("set", { set: [`map.rows=${JSON.stringify(toggleWall(map, cell))}`] });
  } else {
    const name = mover || fight.turn;
    act("move", { name, to: cell.join(), charge: name === fight.turn && Boolean(draft("turn-charge")) });
  }
}

/** @param {Scene} scene */
export function battleMap({ view, walk, reach }) {
  const { map, fighters } = view;
  if (!map) return false;
  const mover = draft("fight-mover");
  const marks = { actor: view.over ? "" : mover || view.turn, target: targetOf(view), walk, reach };
  /** @type {Option[]} */
  const tools = [
    ["", "moves whoever's turn it is"],
    ...fighters.map(({ name }) => /** @type {Option} */ ([name, `moves ${name}`])),
    [WALLS, "draws or clears a wall"],
  ];
  return h("section", { class: "card", "aria-label": "The map" },
    drawBoard(map, fighters, marks, (cell) => tap(view, map, cell)),
    h("p", { class: "key" },
      h("span", {}, h("i", { class: "swatch walk" }), "can walk to"),
      h("span", {}, h("i", { class: "swatch reach" }), "can attack"),
      h("span", {}, h("i", { class: "swatch condition" }), "has a condition")),
    h("div", { class: "row fields" },
      labelled("Tap a foe to aim. A tap on a free cell", select(tools, mover, pickUp, { id: "mover" }), "grow"),
      hasCharges(view) && draftCheckbox("Charge", "turn-charge")));
}
