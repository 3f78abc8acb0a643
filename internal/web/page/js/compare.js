/** @import { Comparison, Key, Row, View } from "./types.js" */
import { Answer } from "./answer.js";
import { button, download, h, labelled, refill, scroller, select, table, valueOf } from "./dom.js";
import { percent, words } from "./figures.js";
import { mistakes, remember, setting, sheetBody, store, systemNamed } from "./store.js";

/** Returns each path that can be varied, with its key and its present value. */
function paths() {
  const { outline = {}, rules, variants } = store.sheet;
  const system = systemNamed(rules);
  /** @type {Map<string, {key?: Key, value?: unknown}>} */
  const all = new Map(variants ? [["variant", {}]] : []);
  const add = (/** @type {string} */ stem, /** @type {Key[]} */ keys, /** @type {unknown} */ values) => {
    for (const key of keys.filter((k) => !["text", "ranges"].includes(k.type) && (!k.list || k.name === "armor" || k.choices))) {
      const value = Object(values)[key.name];
      if (key.type !== "group") all.set(`${stem}.${key.name}`, { key, value });
      if (key.keys && (value || key.type === "group")) add(`${stem}.${key.name}`, key.keys.filter((k) => !k.keys), Array.isArray(value) ? value[0] : value);
    }
  };
  for (const fighter of outline.fighters ?? []) add(String(fighter.name ?? fighter.include), system.fighter, fighter);
  add("options", system.options, outline.options);
  add("situation", system.situation, outline.situation);
  return all;
}

/**
 * Proposes values for a path. None means all that it can have.
 * @param {{key?: Key, value?: unknown} | undefined} target
 */
function propose(target) {
  if (target?.key?.type === "dice") return "1d6,1d8,1d10,2d6";
  if (target?.key?.type !== "integer") return "";
  const [least, most] = target.key.range ?? [0, 100];
  const now = parseInt(String(target.value ?? target.key.default ?? 0), 10) || 0;
  const step = Math.max(Math.round(now / 10), 1);
  return `${Math.max(now - 4 * step, least, now < 0 ? least : 0)}..${Math.min(now + 4 * step, most)}${step > 1 ? `:${step}` : ""}`;
}

/**
 * Returns a menu's entries, grouped by whose keys they are.
 * @param {string[]} all
 * @param {string} chosen
 */
function pathGroups(all, chosen) {
  const owners = [...(store.sheet.outline?.fighters ?? []).map((f) => String(f.name ?? f.include)), "options", "situation"];
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const path of all) {
    const owner = owners.findLast((name) => path.startsWith(`${name}.`));
    const label = owner === "options" ? "house rules" : owner ?? "sheet";
    if (!groups.has(label)) groups.set(label, h("optgroup", { label }));
    const text = owner ? `${label}: ${words(path.slice(owner.length + 1)).replaceAll(".", " ")}` : path;
    groups.get(label)?.append(h("option", { value: path, selected: path === chosen }, text));
  }
  return [...groups.values()];
}

