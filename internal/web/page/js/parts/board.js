// A hex or square map that can be clicked, or walked with the arrow keys.

/** @import { Child, Children } from "../dom.js" */
/** @import { Ground } from "../values.js" */
/** @import { Piece, Token } from "./tokens.js" */
import { classes, h } from "../dom.js";
import { draft, state } from "../state.js";
import { absenceOf, badgesOf, tokensOf } from "./tokens.js";

/**
 * @typedef {object} Marks
 * @property {string} [actor]
 * @property {string[]} [targets]
 * @property {number[][]} [walk]
 * @property {number[][]} [double]
 * @property {number[][]} [reach]
 * @property {number[][]} [area]
 * @property {number[][]} [aim] the cell at which the area is aimed
 * @property {(centerOf: (cell: number[]) => number[]) => Children} [over] draws on the ground, under the tokens
 */

const SIZE = 40;
const RADIUS = SIZE / Math.sqrt(3);
const CORNERS = {
  hex: [[0, -RADIUS], [20, -RADIUS / 2], [20, RADIUS / 2], [0, RADIUS], [-20, RADIUS / 2], [-20, -RADIUS / 2]],
  square: [[-20, -20], [20, -20], [20, 20], [-20, 20]],
};
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns the cells that a fighter fills, or the one where they lie. The first is the top left one.
 * @param {Piece} fighter
 */
export const cellsOf = ({ cells, position }) => cells ?? (position ? [position] : []);

/**
 * @param {Piece[]} fighters
 * @param {number[]} cell
 */
export const holder = (fighters, [col, row]) =>
  fighters.find((f) => !f.out && !f.fled && !f.coming && cellsOf(f).some(([c, r]) => c === col && r === row));

/**
 * Returns all who are at a cell: the one who holds it, and then the fallen.
 * @param {Piece[]} fighters
 * @param {number[]} cell
 */
export const allAt = (fighters, cell) =>
  fighters.filter((f) => !f.fled && !f.coming && cellsOf(f).some((own) => own.join() === cell.join()))
    .sort((a, b) => Number(Boolean(a.out)) - Number(Boolean(b.out)));

/** @param {Piece} fighter */
const describe = (fighter) =>
  [fighter.name, ...(fighter.out ? [absenceOf(fighter)] : fighter.conditions ?? [])].join(", ");

/**
 * Reports whether a fighter fills a cell beside their top left one. A tap there moves them, if they are selected.
 * @param {Piece} fighter
 * @param {number[]} cell
 */
export const isRestOf = (fighter, cell) => cellsOf(fighter).slice(1).some((own) => own.join() === cell.join());

/**
 * @param {Ground} ground
 * @param {number[]} cell
 */
export const isWall = (ground, [col, row]) => ground.rows[row]?.[col] !== ".";

/** @param {Ground} ground */
export const widthOf = (ground) => Math.max(...ground.rows.map((row) => row.length));

/**
 * Returns the rows with one cell turned from wall to ground, or back.
 * @param {Ground} ground
 * @param {number[]} cell
 */
export function toggleWall(ground, [col, row]) {
  const cells = [...ground.rows[row].padEnd(col + 1, "#")];
  cells[col] = cells[col] === "#" ? "." : "#";
  return ground.rows.with(row, cells.join(""));
}

/**
 * @param {Ground} ground
 * @param {number[]} cell
 */
function centerOf({ grid }, [col, row]) {
  if (grid === "hex") return [SIZE * (col + 0.5 + (row % 2) / 2), RADIUS * (1 + 1.5 * row)];
  return [SIZE * (col + 0.5), SIZE * (row + 0.5)];
}

/**
 * @param {Ground} ground
 * @param {number[]} cell
 */
function outlineOf(ground, cell) {
  const [x, y] = centerOf(ground, cell);
  const corners = CORNERS[ground.grid === "hex" ? "hex" : "square"];
  return corners.map(([dx, dy]) => `${x + dx},${(y + dy).toFixed(1)}`).join(" ");
}

/** The cells that were last drawn, as a large map has too many to draw for each key that is typed. */
let floor = { of: "", drawn: /** @type {Child} */ (null) };

/** @param {Ground} ground */
function drawFloor(ground) {
  const of = JSON.stringify(ground);
  if (floor.of === of) return floor.drawn;
  const columns = [...Array(widthOf(ground)).keys()];
  const cell = (/** @type {number[]} */ at) =>
    h("polygon", { points: outlineOf(ground, at), class: isWall(ground, at) && "wall", "data-cell": at.join() });
  const cells = ground.rows.flatMap((_, row) => columns.map((col) => cell([col, row])));
  floor = { of, drawn: h("g", { class: "floor" }, cells) };
  return floor.drawn;
}

/**
 * Returns the middle of some cells, and how many times larger than one cell's a token on them is.
 * @param {Ground} ground
 * @param {number[][]} cells
 */
function extentOf(ground, cells) {
  const centers = cells.map((cell) => centerOf(ground, cell));
  const [xs, ys] = [centers.map(([x]) => x), centers.map(([, y]) => y)];
  const mean = (/** @type {number[]} */ all) => all.reduce((sum, n) => sum + n) / all.length;
  const span = (/** @type {number[]} */ all) => Math.max(...all) - Math.min(...all);
  return { x: mean(xs), y: mean(ys), scale: 1 + Math.min(span(xs), span(ys)) / SIZE };
}

/**
 * A token has room for two signs, at its right corners. They keep their size on a large one.
 * @param {Piece} fighter
 * @param {number} scale
 */
