// What surrounds each view: the navigation, the notices and the sheet.

/** @import { Children } from "./dom.js" */
import { button, h, reveal } from "./dom.js";
import { editor } from "./editor/editor.js";
import { takeLead } from "./parts/answer.js";
import { refusalWarning } from "./parts/stored.js";
import { shareButton, sharePanel } from "./parts/share.js";
import { entries, openExample, sheetSystem } from "./sheet.js";
import { setting, state } from "./state.js";
import { fightView } from "./table/fight.js";
import { lobbyView } from "./table/lobby.js";
import { lastFightPlace } from "./table/session.js";
import { hasServer } from "./transport.js";
import { balanceView } from "./views/balance.js";
import { bestView } from "./views/best.js";
import { compareView } from "./views/compare.js";
import { dayView } from "./views/day.js";
import { encounterView } from "./views/encounter.js";
import { houseView } from "./views/house.js";
import { matchupView } from "./views/matchup.js";
import { rulesView } from "./views/rules.js";
import { startView } from "./views/start.js";
import { thingsView } from "./views/things.js";
import { watchView } from "./views/watch.js";

/** @typedef {{name: string, title: string, draw: () => Children, under?: string, tab?: string}} View */

/** @type {View[]} */
const VIEWS = [
  { name: "start", title: "Start", draw: startView },
  { name: "matchup", title: "Matchup", draw: matchupView },
  { name: "compare", title: "Compare", draw: compareView, under: "compare", tab: "Vary a figure" },
  { name: "best", title: "What to buy", draw: bestView, under: "compare" },
  { name: "house", title: "House rules", draw: houseView, under: "compare" },
  { name: "encounter", title: "Encounter", draw: encounterView, under: "encounter", tab: "Odds" },
  { name: "watch", title: "Watch", draw: watchView, under: "encounter" },
  { name: "balance", title: "Balance", draw: balanceView, under: "encounter" },
  { name: "day", title: "A whole day", draw: dayView, under: "encounter" },
  { name: "table", title: "Table", draw: () => (setting("fight") ? fightView() : lobbyView()) },
  { name: "rules", title: "Rules", draw: rulesView },
  { name: "things", title: "My things", draw: thingsView },
];

export const currentView = () => VIEWS.find((view) => view.name === state.view) ?? VIEWS[1];

/** The browser may forbid its storage. */
function storedTheme() {
  try {
    return localStorage.getItem("theme");
  } catch {
    return null;
  }
}

export function applyTheme() {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = storedTheme() ?? preferred;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("theme", dataset.theme);
  } catch {
    // It then holds until the page is closed.
  }
}

/**
 * @param {View} view
 * @param {string} text
 * @param {boolean} current
 */
function viewLink({ name }, text, current) {
  const target = name === "table" && !current ? lastFightPlace() : name;
  // Without a ?, the browser would scroll to the card of that id.
  const href = target.includes("?") ? `#${target}` : `#${target}?`;
  return h("a", { href, "data-view": name, "aria-current": current ? "page" : undefined }, text);
}

/** @param {View} shown */
function header(shown) {
  const main = VIEWS.filter(({ name, under = name }) => under === name && name !== "start" && name !== "things");
  const current = shown.name === "things" ? "page" : undefined;
  const logo = h("img", { src: "icon.svg", alt: "", width: 26, height: 26 });
  return h("header", { class: "top" },
    h("h1", {}, h("a", { href: "#start?", "data-view": "start" }, logo, "Riposte")),
    h("nav", { "aria-label": "Views" }, main.map((v) => viewLink(v, v.title, v.name === (shown.under ?? shown.name)))),
    h("div", { class: "row actions" },
      h("a", { href: "#things?", class: "mine", "data-view": "things", "aria-current": current }, "My things"),
      shareButton(),
      button("◐", switchTheme, { id: "theme", class: "quiet", "aria-label": "Switch between light and dark" })));
}

/** @param {View} shown */
function tabs(shown) {
  const siblings = VIEWS.filter((view) => shown.under && view.under === shown.under);
  const links = siblings.map((view) => viewLink(view, view.tab ?? view.title, view === shown));
  return links.length > 0 && h("nav", { class: "tabs", "aria-label": "Questions" }, links);
}

function notices() {
  const { done } = state;
  const dismiss = () => (state.notice = "");
  const takeBack = () => {
    state.done = undefined;
    done?.undo?.();
  };
  return h("div", { class: "notices pinned", role: "alert" },
    state.unreachable && h("p", { class: "alert", id: "unreachable" },
      state.unreachable, state.systems.length > 0 && " What you type is kept."),
    state.notice && h("div", { class: "alert row", id: "notice" },
      h("span", { class: "grow" }, state.notice), button("OK", dismiss)),
    done && h("div", { class: "prompt row", id: "done" },
      h("span", { class: "grow" }, done.text),
      done.undo && button("Take it back", takeBack, { id: "take-back" }),
      button("OK", () => (state.done = undefined))));
}

/** Stands in for an answer about fighters, while the sheet has none. */
const nobodyYet = () => h("p", { class: "card", id: "nobody" }, h("span", {},
  "Nobody is on this sheet yet. ", h("a", { href: "#encounter?" }, "Pick some fighters"), ", or ",
  button("open an example", () => openExample(sheetSystem().name), { class: "plain" }), "."));

/** @param {View} shown */
function main(shown) {
  if (state.systems.length === 0) {
    const broken = state.broken && h("p", { class: "alert", id: "broken", role: "alert" }, state.broken);
    return h("main", { class: "alone" }, broken || h("p", { class: "card" }, "Loading the rules…"));
  }
  takeLead(); // that of an earlier drawing
  const withSheet = !["start", "rules", "things"].includes(shown.name) && !setting("fight");
  const fighters = shown.name === "encounter" && state.sheet.seen.outline ? "lineup" : "editor";
  const toSheet = button("Edit the fighters ↓", () => reveal(fighters, "start"), { class: "quiet" });
  const { outline, problems } = state.sheet.seen;
  const isEmpty = withSheet && outline && problems.length === 0 && entries().length === 0;
  const draw = isEmpty && !["encounter", "house", "table"].includes(shown.name) ? nobodyYet : shown.draw;
  return h("main", { class: !withSheet && "alone" },
    h("div", { id: "view", class: "stack", tabindex: -1 },
      tabs(shown),
      withSheet && h("p", { class: "to-sheet" }, toSheet),
      h("div", { class: "stack", key: `${shown.name} ${setting("fight")}` }, draw())),
    withSheet && editor());
}

export function shell() {
  const shown = currentView();
  const [href, more] = hasServer ? ["api/v1/openapi.json", "HTTP API"] : ["licenses.txt", "Licenses"];
  return h("div", {},
    header(shown),
    notices(),
    refusalWarning(),
    sharePanel(),
    main(shown),
    h("footer", {}, "Riposte is unofficial. The games belong to their publishers. ", h("a", { href }, more)));
}
