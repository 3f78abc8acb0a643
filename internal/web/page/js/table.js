// The Table view: the saved fights and a new one's setup, or the fight that is open.

/** @import { Fight, FightSummary, View } from "./types.js" */
import { ask, messageOf } from "./api.js";
import { button, fileButton, fill, h, labelled, refill, table } from "./dom.js";
import { fightView } from "./fight.js";
import { groundEditor } from "./ground.js";
import { remember, setting, sheetBody } from "./store.js";

/**
 * @param {() => void} redraw shows the view again, as its layout has changed
 * @returns {View}
 */
export function tableView(redraw) {
  const open = (/** @type {string} */ name) => {
    remember("fight", name);
    redraw();
  };
  const [fight, ground] = [fightView(() => open("")), groundEditor()];
  const saved = h("div", { class: "stack tight" });
  const alert = h("div", { role: "alert" });
  const name = h("input", { id: "fight-name", placeholder: "fight", autocomplete: "off" });
  let [timer, listed] = [0, ""];

  const attempt = async (/** @type {() => Promise<void>} */ work) => {
    fill(alert);
    await work().catch((error) => fill(alert, h("p", { class: "alert" }, messageOf(error))));
  };
  const create = (/** @type {Promise<Fight>} */ made) => attempt(async () => open((await made).fight));
  const start = (/** @type {Event} */ event) => {
    event.preventDefault();
    create(ask("POST fights", { ...sheetBody(), name: name.value.trim() }));
  };
  const remove = (/** @type {FightSummary} */ f) => attempt(async () => {
    if (!confirm(`Delete ${f.fight} for good?`)) return;
    await ask(`DELETE fights/${encodeURIComponent(f.fight)}?revision=${f.revision}`);
    await list();
  });

  async function list() {
    /** @type {{fights: FightSummary[]}} */
    const { fights } = await ask("GET fights");
    if (listed === JSON.stringify(fights)) return;
    listed = JSON.stringify(fights);
    const rows = fights.map((f) => [
      button(f.fight, () => open(f.fight), { class: "quiet" }), f.rules, f.over ? "over" : `round ${f.round}, ${f.turn}'s turn`,
      button("Delete", () => remove(f), { class: "quiet", "aria-label": `Delete ${f.fight}` }),
    ]);
    refill(saved, rows.length ? table("Saved fights", ["fight", "rules", "state", ""], rows, { text: true }) : h("p", { class: "faint" }, "None yet. Those from the command line show here too."));
  }

  const setup = h("div", { class: "stack" },
    h("section", { class: "card" }, h("h2", {}, "Run this sheet at the table"),
      h("form", { class: "row fields", onsubmit: start }, labelled("Save it as", name), h("button", { id: "start", class: "primary" }, "Start the fight")), alert),
    ground.element,
    h("section", { class: "card" },
      h("div", { class: "row" }, h("h2", {}, "Saved fights"), fileButton("Import", (text) => create(ask(`POST fights/import?name=${encodeURIComponent(name.value.trim())}`, text)))),
      saved));
  const element = h("div");

  function hide() {
    clearInterval(timer);
    fight.stop();
  }

  function show() {
    hide();
    const shown = setting("fight") ? fight.element : setup;
    if (element.firstChild !== shown) fill(element, shown);
    if (setting("fight")) return fight.follow(setting("fight"));
    ground.show();
    attempt(list);
    timer = setInterval(() => document.hidden || list().catch(() => {}), 2000);
  }
  return { element, show, hide, usesSheet: () => !setting("fight") };
}
