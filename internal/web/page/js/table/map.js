// The map at the table: a tap aims at a foe, picks up a friend, or moves whoever is picked up.

/** @import { Option } from "../dom.js" */
/** @import { Scene } from "../types.js" */
/** @import { Ground } from "../values.js" */
import { h, isEcho, labelled, select } from "../dom.js";
import { drawBoard, holder, isRestOf, toggleWall } from "../parts/board.js";
import { draft, state } from "../state.js";
import { act, look } from "./session.js";
import { aimAt, attackerOf, chargeBox, isCharging, targetOf } from "./strike.js";

/** The menu's entry for drawing walls. No name has a line break. */
const WALLS = "\n";

/** @param {string} name */
function pickUp(name) {
  state.drafts.set("fight-mover", name);
  look();
}

/**
 * @param {Scene} scene
 * @param {Ground} map
 * @param {number[]} cell
 */
function tap(scene, map, cell) {
  const fight = scene.view;
  const actor = fight.fighters.find((f) => f.name === fight.turn);
  const [there, mover] = [holder(fight.fighters, cell), draft("fight-mover")];
  const name = mover || fight.turn;
  const shifts = there?.name === name && isRestOf(there, cell);
  if (draft("attack-giving-way")) {
    state.drafts.set("attack-to", cell.join());
    state.drafts.delete("attack-giving-way");
  } else if (there && !shifts && (there.side !== actor?.side || attackerOf(fight) !== actor)) {
    aimAt(there.name);
  } else if (there && !shifts) {
    pickUp(there.name === fight.turn || there.name === mover ? "" : there.name);
  } else if (isEcho(`tap ${cell}`)) {
    return;
  } else if (mover === WALLS) {
    act("set", { set: [`map.rows=${JSON.stringify(toggleWall(map, cell))}`] });
  } else {
    act("move", { name, to: cell.join(), charge: name === fight.turn && isCharging(scene) });
  }
}

/** @param {Scene} scene */
export function battleMap(scene) {
  const { view, walk, double, reach } = scene;
  const { map, fighters } = view;
  if (!map) return false;
  const mover = draft("fight-mover");
  const marks = { actor: view.over ? "" : mover || view.turn, target: targetOf(view), walk, double, reach };
  /** @type {Option[]} */
  const tools = [
    ["", "moves whoever's turn it is"],
    ...fighters.map(({ name }) => /** @type {Option} */ ([name, `moves ${name}`])),
    [WALLS, "draws or clears a wall"],
  ];
  return h("section", { class: "card", "aria-label": "The map" },
    drawBoard(map, fighters, marks, (cell) => tap(scene, map, cell)),
    h("p", { class: "key" },
      h("span", {}, h("i", { class: "swatch walk" }), isCharging(scene) && !mover ? "can charge to" : "can walk to"),
      double && h("span", {}, h("i", { class: "swatch double" }), "with no attack"),
      h("span", {}, h("i", { class: "swatch reach" }), "can attack"),
      h("span", {}, h("i", { class: "swatch condition" }), "has a condition")),
    h("div", { class: "row fields" },
      labelled("Tap a foe to aim. A tap on a free cell", select(tools, mover, pickUp, { id: "mover" }), "grow"),
      chargeBox(scene)));
}
