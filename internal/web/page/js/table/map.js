// The map at the table: a tap aims at a foe, selects a friend, or moves whoever is selected.
// While an action is chosen, a tap aims that.

/** @import { Option } from "../dom.js" */
/** @import { Action, View as Fight, Scene } from "../types.js" */
/** @import { Ground } from "../values.js" */
import { h, isSecondClick, labelled, select } from "../dom.js";
import { allAt, drawBoard, holder, isRestOf, toggleWall } from "../parts/board.js";
import { badgesOf } from "../parts/tokens.js";
import { draft, state } from "../state.js";
import { aimAreaAt, areaOf, candidatesOf, chosenAction, pickedTargets, toggleTarget } from "./actions.js";
import { actsHere, playerOf } from "./player.js";
import { act, refreshFight } from "./session.js";
import { aimAt, attackerOf, chargeBox, isCharging, targetOf } from "./strike.js";

/** The menu's entry for drawing walls. No name has a line break. */
const WALLS = "\n";

/** @param {string} name */
function chooseMover(name) {
  state.drafts.set("fight-mover", name);
  refreshFight();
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
    chooseMover(there.name === fight.turn || there.name === mover || playerOf(fight) ? "" : there.name);
  } else if (isSecondClick(`tap ${cell}`)) {
    return;
  } else if (mover === WALLS) {
    act("set", { set: [`map.rows=${JSON.stringify(toggleWall(map, cell))}`] });
  } else {
    act("move", { name, to: cell.join(), charge: name === fight.turn && isCharging(scene) });
  }
}

/**
 * @param {Scene} scene
 * @param {Action} action
 * @param {number[]} cell
 */
function tapForAction({ view }, action, cell) {
  const target = allAt(view.fighters, cell).find(({ name }) => candidatesOf(action).includes(name));
  if (action.aimed) aimAreaAt(cell);
  else if (target) toggleTarget(action, target.name);
}

/**
 * @param {string} kind
 * @param {string} text
 */
const keyEntry = (kind, text) => h("span", {}, h("i", { class: `swatch ${kind}` }), text);

/** Explains the signs that the tokens bear just now. @param {Fight} fight */
function tokenKey({ fighters }) {
  const present = fighters.filter((f) => !f.fled && !f.coming);
  const signs = new Map(present.flatMap(badgesOf).map(({ text, sign }) => [text, sign]));
  const entry = (/** @type {string} */ sign, /** @type {string} */ text, kind = "") =>
    h("span", {}, h("i", { class: `mark ${kind}` }, sign), text);
  return [
    ...[...signs].map(([text, sign]) => entry(sign, text)),
    present.some((f) => f.out && f.dying) && entry("!", "dying", "dying"),
    present.some((f) => f.dead) && entry("✕", "dead", "dead"),
  ];
}

/**
 * @param {Scene} scene
 * @param {Ground} map
 * @param {Action} action
 */
function actionMap(scene, map, action) {
  const { view } = scene;
  const answer = action.aimed ? areaOf(scene, action) : undefined;
  const area = answer?.problems.length === 0 ? answer.value : undefined;
  const targets = action.aimed ? area?.targets : pickedTargets(action);
  const marks = { actor: view.turn, targets, area: area?.cells, aim: area && [area.at] };
  return [
    drawBoard(map, view.fighters, marks, (cell) => tapForAction(scene, action, cell)),
    h("p", { class: "key" }, action.aimed && keyEntry("area", action.name), tokenKey(view)),
  ];
}

/** A player moves only the one whose turn it is. @param {Fight} fight */
function moverMenu(fight) {
  /** @type {Option[]} */
  const tools = [
    ["", "moves whoever's turn it is"],
    ...fight.fighters.map(({ name }) => /** @type {Option} */ ([name, `moves ${name}`])),
    [WALLS, "draws or clears a wall"],
  ];
  const menu = select(tools, draft("fight-mover"), chooseMover, { id: "mover" });
  if (playerOf(fight)) return h("span", { class: "faint grow" }, "Tap a foe to aim, or a free cell to move.");
  return labelled("Tap a foe to aim. A tap on a free cell", menu, "grow");
}

/**
 * @param {Scene} scene
 * @param {Ground} map
 */
function turnMap(scene, map) {
  const { view, walk, double, reach } = scene;
  const mover = draft("fight-mover");
  const marks = { actor: view.over ? "" : mover || view.turn, targets: [targetOf(view)], walk, double, reach };
  return [
    drawBoard(map, view.fighters, marks, (cell) => tap(scene, map, cell)),
    h("p", { class: "key" },
      walk && keyEntry("walk", isCharging(scene) && !mover ? "can charge to" : "can walk to"),
      double && keyEntry("double", "with no attack"),
      reach && keyEntry("reach", "can attack"),
      tokenKey(view)),
    h("div", { class: "row fields" }, moverMenu(view), chargeBox(scene)),
  ];
}

/**
 * @param {Fight} fight
 * @param {Ground} map
 */
function stillMap(fight, map) {
  const marks = { actor: fight.over ? "" : fight.turn, targets: fight.question && [fight.question.fighter] };
  return [drawBoard(map, fight.fighters, marks), h("p", { class: "key" }, tokenKey(fight))];
}

/** @param {Scene} scene */
export function battleMap(scene) {
  const { view } = scene;
  const { map } = view;
  if (!map) return false;
  const action = chosenAction(view);
  const draw = () => {
    if (!actsHere(view)) return stillMap(view, map);
    return action ? actionMap(scene, map, action) : turnMap(scene, map);
  };
  return h("section", { class: "card", "aria-label": "The map" }, ...draw());
}