function drawBadges(fighter, scale) {
  const signs = badgesOf(fighter).map(({ sign }) => sign);
  if (signs.length > 2) signs.splice(1, signs.length, `+${signs.length - 1}`);
  if (fighter.out && fighter.dying) signs.push("!");
  return signs.map((sign, i) => {
    const width = 9 + 6 * sign.length;
    return h("g", { class: "badge", transform: `translate(20 ${i ? 14 : -14}) scale(${1 / scale})` },
      h("rect", { x: -width, y: -7.5, width, height: 15, rx: 7.5 }),
      h("text", { x: -width / 2, y: 3.5 }, sign));
  });
}

/**
 * A large token lets taps through to the cells that it fills, which are tinted.
 * @param {Ground} ground
 * @param {Piece} fighter
 * @param {Token | undefined} token
 * @param {Marks} marks
 */
function drawPiece(ground, fighter, token, marks) {
  const { name, out, dying, dead } = fighter;
  const cells = cellsOf(fighter);
  const { x, y, scale } = extentOf(ground, cells);
  const shape = (/** @type {number} */ r, /** @type {string} */ kind) =>
    h("rect", { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: token?.square ? r - 8 : r, class: kind });
  const isLarge = cells.length > 1;
  const filled = (/** @type {number[]} */ cell) =>
    h("polygon", { class: "filled", points: outlineOf(ground, cell), "data-cell": cell.join() });
  const kind = classes("piece", token?.hue, out && "fallen", out && dying && "dying", dead && "dead");
  return h("g", { key: name, class: kind, "data-name": name, "data-cell": cells[0].join() },
    h("title", {}, describe(fighter)),
    isLarge && cells.map(filled),
    h("g", { class: isLarge && "large", transform: `translate(${x} ${y}) scale(${scale})` },
      shape(token?.square ? 13 : 14, "body"),
      name === marks.actor && shape(17, "ring"),
      marks.targets?.includes(name) && shape(17, "ring aimed"),
      h("text", { y: 4.5, class: (token?.text.length ?? 0) > 2 && "long" }, token?.text),
      dead && h("path", { class: "cross", d: "M-10-10l20 20m0-20l-20 20" }),
      drawBadges(fighter, scale)));
}

/**
 * @param {Ground} ground
 * @param {Marks} marks
 */
function drawShading(ground, { walk = [], double = [], reach = [], area = [], aim = [] }) {
  const outlines = (/** @type {number[][]} */ cells) => cells.map((cell) => `M${outlineOf(ground, cell)}z`).join("");
  return Object.entries({ walk, double, reach, area, aim }).map(([kind, cells]) =>
    h("path", { class: kind, d: outlines(cells) }));
}

/**
 * Returns the keyboard's cell, and what makes the map answer to keys and clicks.
 * @param {Ground} ground
 * @param {(cell: number[]) => void} click
 */
function controlsOf(ground, click) {
  const within = (/** @type {number[]} */ [col, row]) =>
    [Math.max(0, Math.min(col, widthOf(ground) - 1)), Math.max(0, Math.min(row, ground.rows.length - 1))];
  const cursor = () => within((draft("cursor") || "1,1").split(",").map(Number));
  const onkeydown = (/** @type {Event} */ event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    const [col, row] = cursor();
    if (key in STEPS) state.drafts.set("cursor", within([col + STEPS[key][0], row + STEPS[key][1]]).join());
    else if (key === "Enter" || key === " ") click([col, row]);
    else return;
    event.preventDefault();
  };
  const onclick = (/** @type {Event} */ event) => {
    const cell = /** @type {Element} */ (event.target).closest("[data-cell]")?.getAttribute("data-cell");
    if (!cell) return;
    state.drafts.set("cursor", cell);
    click(cursor());
  };
  const label = "The map. The arrow keys move over it, and Enter chooses a cell.";
  return { cursor: cursor(), props: { tabindex: 0, role: "application", "aria-label": label, onclick, onkeydown } };
}

/**
 * @param {Ground} ground
 * @param {Piece[]} fighters
 * @param {Marks} marks
 * @param {(cell: number[]) => void} [click] without it, the map is only a picture
 */
export function drawBoard(ground, fighters, marks, click) {
  const [columns, rows, hex] = [widthOf(ground), ground.rows.length, ground.grid === "hex"];
  const [width, height] = [SIZE * (columns + (hex ? 0.5 : 0)), hex ? RADIUS * (1.5 * rows + 0.5) : SIZE * rows];
  const tokens = tokensOf(fighters);
  const present = fighters.filter((f) => f.position && !f.fled && !f.coming);
  present.sort((a, b) => Number(!a.out) - Number(!b.out)); // the fallen lie under the others
  const picture = { cursor: undefined, props: { role: "img", "aria-label": "The map", tabindex: 0 } };
  const { cursor, props } = click ? controlsOf(ground, click) : picture;
  const those = cursor && allAt(fighters, cursor).map(describe).join("; ");
  const there = cursor && (those || (isWall(ground, cursor) ? "wall" : "free"));
  return h("div", { class: "scroll" },
    cursor && h("p", { class: "offscreen", role: "status" }, `${cursor}: ${there}`),
    h("svg", { id: "board", class: "board", viewBox: `0 0 ${width} ${height}`, "--columns": columns, ...props },
      drawFloor(ground),
      drawShading(ground, marks),
      marks.over?.((cell) => centerOf(ground, cell)),
      present.map((fighter) => drawPiece(ground, fighter, tokens.get(fighter.name), marks)),
      cursor && h("polygon", { class: "cursor", points: outlineOf(ground, cursor) })));
}
