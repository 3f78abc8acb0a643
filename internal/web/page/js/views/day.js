// Several fights in a row. The sheet is the first, and each later one has its own foes or the same again.

/** @import { Lived as Day } from "../types.js" */
import { answerTo, narrowing } from "../answers.js";
import { button, card, fold, h, labelled, onceButton, select, table } from "../dom.js";
import { fileButton, textOf } from "../files.js";
import { keepAside } from "../kept.js";
import { countOf, framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { codeBox } from "../parts/code.js";
import { percent, rangeOf, roughPercent } from "../parts/figures.js";
import { settingInput, trialsControl } from "../parts/settings.js";
import { sheetBody, sheetSystem } from "../sheet.js";
import { remember, setting, state } from "../state.js";
import { thingsOf } from "../things.js";

/** Stands for the sheet itself, as it may come to be. */
const SAME = null;

/**
 * Returns the sheets of the fights after the first.
 * @returns {(string | typeof SAME)[]}
 */
function laterFights() {
  try {
    const fights = JSON.parse(setting("day"));
    return fights.map((/** @type {unknown} */ text) => (typeof text === "string" ? text : SAME));
  } catch {
    return [SAME];
  }
}

/** @param {(string | typeof SAME)[]} fights */
const keep = (fights) => remember("day", JSON.stringify(fights));

/**
 * @param {Day} day
 * @param {number} asked how many days
 */
function drawDay({ summary, fights, worst, notes, trials, interval }, asked) {
  const share = (/** @type {?number} */ figure) => (figure === null ? "–" : roughPercent(figure));
  const rows = fights.map((fight, i) => [
    String(i + 1),
    [`~${percent(fight.survive)}`, h("small", {}, rangeOf(fight.interval))],
    share(fight.hp_start),
    share(fight.hp_lost),
    `~${fight.fallen.mean.toFixed(1)}`,
  ]);
  const header = ["fight", "all won so far", "life going in", "life it costs", "fallen so far"];
  return [
    lead(summary),
    countOf(trials, asked, "days", `The chance to win them all is ${rangeOf(interval)}, 19 times in 20.`),
    table("The day's fights", header, rows, { best: worst }),
    notesOf(notes),
  ];
}

/**
 * The sheet of a fight that is removed stays among the kept ones.
 * @param {number} i
 */
function removeFight(i) {
  const text = laterFights()[i];
  keep(laterFights().toSpliced(i, 1));
  const kept = text && keepAside({ title: `Fight ${i + 2} of a day`, text, settings: {} });
  const undo = () => keep(laterFights().toSpliced(i, 0, text));
  state.done = { text: `Fight ${i + 2} is removed.${kept ? " Its sheet is kept under Sheets." : ""}`, undo };
}

/**
 * @param {string | typeof SAME} text
 * @param {number} i
 */
function laterFight(text, i) {
  const change = (/** @type {string} */ changed) => keep(laterFights().with(i, changed));
  const remove = () => removeFight(i);
  const id = `day-${i + 2}`;
  const box = () => codeBox(`${id}-text`, "Its other sides are the foes", text ?? "", change);
  return h("div", { class: "stack tight" },
    h("div", { class: "row" },
      h("h3", {}, `Fight ${i + 2}: ${text === SAME ? "the same foes again" : "other foes"}`),
      text === SAME && button("Change them", () => change(state.sheet.text), { id: `${id}-change`, class: "quiet" }),
      onceButton("Remove", remove, { class: "quiet", "aria-label": `Remove fight ${i + 2}` })),
    text !== SAME && fold(id, "Its sheet", box, { open: true }));
}

function keptFoes() {
  const all = thingsOf("foes", sheetSystem().name);
  const add = (/** @type {string} */ name) =>
    keep([...laterFights(), ...all.filter((foes) => foes.name === name).map((foes) => foes.text)]);
  const menu = select([["", "Choose…"], ...all.map(({ name }) => name)], "", add, { id: "day-kept" });
  return all.length > 0 && labelled("Add a fight with foes that you have kept", menu);
}

export function dayView() {
  const sheet = sheetBody();
  const later = laterFights();
  const { trials, menu } = trialsControl("day-trials", 10_000);
  const sheets = [SAME, ...later].map((text) => text ?? state.sheet.text);
  const body = { sheets, variant: sheet ? sheet.variant : undefined, heal: setting("heal").trim() };
  const addFile = async (/** @type {File} */ file) => keep([...laterFights(), await textOf(file)]);
  const answer = answerTo("day", sheet && { route: "POST day", ...narrowing(body, trials), delay: 300 });
  return [
    sheetTrouble(),
    card("day", "Do they survive the day?",
      framed(answer, (day) => drawDay(day, trials)),
      h("div", { class: "halves" },
        labelled("Healing for each, between fights", settingInput("heal", "none, or 2d8+3")), menu)),
    card("day-fights", "The fights",
      h("h3", {}, "Fight 1: the sheet. Its first side is the party."),
      later.map(laterFight),
      h("div", { class: "row actions" },
        onceButton("Add a fight", () => keep([...laterFights(), SAME]), { id: "add-fight" }),
        fileButton("Add one from a file", "day-file", addFile)),
      keptFoes()),
  ];
}
