/** @import { Outcome, View } from "./types.js" */
import { Answer } from "./answer.js";
import { button, h, labelled, refill, select } from "./dom.js";
import { groundEditor } from "./ground.js";
import { drawOutcome } from "./outcome.js";
import { changeSheet, exampleNamed, mistakes, remember, setting, sheetBody, store } from "./store.js";

/** @returns {View} */
export function encounterView() {
  /** @type {Answer<Outcome>} */
  const answer = new Answer(drawOutcome);
  const ground = groundEditor();
  const controls = h("div", { class: "row" });
  const hint = h("p", { class: "faint" });
  let timer = 0;

  function show() {
    clearTimeout(timer);
    ground.show();
    const trials = Number(setting("trials")) || 10_000;
    const choose = (/** @type {string} */ count) => {
      remember("trials", count);
      show();
    };
    const counts = [1000, 10_000, 100_000, 1_000_000].map((n) => /** @type {[string, string]} */ ([String(n), n.toLocaleString("en")]));
    refill(controls, h("h2", {}, "Will they survive?"), labelled("Fights to play", select(counts, String(trials), choose, { id: "trials" }), "inline"));
    refill(hint, store.sheet.fighters?.length === 2 && [
      "This sheet is a duel. For groups, give fighters a side and a count under More keys, or ",
      button("open four heroes against a mob", () => changeSheet({ sheet: exampleNamed("heroes") }, true), { id: "heroes", class: "quiet" }),
    ]);
    if (mistakes()) answer.fail(mistakes());
    else timer = setTimeout(() => answer.ask("POST simulate", { ...sheetBody(), trials, seed: 1 }), 250);
  }

  const element = h("div", { class: "stack" }, h("section", { class: "card", id: "encounter" }, controls, hint, answer.element), ground.element);
  const hide = () => {
    clearTimeout(timer);
    answer.stop();
  };
  return { element, show, hide, usesSheet: () => true };
}
