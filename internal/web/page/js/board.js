// A hex or square map that can be clicked, or walked with the arrow keys.

/** @import { Ground, Placed } from "./types.js" */
import { h, svg } from "./dom.js";
import { hue } from "./figures.js";

const SIZE = 40;

/** The keyboard's place, which outlives each drawing. */
let cursor = [1, 1];

/**
 * Returns two characters for each fighter, and their side's hue and shape.
 * @param {Placed[]} fighters
 */
export function tokensOf(fighters) {
  const sides = [...new Set(fighters.map((f) => f.side))];
  return new Map(fighters.map((f) => {
    const [first, second = ""] = [...f.name];
    const side = sides.indexOf(f.side);
    return [f.name, { text: first + (f.name.match(/\d{1,2}$/)?.[0] ?? second), hue: hue(side), square: side % 2 === 1 }];
  }));
}

/**
 * @param {Placed[]} fighters
 * @param {number} col
 * @param {number} row
 */
export const holder = (fighters, col, row) => fighters.find((f) => !f.out && !f.fled && f.position?.[0] === col && f.position[1] === row);

/**
 * Returns the rows with one cell turned from wall to ground, or back.
 * @param {Ground} ground
 * @param {number} col
 * @param {number} row
 */
export function toggleWall(ground, col, row) {
  const cells = [...ground.rows[row].padEnd(col + 1, "#")];
  cells[col] = cells[col] === "#" ? "." : "#";
  return ground.rows.with(row, cells.join(""));
}

/**
 * @param {Ground} ground
 * @param {Placed[]} fighters
 * @param {{actor?: string, target?: string}} marks
 * @param {(col: number, row: number) => void} click
 */
export function drawBoard(ground, fighters, marks, click) {
  const hex = ground.grid === "hex";
  const [columns, rows] = [Math.max(...ground.rows.map((r) => r.length)), ground.rows.length];
  const radius = SIZE / Math.sqrt(3);
  const center = (/** @type {number} */ col, /** @type {number} */ row) =>
    hex ? [SIZE * (col + 0.5 + (row % 2) / 2), radius * (1 + 1.5 * row)] : [SIZE * (col + 0.5), SIZE * (row + 0.5)];
  const corners = hex
    ? [[0, -radius], [20, -radius / 2], [20, radius / 2], [0, radius], [-20, radius / 2], [-20, -radius / 2]]
    : [[-20, -20], [20, -20], [20, 20], [-20, 20]];
  const outline = (/** @type {number} */ col, /** @type {number} */ row) => {
    const [x, y] = center(col, row);
    return corners.map(([dx, dy]) => `${x + dx},${(y + dy).toFixed(1)}`).join(" ");
  };
  const isWall = (/** @type {number} */ col, /** @type {number} */ row) => ground.rows[row][col] !== ".";
  const cells = ground.rows.flatMap((_, row) => Array.from({ length: columns }, (_, col) =>
    svg("polygon", { points: outline(col, row), class: isWall(col, row) && "wall", "data-cell": `${col},${row}` },
      svg("title", {}, [holder(fighters, col, row)?.name, `${col},${row}`].filter(Boolean).join(" at ")))));

  const tokens = tokensOf(fighters);
  const pieces = fighters.flatMap(({ name, position, out, fled }) => {
    if (!position || out || fled) return [];
    const [cx, cy] = center(position[0], position[1]);
    const token = tokens.get(name);
    const shape = (/** @type {number} */ r, /** @type {string} */ kind) =>
      svg("rect", { x: cx - r, y: cy - r, width: 2 * r, height: 2 * r, rx: token?.square ? r - 8 : r, class: kind });
    return [svg("g", { class: token?.hue, "data-name": name },
      shape(token?.square ? 13 : 14, "piece"),
      name === marks.actor && shape(17, "ring"),
      name === marks.target && shape(17, "aimed"),
      svg("text", { x: cx, y: cy + 4.5, class: (token?.text.length ?? 0) > 2 && "long" }, token?.text))];
  });

  const frame = svg("polygon", { class: "cursor" });
  const said = h("p", { class: "offscreen", role: "status" });
  const point = (/** @type {number} */ col, /** @type {number} */ row) => {
    cursor = [Math.max(0, Math.min(col, columns - 1)), Math.max(0, Math.min(row, rows - 1))];
    frame.setAttribute("points", outline(cursor[0], cursor[1]));
  };
  point(cursor[0], cursor[1]);
  const onkeydown = (/** @type {Event} */ event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Enter: [0, 0], " ": [0, 0] }[key];
    if (!step) return;
    event.preventDefault();
    point(cursor[0] + step[0], cursor[1] + step[1]);
    const [col, row] = cursor;
    said.textContent = `${col},${row}: ${holder(fighters, col, row)?.name ?? (isWall(col, row) ? "wall" : "free")}`;
    if (!key.startsWith("Arrow")) click(col, row);
  };
  const onclick = (/** @type {Event} */ event) => {
    const [col, row] = /** @type {SVGElement} */ (event.target).dataset.cell?.split(",").map(Number) ?? [];
    if (row === undefined) return;
    point(col, row);
    click(col, row);
  };
  const [width, height] = [SIZE * (columns + (hex ? 0.5 : 0)), hex ? radius * (1.5 * rows + 0.5) : SIZE * rows];
  return h("div", { class: "scroll" }, said, svg("svg", {
    id: "board", class: "board", viewBox: `0 0 ${width} ${height}`, "--columns": columns, tabindex: 0, role: "application",
    "aria-label": "The map. The arrow keys move over it, and Enter chooses a cell.", onclick, onkeydown,
  }, cells, pieces, frame));
}
