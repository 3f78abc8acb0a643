/** @import { Distribution, Key, Rule, System, View } from "./types.js" */
import { Answer } from "./answer.js";
import { button, h, labelled, refill, table } from "./dom.js";
import { bars, binned, likely, linked, percent, words } from "./figures.js";
import { remember, setting, store, systemNamed } from "./store.js";

const SOURCES = "Core rules are the defense rules that Riposte is built for. Game rules are the parent game's, as fan references give them. Rulings are ours.";

/** @param {Distribution & {expr: string, min: number, max: number}} odds */
function drawDice(odds) {
  const [lo, hi] = likely(odds.distribution, odds.max - odds.min > 60 ? 1e-5 : 0);
  const bins = binned(odds.distribution, lo, hi);
  let atLeast = 1;
  const rows = bins.map(({ from, to, chance }) => {
    atLeast -= chance;
    return [from === to ? String(from) : `${from} to ${to}`, percent(chance), percent(atLeast + chance)];
  });
  return [
    h("p", { class: "lead" }, `${odds.expr} runs from ${odds.min} to ${odds.max}, with a mean of ${odds.mean.toFixed(2)}.`),
    bars("total", bins, { kind: "tall" }),
    h("details", { id: "dice-rows" }, h("summary", {}, "Each total's chance"), table("Totals", ["total", "chance", "at least"], rows)),
  ];
}

function diceCalculator() {
  const odds = new Answer(drawDice);
  /** @type {Answer<{total: number, dice: number[]}>} */
  const rolled = new Answer((roll) => [h("p", {}, h("span", { class: "figure" }, String(roll.total)), h("span", { class: "faint" }, ` from ${roll.dice.join(", ")}`))]);
  const expr = h("input", { id: "expr", autocomplete: "off", spellcheck: "false" });
  const update = () => {
    rolled.clear();
    odds.ask("POST roll", { expr: expr.value, odds: true });
  };
  expr.addEventListener("input", () => {
    remember("dice", expr.value);
    update();
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    rolled.stop();
    rolled.ask("POST roll", { expr: expr.value });
  };
  const element = h("section", { class: "card", id: "calculator" }, h("h2", {}, "Dice"),
    h("form", { class: "row fields", onsubmit }, labelled("Dice, such as 1W+4, 2d20kl1 or (1d8+4)*2", expr, "grow"), h("button", { id: "roll" }, "Roll")),
    rolled.element, odds.element);
  const show = () => {
    expr.value = setting("dice") || "4d6kh3";
    update();
  };
  return { element, show };
}

/**
 * @param {System} system
 * @param {Rule} rule
 */
function drawRule(system, rule) {
  const remarks = [...(rule.rulings ?? []).map((text) => ["Ruling: ", text]), ...(rule.unverified ?? []).map((text) => ["Unverified: ", text])];
  return h("div", { class: "ruling", id: `rule-${rule.id}`, tabindex: -1 },
    h("h3", {}, `${rule.id} ${rule.title} `, h("span", { class: "chip" }, rule.source)),
    h("p", {}, linked(system.name, rule.text)),
    remarks.length > 0 && h("ul", {}, remarks.map(([kind, text]) => h("li", {}, h("b", {}, kind), text))));
}

/** @param {System} system */
function drawReference(system) {
  const fold = (/** @type {string} */ title, /** @type {HTMLElement} */ content, open = false) => h("details", { class: "card", open }, h("summary", {}, title), content);
  const keys = (/** @type {string} */ title, /** @type {Key[]} */ all) => fold(title, table(title, ["key", "meaning", "default"],
    all.map((k) => [h("code", {}, k.name), linked(system.name, k.doc), k.required ? "required" : k.default ?? k.unset ?? ""]), { text: true }));
  const shelves = system.catalog.map(({ name, columns, items }) => {
    const flags = columns.filter((column) => items.some((item) => item.figures[column] === "true"));
    const figures = columns.filter((column) => !flags.includes(column));
    const rows = items.map((item) => [
      [item.name, ...(item.aliases ?? [])].join(", "), ...figures.map((column) => h("span", { class: "unbroken" }, item.figures[column] ?? "")),
      flags.filter((flag) => item.figures[flag] === "true").map(words).join(", "),
    ]);
    return fold(`Catalog: ${name}`, table(name, ["name", ...figures.map(words), ""], rows, { text: true }), name === "weapons");
  });
  return [
    ...shelves,
    h("div", { class: "stack tight" }, system.notes?.map((note) => h("p", { class: "faint" }, note))),
    keys("House rules", system.options), keys("Situation", system.situation), keys("A fighter's keys", system.fighter),
  ];
}

/** @returns {View} */
export function rulesView() {
  const dice = diceCalculator();
  const rules = h("section", { class: "card" });
  const reference = h("div", { class: "stack" });

  function show() {
    const wanted = setting("rule");
    const has = (/** @type {System} */ s) => s.rules.some((rule) => rule.id === wanted);
    const chosen = systemNamed(setting("system") || store.sheet.rules);
    const system = (has(chosen) ? chosen : store.systems.find(has)) ?? chosen; // one system can borrow another's rule
    const choose = (/** @type {string} */ name) => {
      remember("rule", "");
      remember("system", name);
      show();
    };
    refill(rules,
      h("div", { class: "row actions", role: "group", "aria-label": "System" }, store.systems.map((s) => button(s.name, () => choose(s.name), { id: `system-${s.name}`, "aria-pressed": String(s === system) }))),
      h("h2", {}, system.title), h("p", { class: "lead" }, system.summary), h("p", { class: "faint" }, SOURCES),
      system.rules.map((rule) => drawRule(system, rule)));
    refill(reference, drawReference(system));
    dice.show();
    const rule = document.getElementById(`rule-${wanted}`);
    rule?.focus({ preventScroll: true });
    rule?.scrollIntoView();
  }
  return { element: h("div", { class: "split" }, dice.element, rules, reference), show, hide: () => {}, usesSheet: () => false };
}
