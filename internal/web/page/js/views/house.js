// The sheet's house rules, and what they change: in the whole game, and in this sheet's own fight.

/** @import { Answer } from "../answers.js" */
/** @import { Body } from "../api.js" */
/** @import { Inspection, Odds, Outcome } from "../types.js" */
import { answerTo, combined, narrowing } from "../answers.js";
import { card, fold, h, table } from "../dom.js";
import { houseRuleFields } from "../editor/house.js";
import { framed, lead, notesOf, sheetTrouble } from "../parts/answer.js";
import { markOf, percent, points, signed } from "../parts/figures.js";
import { methodOf } from "../parts/outcome.js";
import { isDuel, sheetBody, sheetSystem } from "../sheet.js";
import { state } from "../state.js";
import { pair } from "./matchup.js";
import { hasOwnRules, SECTIONS, studyCard } from "./study.js";

const HEADER = ["", "without your rules", "with them", "change"];

/**
 * Returns the sheet without its house rules, once the engine has taken them out.
 * @param {Body | false} sheet
 * @returns {Body | false}
 */
function withoutHouseRules(sheet) {
  const varied = (state.sheet.seen.varied ?? []).filter(([section]) => SECTIONS.includes(section));
  const edits = [...varied, ...SECTIONS.map((section) => [section])].map((path) => ({ path }));
  /** @type {Answer<Inspection>} */
  const { value, old } = answerTo("house base", sheet && { route: "POST sheet", steps: [{ ...sheet, edits }] });
  return sheet && value && !old ? { ...sheet, sheet: value.sheet } : false;
}

/** @param {Outcome} outcome */
const marginOf = ({ sides: [{ interval }] }) => (interval ? (interval[1] - interval[0]) / 2 : 0);

/** @param {Outcome[]} outcomes */
function verdict([written, ours]) {
  const [before, after] = [written.sides[0], ours.sides[0]];
  if (!hasOwnRules()) {
    const chance = markOf(written) + percent(before.win);
    return `With no rules of your own, ${before.side} wins ${chance}. Change a rule above to see what it does.`;
  }
  const gain = after.score - before.score;
  if (Math.abs(gain) < Math.max(Math.hypot(marginOf(written), marginOf(ours)), 0.0005)) {
    return "Your rules make no clear difference to who wins this fight.";
  }
  const effect = gain > 0 ? "give" : "cost";
  const scores = `a score of ${markOf(ours)}${percent(after.score)}, from ${markOf(written)}${percent(before.score)}`;
  return `Your rules ${effect} ${after.side} ${markOf(ours) || markOf(written)}${points(gain)}: ${scores}.`;
}

/** @param {Outcome[]} outcomes */
function drawFights([written, ours]) {
  const marks = [markOf(written), markOf(ours), markOf(written) || markOf(ours)];
  const row = (/** @type {string} */ name, /** @type {string[]} */ figures) =>
    [name, ...figures.map((figure, i) => marks[i] + figure)];
  const chanceRow = (/** @type {string} */ name, /** @type {number} */ before, /** @type {number} */ after) =>
    row(name, [percent(before), percent(after), signed(100 * (after - before), 1)]);
  const rows = ours.sides.map(({ side, win }, i) => chanceRow(`${side} wins`, written.sides[i]?.win ?? 0, win));
  if (written.draw + ours.draw > 0) rows.push(chanceRow("Draw", written.draw, ours.draw));
  const [before, after] = [written.rounds.mean, ours.rounds.mean];
  if (before && after) rows.push(row("Rounds", [before.toFixed(1), after.toFixed(1), signed(after - before, 1)]));
  const notes = new Set([...(ours.notes ?? []), methodOf(written), methodOf(ours)]);
  return [lead(verdict([written, ours])), table("The fight", HEADER, rows), notesOf([...notes])];
}

/** @param {Odds[]} odds */
function drawAttacks([written, ours]) {
  const rows = ours.defenses.map(({ defense, damage }) => {
    const before = written.defenses.find((d) => d.defense === defense)?.damage.mean;
    if (before === undefined) return [defense, "–", damage.mean.toFixed(2), "new"];
    return [defense, before.toFixed(2), damage.mean.toFixed(2), signed(damage.mean - before, 2)];
  });
  return [
    h("h3", {}, `Mean damage of one attack by ${ours.attacker}, exactly`),
    table("One attack", [`${ours.defender}'s defense`, ...HEADER.slice(1)], rows),
  ];
}

function ownFight() {
  const ours = sheetBody();
  const sheets = [withoutHouseRules(ours), ours];
  const route = isDuel() ? "POST duel" : "POST simulate";
  /** @type {Answer<Odds>[]} */
  const attacks = sheets.map((sheet, i) =>
    answerTo(`house attack ${i}`, sheet && { route: "POST odds", steps: [{ ...sheet, ...pair() }] }));
  /** @type {Answer<Outcome>[]} */
  const fights = sheets.map((sheet, i) =>
    answerTo(`house fight ${i}`, sheet && { route, ...narrowing(sheet, isDuel() ? 40_000 : 10_000), delay: 250 }));
  const { name, title } = sheetSystem();
  return h("div", { class: "stack" },
    h("p", { class: "faint", id: "house-base" }, `Without your rules, the game is ${title}, as `,
      h("a", { href: `#rules?system=${name}` }, "Riposte plays it"), ". That may differ from your rulebook."),
    h("div", { class: "columns" }, framed(combined(fights), drawFights), framed(combined(attacks), drawAttacks)));
}

export const houseView = () => [
  sheetTrouble(),
  state.sheet.seen.outline && card("house-rules", `Your rules for ${sheetSystem().title}`, houseRuleFields(true)),
  studyCard(),
  fold("house", "What they change in this sheet's own fight", ownFight, { class: "card" }),
];
