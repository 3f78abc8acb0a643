// The Table before a fight is open: starting one, and the saved ones.

/** @import { Answer } from "../answers.js" */
/** @import { View as Fight, Summary as FightSummary, Problem } from "../types.js" */
import { answerTo } from "../answers.js";
import { button, card, draftInput, draftSelect, form, h, labelled, table } from "../dom.js";
import { problemsOf, Refusal } from "../failure.js";
import { fileButton } from "../files.js";
import { go } from "../link.js";
import { alertOf, sheetTrouble } from "../parts/answer.js";
import { awaitDie, diceField, diceIn, diceNote } from "../parts/dice.js";
import { groundEditor } from "../parts/ground.js";
import { storageWarning } from "../parts/stored.js";
import { chosenVariant, withText } from "../sheet.js";
import { draft, forget, redraw, setting, state } from "../state.js";
import { hasServer } from "../transport.js";
import { sendChange } from "./change.js";
import { fightPath, fightPlace } from "./session.js";

/**
 * @typedef {object} Lobby
 * @property {boolean} busy
 * @property {number} refreshes counts up to have the list of fights fetched again
 * @property {Problem[]} problems of the last attempt
 * @property {"start" | "saved"} [where] that attempt was made
 * @property {File} [file] an export that was refused, to try again under another name
 */

const { lobby } = state;

const UNANSWERED = "This may not be saved. Try again: it will not be done twice.";

setInterval(() => {
  const shown = state.view === "table" && !setting("fight") && !document.hidden;
  if (!shown || state.answers.get("fights")?.status === "working") return;
  lobby.refreshes++;
  redraw();
}, 2000);

/**
 * @param {Lobby["where"]} where
 * @param {() => Promise<void>} work
 */
async function attempt(where, work) {
  if (lobby.busy) return;
  Object.assign(lobby, { busy: true, where, problems: [] });
  try {
    await work();
  } catch (error) {
    lobby.problems = error instanceof Refusal ? error.problems : [...problemsOf(error), { message: UNANSWERED }];
    if (lobby.problems[0]?.die) awaitDie("start-dice");
  }
  lobby.busy = false;
  lobby.refreshes++;
  redraw();
}

/** @param {Fight} made */
function enter({ fight }) {
  forget(state.drafts, "start-");
  lobby.file = undefined;
  go(fightPlace(fight));
}

/** Returns the fighters' names in the order that has been chosen. */
function chosenOrder() {
  const names = (state.sheet.seen.fighters ?? []).map((f) => f.name);
  const chosen = draft("start-order").split("\n").filter((name) => names.includes(name));
  return [...new Set([...chosen, ...names])];
}

function start() {
  const initiative = draft("start-initiative");
  const body = {
    name: draft("start-name").trim(),
    variant: chosenVariant(),
    dice: initiative === "dice" ? diceIn("start-dice") : undefined,
    order: initiative === "order" ? chosenOrder() : undefined,
    quick: !hasServer, // in a browser the search for plans can take a minute, so the fight offers it
  };
  withText((sheet) => attempt("start", async () => enter(await sendChange("POST fights", { ...body, sheet }))));
}

function orderEditor() {
  const order = chosenOrder();
  const entry = (/** @type {string} */ name, /** @type {number} */ i) => {
    const raise = () =>
      state.drafts.set("start-order", order.toSpliced(i, 1).toSpliced(Math.max(i - 1, 0), 0, name).join("\n"));
    return h("li", { key: name }, name, " ",
      button("↑", raise, { class: "quiet", "aria-label": `${name} goes earlier` }));
  };
  return h("ol", { id: "start-order", class: "whole chosen-order" }, order.map(entry));
}

function startCard() {
  const initiative = draft("start-initiative");
  const ways = draftSelect("start-initiative",
    [["", "rolled here"], ["dice", "our own dice"], ["order", "an order that we choose"]]);
  const starting = lobby.busy && lobby.where === "start";
  return card("new-fight", "Run this sheet at the table",
    form(start,
      labelled("Save it as", draftInput("start-name", { placeholder: "fight" })),
      labelled("Initiative", ways),
      initiative === "dice" && diceField("start-dice", "The dice, in the sheet's order"),
      initiative === "order" && orderEditor(),
      h("button", { id: "start", class: "primary" }, starting ? "Starting…" : "Start the fight")),
    starting && hasServer && (state.sheet.seen.fighters?.length ?? 0) > 2 &&
      h("p", { class: "faint", role: "status" }, "Finding each side's plan. A large fight takes some seconds."),
    diceNote("start-dice", lobby.where === "start" ? lobby.problems : []));
}

/**
 * @param {File} file
 * @param {string} name "" for its own
 */
function importFight(file, name = "") {
  lobby.file = file;
  const route = `POST fights/import?${new URLSearchParams({ name })}`;
  return attempt("saved", async () => enter(await sendChange(route, file)));
}

/** @param {FightSummary} summary */
function savedRow({ fight, rules, over, round, turn, revision }) {
  const remove = () => {
    if (!confirm(`Delete ${fight} for good?`)) return;
    lobby.file = undefined;
    attempt("saved", () => sendChange(`DELETE ${fightPath(fight)}?revision=${revision}`));
  };
  return [
    h("a", { href: `#${fightPlace(fight)}` }, fight),
    rules,
    over ? "over" : `round ${round}, ${turn}'s turn`,
    button("Delete", remove, { class: "quiet", "aria-label": `Delete ${fight}` }),
  ];
}

function savedCard() {
  /** @type {Answer<{fights: FightSummary[]}>} */
  const { value, problems } = answerTo("fights", { route: "GET fights", about: lobby.refreshes });
  const refused = lobby.where === "saved" ? lobby.problems : [];
  const rows = value?.fights.map(savedRow) ?? [];
  const { file } = lobby;
  const keeping = hasServer
    ? "Those from the command line show here too."
    : "They are kept in this browser alone. Export one to back it up or pass it on.";
  return h("section", { class: "card", id: "saved" },
    h("div", { class: "row" }, h("h2", {}, "Saved fights"), fileButton("Import", "import-fight", importFight)),
    alertOf([...refused, ...problems]),
    file && refused.length > 0 && form(() => importFight(file, draft("import-name").trim()),
      labelled("Import it as", draftInput("import-name", { placeholder: "its own name" })),
      h("button", {}, "Try again")),
    rows.length > 0 && table("Saved fights", ["fight", "game", "state", ""], rows, { text: true }),
    h("p", { class: "faint" }, value?.fights.length === 0 && "None yet. ", keeping),
    !hasServer && rows.length > 0 && storageWarning());
}

export const lobbyView = () => [sheetTrouble(), startCard(), savedCard(), groundEditor()];
