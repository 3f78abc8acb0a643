// What the sheet's rules do to the whole game: the question, its settings and its report. findings.js draws the answer.

/** @import { Answer } from "../answers.js" */
/** @import { Body } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Inspection, Studied } from "../types.js" */
import { answerTo } from "../answers.js";
import { askUntilAnswered } from "../api.js";
import { button, card, fold, h, labelled } from "../dom.js";
import { download, showFailure } from "../files.js";
import { go } from "../link.js";
import { alertOf, downloadButton, framed } from "../parts/answer.js";
import { settingSelect, trialsControl } from "../parts/settings.js";
import { entries, entryOf, replaceSheet, sheetBody, sheetSystem, valueAt } from "../sheet.js";
import { afterDraw, draft, remember, setting, state } from "../state.js";
import { drawFindings } from "./findings.js";

/** The parts of a sheet that are its own rules. */
export const SECTIONS = ["options", "house_rules"];

export const hasOwnRules = () => SECTIONS.some((section) => valueAt([section]));

/** A system that is itself a house rule can play its parent game, and is compared with that. */
const hasBook = () => sheetSystem().options.some(({ name }) => name === "book");

const isOwnCast = () => setting("cast") === "own";

/**
 * Returns the sheet's rules alone, so that no change to a fighter begins the study anew.
 * While the engine looks at an edit, they are those from before it, so that the work goes on.
 */
function rulesAlone() {
  const sheet = sheetBody();
  /** @type {Answer<{text: string}>} */
  const own = answerTo("study rules", hasOwnRules() && sheet && { route: "POST house-rules", steps: [sheet] });
  const text = hasOwnRules() ? own.value?.text : `rules: ${sheetSystem().name}\n`;
  return { text, old: !sheet || (hasOwnRules() && own.old), problems: own.problems };
}

/**
 * Shows two of the cast in the Matchup, under the rule. Those of the built-in cast get a sheet of their own.
 * @param {Body} body of the study
 * @param {string[]} between
 */
async function openMatchup(body, between) {
  if (body.cast) {
    const names = (state.sheet.seen.fighters ?? []).map(({ name }) => name);
    const firstOf = (/** @type {string} */ name) => names.find((other) => entryOf(other) === entryOf(name)) ?? "";
    remember("attacker", firstOf(between[0]));
    remember("defender", firstOf(between[1]));
  } else {
    const edits = [{ path: ["fighters"], value: between.map((include) => ({ include })) }];
    /** @type {Inspection} */
    const { sheet } = await askUntilAnswered("POST sheet", { sheet: body.sheet, edits });
    replaceSheet(sheet);
    state.sheet.example = sheet; // it is not worth keeping, as the sheet that is left has the rule
  }
  go("matchup");
}

/**
 * The report also tries other readings of the rulings, which takes longer. So it is made only when it is asked for.
 * @param {Answer<Studied>} answer
 * @param {Body} body
 */
function files(answer, body) {
  const asked = JSON.stringify(body);
  const format = draft("report-for") === asked && draft("report");
  /** @type {Answer<Studied>} */
  const report = answerTo("report", Boolean(format) && { route: "POST study", steps: [{ ...body, report: format }] });
  const want = (/** @type {string} */ wanted) => state.drafts.set("report", wanted).set("report-for", asked);
  if (format && report.value && !report.old) {
    const text = report.value.report ?? "";
    want("");
    afterDraw(() => download(format === "html" ? "study.html" : "study.md", text));
  }
  const isWorking = Boolean(draft("report")) && report.status === "working";
  const unfinished = answer.old || Boolean(answer.value?.interrupted);
  const disabled = unfinished || isWorking;
  return h("div", { class: "stack tight" },
    h("div", { class: "row actions" },
      button("Download the report", () => want("html"), { id: "report-html", class: "primary", disabled }),
      button("As Markdown", () => want("markdown"), { id: "report-markdown", disabled }),
      downloadButton({ ...answer, old: unfinished }, "study.csv", answer.value?.csv)),
    isWorking && h("p", { class: "row prompt", id: "reporting" },
      h("span", { class: "grow", role: "status" }, "The report also tries other readings of the rulings…"),
      h("progress", { value: report.progress ?? 0, "aria-label": "Progress of the report" }),
      button("Stop", () => want(""))),
    alertOf(report.problems));
}

/** @param {Child} trialsMenu */
function settings(trialsMenu) {
  const casts = settingSelect("cast", [["", "Riposte's six archetypes"], ["own", `this sheet's ${entries().length}`]]);
  return h("div", { class: "halves" }, labelled("Fighters", casts), trialsMenu);
}

export function studyCard() {
  const title = "What do they do to the game?";
  if (!hasOwnRules() && !hasBook()) {
    return card("study", title, h("p", { class: "prompt" },
      "Pick a rule from the library, write one, or change an option. Many pairs then fight with it and without."));
  }
  const { trials, menu } = trialsControl("study-trials", 10_000);
  const rules = rulesAlone();
  const canAsk = Boolean(rules.text) && state.sheet.seen.problems.length + rules.problems.length === 0;
  const body = canAsk && { sheet: rules.text, cast: isOwnCast() ? state.sheet.seen.sheet : undefined, trials, seed: 1 };
  const steps = [{ ...body, files: true, drafts: true }];
  /** @type {Answer<Studied>} */
  const known = answerTo("study", body && { route: "POST study", steps, delay: 600 });
  const answer = { ...known, old: known.old || (rules.old && known.value !== undefined) };
  const open = body && !answer.old ? (/** @type {string[]} */ two) => showFailure(openMatchup(body, two)) : undefined;
  return card("study", hasOwnRules() ? title : "What does this system do to the book's game?",
    !hasOwnRules() && h("p", { class: "faint" }, "It is itself a house rule. Add one of yours, and that is studied."),
    isOwnCast() && setting("variant") && h("p", { class: "prompt" }, "The fighters are studied without the variant."),
    alertOf(rules.problems),
    framed(answer, (study) => drawFindings(study, open, body && files(answer, body))),
    fold("study-settings", "Who fights, and how often", () => settings(menu), { open: isOwnCast() }));
}
