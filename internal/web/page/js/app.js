/** @import { View } from "./types.js" */
import { messageOf } from "./api.js";
import { compareView } from "./compare.js";
import { button, fill, h } from "./dom.js";
import { jumpTo, mountEditor } from "./editor.js";
import { encounterView } from "./encounter.js";
import { matchupView } from "./matchup.js";
import { rulesView } from "./rules.js";
import { changeSheet, exampleNamed, linkedSheet, loadReference, remember, store } from "./store.js";
import { tableView } from "./table.js";

const [stage, editor, theme] = ["view", "editor", "theme"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/** @type {Record<string, View>} */
const views = { matchup: matchupView(), compare: compareView(), encounter: encounterView(), table: tableView(draw), rules: rulesView() };

const toSheet = h("p", { class: "narrow-only" }, button("Edit the fighters ↓", () => jumpTo(editor), { class: "quiet" }));

function draw() {
  const view = views[store.view];
  if (stage.lastChild !== view.element) {
    for (const other of Object.values(views)) other.hide();
    fill(stage, toSheet, view.element);
    window.scrollTo({ top: 0 });
  }
  toSheet.hidden = editor.hidden = !view.usesSheet();
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("data-view") === store.view ? "page" : null;
  document.title = `${store.view[0].toUpperCase()}${store.view.slice(1)} · Riposte`;
  view.show();
}

/** Follows the URL. A link that holds no sheet, as those within the page do, keeps the sheet and the settings. */
async function follow() {
  const [name, query] = location.hash.slice(1).split("?");
  const given = new URLSearchParams(query);
  store.view = Object.hasOwn(views, name) ? name : "matchup";
  store.settings.delete("rule");
  store.settings.delete("system");
  store.settings = given.has("sheet") ? given : new URLSearchParams({ ...Object.fromEntries(store.settings), ...Object.fromEntries(given) });
  const sheet = linkedSheet() || store.sheet.sheet || exampleNamed("conan");
  if (sheet !== store.sheet.sheet) return changeSheet({ sheet }, true);
  remember("", "");
  draw();
}

theme.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (dataset.theme = dark ? "light" : "dark"));
});
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";

try {
  await loadReference();
  mountEditor(editor, stage);
  store.listeners.push(draw);
  window.addEventListener("hashchange", follow);
  await follow();
} catch (error) {
  fill(stage, h("p", { class: "alert", role: "alert" }, messageOf(error)));
}
