// Drawing the sheet's map, and placing its fighters.

/** @import { Edit, Ground } from "./types.js" */
import { drawBoard, holder, toggleWall } from "./board.js";
import { button, h, labelled, refill, select } from "./dom.js";
import { changeSheet, store } from "./store.js";

/** @param {Edit[]} edits */
const edit = (edits) => changeSheet({ edits }, true);

/**
 * Redraws the map as it will be by then, so that quick clicks all count.
 * @param {(ground: Ground) => string[]} rowsOf
 */
const redraw = (rowsOf) => changeSheet(() => ({ edits: store.sheet.map && [{ path: ["map", "rows"], value: rowsOf(store.sheet.map) }] }), true);

/**
 * @param {number} index
 * @param {number[] | null} cell
 * @returns {Edit}
 */
const place = (index, cell) => ({ path: ["fighters", String(index), "position"], value: cell?.map(String) });

/**
 * Makes a walled room, with the first side on the left and the others on the right.
 * @param {string} grid
 */
function createMap(grid) {
  const fighters = store.sheet.outline?.fighters ?? [];
  const sideOf = (/** @type {number} */ i) => fighters[i].side ?? fighters[i].name ?? i;
  const height = Math.min(Math.max(8, fighters.length + 2), 200);
  const rows = Array.from({ length: height }, (_, row) => (row % (height - 1) ? `#${".".repeat(10)}#` : "#".repeat(12)));
  const next = [0, 0];
  const places = fighters.map((_, i) => {
    const half = sideOf(i) === sideOf(0) ? 0 : 1;
    return place(i, [half ? 8 : 3, 1 + ((2 + next[half]++) % (height - 2))]);
  });
  edit([{ path: ["map"], value: { grid, rows } }, ...places]);
}

/**
 * @param {Ground} ground
 * @param {number} columns
 * @param {number} rows
 */
function resized(ground, columns, rows) {
  const width = Math.max(...ground.rows.map((row) => row.length));
  const inner = (/** @type {string[]} */ all, /** @type {number} */ by, /** @type {string} */ filler) =>
    by > 0 ? all.toSpliced(-1, 0, filler) : all.toSpliced(-2, all.length > 3 ? -by : 0);
  const wide = ground.rows.map((row) => inner([...row.padEnd(width, "#")], columns, row.includes(".") ? "." : "#").join(""));
  return inner(wide, rows, `#${".".repeat(Math.max(wide[0].length - 2, 0))}#`);
}

/**
 * @param {number} columns
 * @param {number} rows
 */
const resize = (columns, rows) => redraw((ground) => resized(ground, columns, rows));

export function groundEditor() {
  const element = h("section", { class: "card" });
  let tool = "walls";

  function show() {
    const { map, outline } = store.sheet;
    const entries = outline?.fighters ?? [];
    if (!map) {
      refill(element, h("h2", {}, "The ground"), h("p", { class: "faint" }, "With no map, everybody can reach everybody."),
        h("div", { class: "row" }, button("Draw a hex map", () => createMap("hex"), { id: "new-hex" }), button("Draw a square map", () => createMap("square"), { id: "new-square" })));
      return;
    }
    const fighters = store.sheet.fighters ?? entries.map((f) => ({
      name: String(f.name ?? f.include), side: String(f.side ?? f.name), position: Array.isArray(f.position) ? f.position.map(Number) : undefined,
    }));
    const names = entries.map((f) => String(f.name ?? f.include));
    const choose = (/** @type {string} */ chosen) => {
      tool = chosen;
      show();
    };
    const click = (/** @type {number} */ col, /** @type {number} */ row) => {
      const name = holder(fighters, col, row)?.name;
      if (name) choose(String(Math.max(names.indexOf(name), names.includes(name) ? -1 : names.indexOf(name.replace(/ \d+$/, "")))));
      else if (!names[Number(tool)]) redraw((ground) => toggleWall(ground, col, row));
      else if (map.rows[row][col] === ".") edit([place(Number(tool), [col, row])]);
    };
    const tools = names.map((name, i) => /** @type {[string, string]} */ ([String(i), `places ${name}`]));
    refill(element,
      h("h2", {}, "The ground"),
      h("div", { class: "row fields" },
        labelled("A click", select([["walls", "draws or clears a wall"], ...tools], tool, choose, { id: "tool" })),
        labelled("Grid", select(["hex", "square"], map.grid, (grid) => edit([{ path: ["map", "grid"], value: grid }]), { id: "grid" }))),
      drawBoard(map, fighters, { actor: names[Number(tool)] }, click),
      h("div", { class: "row actions" },
        button("Wider", () => resize(1, 0), { id: "wider" }), button("Narrower", () => resize(-1, 0), { id: "narrower" }),
        button("Taller", () => resize(0, 1), { id: "taller" }), button("Shorter", () => resize(0, -1), { id: "shorter" }),
        button("Remove the map", () => edit([{ path: ["map"], value: null }, ...entries.map((_, i) => place(i, null))]), { class: "quiet" })));
  }
  return { element, show };
}
