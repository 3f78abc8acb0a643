// The dice calculator.

/** @import { Answer } from "../answers.js" */
/** @import { Bin } from "../parts/bars.js" */
/** @import { Roll, RollOdds } from "../types.js" */
import { answerTo } from "../answers.js";
import { card, fold, form, h, labelled, table } from "../dom.js";
import { framed, lead } from "../parts/answer.js";
import { bars, binned, likely, spanOf } from "../parts/bars.js";
import { percent } from "../parts/figures.js";
import { settingInput } from "../parts/settings.js";
import { draft, setting, state } from "../state.js";

const SAMPLE = "4d6kh3";

/** More totals than this share the rows of the table. */
const MOST_ROWS = 300;

/**
 * @param {RollOdds["distribution"]} chances
 * @param {number} total
 */
const atLeast = (chances, total) =>
  Object.entries(chances).reduce((sum, [other, chance]) => (Number(other) >= total ? sum + chance : sum), 0);

/** @param {RollOdds["distribution"]} chances */
function targetField(chances) {
  const target = setting("dice-target").trim();
  const chance = atLeast(chances, Number(target));
  return h("div", { class: "row fields" },
    labelled("A total to reach", settingInput("dice-target", "such as 15"), "short"),
    h("p", { id: "dice-reach", class: "grow", role: "status" },
      target && (/^-?\d+$/.test(target)
        ? `${target} or more: ${percent(chance)}. Less: ${percent(1 - chance)}.`
        : "Give a whole number.")));
}

/** @param {RollOdds} odds */
function drawDice({ expr, min, max, mean, distribution }) {
  const [lo, hi] = likely(distribution, max - min > 60 ? 1e-5 : 0);
  const row = (/** @type {Bin} */ bin) => [spanOf(bin), percent(bin.chance), percent(atLeast(distribution, bin.from))];
  const rows = () => binned(distribution, lo, hi, MOST_ROWS).filter((bin) => bin.chance > 0).map(row);
  return [
    lead(`${expr} runs from ${min} to ${max}, with a mean of ${mean.toFixed(2)}.`),
    bars("total", binned(distribution, lo, hi), { kind: "tall" }),
    targetField(distribution),
    fold("dice-rows", "Each total's chance", () => table("Totals", ["total", "chance", "at least"], rows())),
  ];
}

export function diceCalculator() {
  const expr = setting("dice") || SAMPLE;
  const roll = () => {
    state.drafts.set("dice-rolled", expr);
    state.drafts.set("dice-throw", String(Math.random()));
  };
  const question = draft("dice-rolled") === expr &&
    { route: "POST roll", steps: [{ expr }], about: draft("dice-throw") };
  /** @type {Answer<Roll>} */
  const { value, old } = answerTo("dice roll", question);
  return card("calculator", "Dice",
    form(roll,
      labelled("Dice, such as 1W+4, 2d20kl1 or (1d8+4)*2", settingInput("dice", SAMPLE), "grow"),
      h("button", { id: "roll" }, "Roll")),
    value && !old && h("p", { role: "status" },
      h("span", { class: "figure" }, String(value.total)),
      h("span", { class: "faint" }, ` from ${value.dice.join(", ")}`)),
    framed(answerTo("dice odds", { route: "POST roll", steps: [{ expr, odds: true }] }), drawDice));
}
