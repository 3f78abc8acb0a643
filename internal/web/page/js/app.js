/** @import { examplesList, LibraryListing, List } from "./types.js" */
import { render } from "../vendor/preact.js";
import { dropUnwanted } from "./answers.js";
import { askUntilAnswered } from "./api.js";
import { problemsOf } from "./failure.js";
import { holdingStill, keepingFocus } from "./hold.js";
import { keepSheet } from "./kept.js";
import { followLink, writeLink } from "./link.js";
import { applyTheme, currentView, shell } from "./shell.js";
import { drawWith, redraw, setting, state } from "./state.js";
import { followFight } from "./table/session.js";
import { loadThings, unkeptThings } from "./things.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let drawnPlace = "";

function draw() {
  const ready = state.systems.length > 0;
  const place = `${state.view} ${setting("fight")} ${setting("rule")}`;
  if (ready) followFight(state.view === "table" ? setting("fight") : "");
  if (ready) keepSheet();
  keepingFocus(() => holdingStill(() => render(shell(), root)));
  dropUnwanted();
  if (place !== drawnPlace) scrollTo({ top: 0 });
  drawnPlace = place;
  document.title = `${currentView().title} · Riposte`;
  if (ready) writeLink();
}

/** Nothing may be awaited between this and reading the link, which a drawing would write over. */
async function load() {
  /** @type {[List, examplesList, LibraryListing, void]} */
  const [rules, examples, library] = await Promise.all([
    askUntilAnswered("GET rules"), askUntilAnswered("GET examples"), askUntilAnswered("GET library"), loadThings(),
  ]);
  state.systems = rules.systems.map((system) => ({ ...system, ...library.systems[system.name] }));
  state.examples = examples.examples;
}

function followScreen() {
  const narrow = matchMedia("(max-width: 42rem)");
  narrow.onchange = () => {
    state.narrow = narrow.matches;
    redraw();
  };
  state.narrow = narrow.matches;
  matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
  applyTheme();
}

root.replaceChildren(); // the note for a page whose scripts do not load
followScreen();
drawWith(draw);
redraw();
try {
  await load();
  addEventListener("popstate", () => {
    state.done = undefined;
    followLink(false);
  });
  addEventListener("beforeunload", (event) => {
    if (state.sheet.waiting.length > 0 || unkeptThings().length > 0) event.preventDefault();
  });
  followLink(true);
} catch (error) {
  state.broken = problemsOf(error)[0].message;
  redraw();
}
