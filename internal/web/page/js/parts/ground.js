// Drawing the sheet's map, and placing its fighters.

/** @import { Option } from "../dom.js" */
/** @import { Edit, Placed } from "../types.js" */
/** @import { Ground } from "../values.js" */
import { button, card, draftSelect, h, labelled, select } from "../dom.js";
import { editSheet, entries, entryOf, nameOf } from "../sheet.js";
import { draft, state } from "../state.js";
import { cellsOf, drawBoard, holder, isRestOf, isWall, toggleWall, widthOf } from "./board.js";

/**
 * Edits the map as it will be by then, so that quick clicks all count.
 * @param {(ground: Ground) => string[]} rowsOf
 */
function changeRows(rowsOf) {
  editSheet(() => {
    const { map } = state.sheet.seen;
    return map ? [{ path: ["map", "rows"], value: rowsOf(map) }] : [];
  });
}

/**
 * @param {number} index
 * @param {number[]} [cell]
 * @returns {Edit}
 */
const placing = (index, cell) => ({ path: ["fighters", String(index), "position"], value: cell?.map(String) });

/**
 * Returns the fighters where they stand. While the sheet has mistakes, a group is one token.
 * @returns {Placed[]}
 */
function placed() {
  return state.sheet.seen.fighters ?? entries().map((entry, i) => ({
    name: nameOf(entry, i),
    side: String(entry.side ?? nameOf(entry, i)),
    position: Array.isArray(entry.position) ? entry.position.map(Number) : undefined,
  }));
}

/**
 * Makes a walled room, with the first side on the left and the others on the right.
 * @param {string} grid
 * @returns {Edit[]}
 */
function newRoom(grid) {
  const sides = entries().map((entry, i) => entry.side ?? nameOf(entry, i));
  const height = Math.min(Math.max(8, sides.length + 2, Math.ceil(placed().length / 4)), 200);
  const rows = Array.from({ length: height }, (_, row) =>
    (row % (height - 1) ? `#${".".repeat(10)}#` : "#".repeat(12)));
  const counts = [0, 0];
  const places = sides.map((side, i) => {
    const half = side === sides[0] ? 0 : 1;
    const row = 1 + ((2 + counts[half]) % (height - 2));
    counts[half]++;
    return placing(i, [half ? 8 : 3, row]);
  });
  return [{ path: ["map"], value: { grid, rows } }, ...places];
}

/** @param {Ground} ground */
const rectangle = (ground) => ground.rows.map((row) => row.padEnd(widthOf(ground), "#"));

/** The map grows and shrinks just inside its last row or column, which is most often a wall. */
const RESIZINGS = {
  /** @param {Ground} ground */
  Wider: (ground) => rectangle(ground).map((row) => row.slice(0, -1) + (row.includes(".") ? "." : "#") + row.slice(-1)),
  /** @param {Ground} ground */
  Narrower: (ground) => shrunk(ground, 0, rectangle(ground).map((row) => row.slice(0, -2) + row.slice(-1))),
  /** @param {Ground} ground */
  Taller: (ground) => rectangle(ground).toSpliced(-1, 0, `#${".".repeat(Math.max(widthOf(ground) - 2, 0))}#`),
  /** @param {Ground} ground */
  Shorter: (ground) => shrunk(ground, 1, ground.rows.toSpliced(-2, 1)),
};

/**
 * Returns the smaller rows, unless that takes the ground from under somebody.
 * @param {Ground} ground
 * @param {0 | 1} axis
 * @param {string[]} rows
 */
function shrunk(ground, axis, rows) {
  const size = axis ? ground.rows.length : widthOf(ground);
  const standing = placed().find((fighter) => cellsOf(fighter).some((cell) => cell[axis] >= size - 2));
  if (standing) state.notice = `${standing.name} stands in the last ${axis ? "row" : "column"}. Move them first.`;
  return standing || size <= 3 ? ground.rows : rows;
}

/**
 * @param {Ground} map
 * @param {number[]} cell
 */
function click(map, cell) {
  const there = holder(placed(), cell);
  const inHand = entries().map(nameOf).indexOf(draft("ground-tool"));
  if (there && !(entryOf(there.name) === inHand && isRestOf(there, cell))) {
    const index = entryOf(there.name);
    state.drafts.set("ground-tool", index === inHand ? "" : nameOf(entries()[index], index));
  } else if (inHand < 0) {
    changeRows((ground) => toggleWall(ground, cell));
  } else if (!isWall(map, cell)) {
    editSheet(() => [placing(inHand, cell)]);
  }
}

function noGround() {
  const draw = (/** @type {string} */ grid) =>
    button(`Draw a ${grid} map`, () => editSheet(() => newRoom(grid)),
      { id: `new-${grid}`, disabled: !state.sheet.seen.outline });
  return card("ground", "The ground",
    h("p", { class: "faint" }, "With no map, everybody can reach everybody."),
    h("div", { class: "row" }, draw("hex"), draw("square")));
}

export function groundEditor() {
  const { map } = state.sheet.seen;
  if (!map) return noGround();
  const names = entries().map(nameOf);
  if (!names.includes(draft("ground-tool"))) state.drafts.delete("ground-tool");
  const tools = names.map((name) => /** @type {Option} */ ([name, `places ${name}`]));
  const setGrid = (/** @type {string} */ grid) => editSheet(() => [{ path: ["map", "grid"], value: grid }]);
  const remove = () => editSheet(() => [{ path: ["map"] }, ...entries().map((_, i) => placing(i))]);
  const resizers = Object.entries(RESIZINGS).map(([name, rowsOf]) =>
    button(name, () => changeRows(rowsOf), { id: name.toLowerCase() }));
  return card("ground", "The ground",
    h("div", { class: "row fields" },
      labelled("A tap on the map", draftSelect("ground-tool", [["", "draws or clears a wall"], ...tools])),
      labelled("Grid", select(["hex", "square"], map.grid, setGrid, { id: "grid" }))),
    drawBoard(map, placed(), { actor: draft("ground-tool") }, (cell) => click(map, cell)),
    h("div", { class: "row actions" }, resizers, button("Remove the map", remove, { class: "quiet" })));
}
