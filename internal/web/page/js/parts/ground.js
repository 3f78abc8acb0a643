// Drawing the sheet's map, and placing its fighters.

/** @import { Answer } from "../answers.js" */
/** @import { Option } from "../dom.js" */
/** @import { Edit, Outcome, Placed } from "../types.js" */
/** @import { Ground } from "../values.js" */
import { button, card, draftSelect, fold, h, labelled, select } from "../dom.js";
import { changeGround, editSheet, entries, entryOf, nameOf, sideOf } from "../sheet.js";
import { draft, state } from "../state.js";
import { cellsOf, drawBoard, holder, isRestOf, isWall, toggleWall, widthOf } from "./board.js";
import { GROUNDS } from "./grounds.js";
import { HOLD, planList, plansOnMap, tryCell } from "./plans.js";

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
    side: sideOf(i),
    position: Array.isArray(entry.position) ? entry.position.map(Number) : undefined,
  }));
}

/**
 * Makes a walled room, with the first side on the left and the others on the right.
 * @param {string} grid
 * @returns {Edit[]}
 */
function newRoom(grid) {
  const sides = entries().map((_, i) => sideOf(i));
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

/** Returns whom the map's tool has selected, and whether a tap has them hold a cell, or else puts them there. */
function toolOf() {
  const holding = draft("ground-tool").startsWith(HOLD);
  return { holding, name: draft("ground-tool").slice(holding ? HOLD.length : 0) };
}

/**
 * @param {Ground} map
 * @param {number[]} cell
 * @param {Answer<Outcome>} [answer]
 */
function click(map, cell, answer) {
  const [there, { name, holding }] = [holder(placed(), cell), toolOf()];
  const selected = entries().map(nameOf).indexOf(name);
  const index = there ? entryOf(there.name) : -1;
  if (there && !(index === selected && (holding || isRestOf(there, cell)))) {
    state.drafts.set("ground-tool", index === selected ? "" : (holding ? HOLD : "") + nameOf(entries()[index], index));
  } else if (selected < 0) {
    changeRows((ground) => toggleWall(ground, cell));
  } else if (!isWall(map, cell)) {
    if (holding && answer) tryCell(answer, name, cell);
    else editSheet(() => [placing(selected, cell)]);
  }
}

/** @param {Ground} [map] */
function readyGrounds(map) {
  const ready = Object.entries(GROUNDS).map(([name, rows]) => button(name, () => changeGround({ grid: "square", rows }),
    { "data-ground": name, "aria-pressed": String(map?.rows) === String(rows) }));
  return h("div", { class: "row actions", role: "group", "aria-label": "Ready grounds" },
    button("No map", () => map && changeGround(), { id: "no-map", "aria-pressed": !map }), ready);
}

function noGround() {
  const draw = (/** @type {string} */ grid) =>
    button(`a ${grid} map`, () => editSheet(() => newRoom(grid)), { id: `new-${grid}`, class: "plain" });
  return h("p", { class: "faint" },
    "With no map, everybody can reach everybody. You can also draw ", draw("square"), " or ", draw("hex"), ".");
}

function legend() {
  const { name, holding } = toolOf();
  return h("p", { class: holding ? "prompt" : "faint", role: "status" }, holding
    ? `Tap the cell that ${name} is to hold, or tap another fighter first.`
    : "An arrow is where somebody heads. A dotted ring is a cell to hold.");
}

/**
 * @param {Ground} map
 * @param {Answer<Outcome>} [answer]
 */
function mapEditor(map, answer) {
  const names = entries().map(nameOf);
  if (!names.includes(toolOf().name) || (toolOf().holding && !answer)) state.drafts.delete("ground-tool");
  const tools = /** @type {Option[]} */ ([
    ["", "draws or clears a wall"],
    ...names.map((name) => [name, `places ${name}`]),
    ...(answer ? names.map((name) => [HOLD + name, `has ${name} hold that cell`]) : []),
  ]);
  const setGrid = (/** @type {string} */ grid) => editSheet(() => [{ path: ["map", "grid"], value: grid }]);
  const resizers = Object.entries(RESIZINGS).map(([name, rowsOf]) =>
    button(name, () => changeRows(rowsOf), { id: name.toLowerCase() }));
  const shape = () => h("div", { class: "row actions" },
    resizers, labelled("Grid", select(["hex", "square"], map.grid, setGrid, { id: "grid" }), "inline"));
  const marks = { actor: toolOf().name, over: answer && plansOnMap(answer) };
  return h("div", { class: "stack tight", key: "map" },
    drawBoard(map, placed(), marks, (cell) => click(map, cell, answer)),
    answer && legend(),
    labelled("A tap on the map", draftSelect("ground-tool", tools)),
    fold("ground-shape", "Size and grid", shape));
}

/** @param {Answer<Outcome>} [answer] brings the plans to show */
export function groundEditor(answer) {
  const { map, outline } = state.sheet.seen;
  return outline && card("ground", answer ? "The ground and the plans" : "The ground",
    readyGrounds(map),
    h("div", { class: map && answer ? "split" : "stack" },
      map ? mapEditor(map, answer) : noGround(), answer && planList(answer)));
}
