// What the game master does outside an attack.

/** @import { Body, Fight } from "./types.js" */
import { h, labelled, refill, select } from "./dom.js";
import { systemNamed } from "./store.js";

/** Each command, with the keys that it takes. @type {Record<string, string[]>} */
const COMMANDS = {
  damage: ["name", "amount", "location", "ability"],
  heal: ["name", "amount", "location", "ability"],
  set: ["set", "rounds"],
  move: ["name", "to"],
  mark: ["name", "mark", "amount"],
  repair: ["name", "item", "location"],
  corrode: ["name", "item", "amount", "location"],
  restore: ["name", "item", "location"],
  rest: ["amount"],
  add: ["sheet"],
  flee: ["name"],
  remove: ["name"],
  end: [],
};

/** @type {Record<string, string>} */
const LABELS = { name: "who", amount: "how much", mark: "condition (1 sets it, 0 lifts it)", set: "change", to: "cell, or foe to close with", sheet: "their sheet, as YAML", rounds: "for rounds" };

/** @param {(verb: string, body: Body) => Promise<boolean>} act */
export function toolsPanel(act) {
  const fields = h("div", { class: "row fields" });
  let [verb, shape] = ["damage", ""];

  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const entries = [...new FormData(form)].map(([key, value]) => [key, String(value).trim()]).filter(([, value]) => value);
    act(verb, Object.fromEntries(entries.map(([key, value]) => [key, key === "amount" || key === "rounds" ? Number(value) : value])));
  };
  const form = h("form", { onsubmit: submit }, fields);

  /** @param {Fight} fight */
  function show(fight) {
    const names = fight.fighters.map((f) => f.name);
    if (shape === [verb, fight.fight, ...names].join("\n")) return;
    shape = [verb, fight.fight, ...names].join("\n");
    const locations = fight.fighters[0].locations?.map((l) => l.name);
    const field = (/** @type {string} */ key) => {
      const props = { name: key, id: `tool-${key}` };
      const menu = (/** @type {Parameters<typeof select>[0]} */ options) => select(options, "", () => {}, props);
      /** @type {Record<string, () => HTMLElement | false | undefined>} */
      const controls = {
        name: () => menu(names),
        mark: () => menu(systemNamed(fight.rules).marks),
        item: () => menu(["weapon", "shield", "armor"]),
        location: () => locations && menu([["", "none"], ...locations]),
        ability: () => !locations && menu([["", "none"], "str", "dex"]),
        amount: () => h("input", { ...props, type: "number", min: 0, required: true }),
        rounds: () => h("input", { ...props, type: "number", min: 1 }),
        set: () => h("input", { ...props, required: true, placeholder: `${names[0]}.weapon=dagger` }),
        to: () => h("input", { ...props, required: true, placeholder: "3,1" }),
        sheet: () => h("textarea", { ...props, required: true, rows: 5, placeholder: "fighters:\n  - {name: Wolf, hp: 12}" }),
      };
      const control = controls[key]();
      return control && labelled(LABELS[key] ?? key, control, control.matches("[type=number]") ? "short" : "grow");
    };
    const choose = (/** @type {string} */ chosen) => {
      verb = chosen;
      show(fight);
    };
    refill(fields, labelled("do", select(Object.keys(COMMANDS), verb, choose, { id: "tool-verb" })), COMMANDS[verb].map(field), h("button", { id: "tool-do" }, "Do it"));
  }
  return { element: h("details", { class: "card", id: "tools" }, h("summary", {}, "Game master's tools"), form), show };
}