/** @param {Comparison} c */
function draw(c) {
  const chart = new DOMParser().parseFromString(c.svg, "image/svg+xml").documentElement;
  /** @type {[string, (row: Row) => string][]} */
  const columns = c.metric === "damage"
    ? [["best defense", (r) => r.result.best], ["damage less counter", (r) => r.score.toFixed(2)]]
    : [
        ...c.rows[0].result.sides.map((side, i) => /** @type {[string, (row: Row) => string]} */ (
          [c.vary.includes("against") && i ? "foe" : side.side, (r) => (r.result.method === "exact" ? "" : "~") + percent(r.result.sides[i]?.win ?? 0)])),
        ["draws", (r) => percent(r.result.draw)], ["rounds", (r) => r.result.rounds.mean?.toFixed(1) ?? "–"],
      ];
  for (const key of /** @type {const} */ (["price", "weight"])) {
    if (c.rows.some((r) => key in r)) columns.push([key, (r) => String(r[key] ?? "–")]);
  }
  const rows = c.rows.slice(0, 400).map((r, i) => [...r.values, ...columns.map(([, read]) => read(r)), i === c.best && h("span", { class: "chip best" }, "Best")]);
  const lead = c.summary.length > 2 ? 1 : 2;
  return [
    h("p", { class: "lead" }, c.summary.slice(0, lead).join(" ")),
    h("div", { class: c.axes[c.axes.length - 1].length <= (c.axes.length === 1 ? 12 : 6) && c.axes[0].length <= 12 ? "chart simple" : "chart" }, scroller("Chart", chart)),
    h("div", {}, c.summary.slice(lead).map((line) => h("p", { class: "faint" }, line))),
    h("div", { class: "row" },
      button("Download CSV", () => download("comparison.csv", c.csv), { id: "csv" }),
      button("Download SVG", () => download("comparison.svg", c.svg), { id: "svg" })),
    h("details", { id: "rows", open: c.rows.length <= 30 },
      h("summary", {}, c.rows.length > rows.length ? `The first ${rows.length} rows; the CSV has all` : "All rows"),
      table("Rows", [...c.vary, ...columns.map(([name]) => name), ""], rows, { best: c.best })),
  ];
}

/** @returns {View} */
export function compareView() {
  /** @type {Answer<Comparison>} */
  const answer = new Answer(draw);
  const controls = h("div", { class: "axes" });
  let timer = 0;

  function run() {
    clearTimeout(timer);
    const vary = ["1", "2"].filter((n) => setting(`vary${n}`)).map((n) => [setting(`vary${n}`), setting(`values${n}`)].filter(Boolean).join("="));
    const body = { ...sheetBody(), vary, metric: setting("metric"), files: true, seed: 1, trials: 5000 };
    timer = setTimeout(() => answer.ask("POST compare", body), 250);
  }

  function show() {
    if (mistakes()) return answer.fail(mistakes());
    const all = paths();
    const pick = (/** @type {string} */ n, /** @type {string} */ path) => {
      remember(`vary${n}`, path);
      remember(`values${n}`, propose(all.get(path)));
    };
    if (!all.has(setting("vary1"))) {
      const keys = [...all.keys()];
      pick("1", all.has("variant") ? "variant" : keys.findLast((p) => p.endsWith(".count") && all.get(p)?.value) ?? keys.findLast((p) => p.endsWith(".shield") && all.get(p)?.value) ?? keys.find((p) => p.endsWith(".hp")) ?? "");
    }
    if (!all.has(setting("vary2")) || setting("vary2") === setting("vary1")) pick("2", "");
    const axis = (/** @type {string} */ n, /** @type {string} */ label) => {
      const change = (/** @type {string} */ path) => {
        pick(n, path);
        show();
      };
      const oninput = (/** @type {Event} */ event) => {
        remember(`values${n}`, valueOf(event));
        run();
      };
      const menu = select(n === "1" ? [] : [["", "nothing else"]], "", change, { id: `vary${n}` });
      menu.append(...pathGroups([...all.keys()].filter((path) => n === "1" || path !== setting("vary1")), setting(`vary${n}`)));
      const values = h("input", { id: `values${n}`, value: setting(`values${n}`), placeholder: "all, or a,b,c, or 10..60:5", autocomplete: "off", oninput });
      return [labelled(label, menu, "first"), setting(`vary${n}`) && labelled("over", values)];
    };
    const measure = (/** @type {string} */ metric) => {
      remember("metric", metric);
      run();
    };
    refill(controls, axis("1", "Vary"), axis("2", "and"),
      labelled("Show", select([["", "the chance to win"], ["damage", "one attack's mean damage"]], setting("metric"), measure, { id: "metric" }), "first"));
    run();
  }

  const element = h("div", { class: "stack" },
    h("section", { class: "card" }, h("h2", {}, "What does a change do?"), controls),
    h("section", { class: "card", id: "comparison", "aria-label": "The comparison" }, answer.element));
  const hide = () => {
    clearTimeout(timer);
    answer.stop();
  };
  return { element, show, hide, usesSheet: () => true };
}
