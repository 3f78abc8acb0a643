// How far a fight can go and still be fair.

/** @import { Option } from "../dom.js" */
/** @import { Balanced as Balance } from "../types.js" */
/** @import { Target } from "./axes.js" */
import { answerTo, narrowing } from "../answers.js";
import { card, h, labelled, onceButton, table } from "../dom.js";
import { countOf, fewestTrials, framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { markOf, percent } from "../parts/figures.js";
import { settingInput, settingSelect, trialsControl } from "../parts/settings.js";
import { editSheet, sheetBody, undo } from "../sheet.js";
import { remember, setting, state } from "../state.js";
import { axisOf, dropStaleAxis, nameOfAxis, pathMenu, propose, targets } from "./axes.js";
import { groupHint } from "./encounter.js";

/** @type {Option[]} */
const AIMS = [
  ["trivial", "trivial"],
  ["easy", "easy"],
  ["fair", "fair: they win 9 in 10"],
  ["hard", "hard: they win 7 in 10"],
  ["50", "even: they win half"],
];

/**
 * @param {Balance} balance
 * @param {number} trials how many were asked for
 * @param {boolean} old
 */
function drawBalance({ summary, path, side, value, rows, notes }, trials, old) {
  const take = (/** @type {string} */ taken) => editSheet(() => [{ path: [], set: `${path}=${taken}` }], {
    made: () => (state.done = { text: `${nameOfAxis(targets(), path)} is now ${taken}.`, undo }),
  });
  const row = (/** @type {Balance["rows"][0]} */ { value, meets, close, result }) => {
    const [{ win, any_down: anyDown, fallen }] = result.sides;
    return [
      value,
      onceButton("Take", () => take(value), { class: "quiet", "aria-label": `Take ${value}`, disabled: old }),
      (meets ? "yes" : "no") + (close ? ", just" : ""),
      markOf(result) + percent(win),
      result.difficulty ?? "–",
      anyDown === undefined ? "–" : markOf(result) + percent(anyDown),
      fallen ? markOf(result) + fallen.mean.toFixed(1) : "–",
    ];
  };
  const header = [
    nameOfAxis(targets(), path), "", "meets the aim", `${side} win`, "difficulty", "somebody falls", "mean fallen",
  ];
  const best = rows.findIndex((step) => step.value === value);
  return [
    lead(summary),
    countOf(fewestTrials(rows.map(({ result }) => result)), trials, "fights each"),
    table("The values on either side", header, rows.map(row), { best }),
    notesOf(notes),
  ];
}

/** @param {Target[]} all */
function chooseDefaultAxis(all) {
  dropStaleAxis("tune1", all);
  if (setting("tune1")) return;
  const counts = all.filter(({ key }) => key?.name === "count");
  remember("tune1",
    (counts.findLast(({ value }) => value) ?? all.findLast(({ key }) => key?.name === "hp"))?.path ?? "");
  remember("tune-values1", "");
}

export function balanceView() {
  const sheet = sheetBody();
  const all = targets().filter(({ key }) => !key || key.type === "integer" || key.type === "dice");
  if (sheet) chooseDefaultAxis(all);
  const { trials, menu } = trialsControl("balance-trials", 1000);
  const aim = setting("aim") || "fair";
  const goal = Number(aim) ? { win: Number(aim) } : { aim };
  const body = { ...sheet, vary: [axisOf("tune1", "tune-values1")], ...goal };
  const { steps } = narrowing(body, trials);
  const answer = answerTo("balance", sheet && { route: "POST balance", steps, delay: 300 });
  const chosen = (/** @type {Target | undefined} */ target) =>
    remember("tune-values1", target?.key?.type === "dice" ? propose(target) : "");
  return [
    sheetTrouble(),
    card("balance", "How much can they take?",
      framed(answer, (balance) => drawBalance(balance, trials, answer.old)),
      h("div", { class: "halves" },
        labelled("Change", pathMenu("tune1", all, chosen)),
        labelled("Over", settingInput("tune-values1", "any, or 10..60:5")),
        labelled("No worse than", settingSelect("aim", AIMS, "fair")),
        menu),
      groupHint()),
  ];
}
