// The shapes of the API's JSON. Generated from the OpenAPI description; do not edit.
// To write it anew: UPDATE=1 go test -run TestTypes ./internal/web

/** @import { Ground, Keys, Outline, Value } from "./values.js" */

/**
 * @typedef {{aimed?: boolean, area?: string, costs?: string[], count: number, further?: string[], left?: number,
 *   name: string, provokes?: boolean, takes: string, targets: string[], text?: string, why_not?: string}} Action
 */
/** @typedef {{actions: Action[], fighter: string}} Actions */
/**
 * @typedef {{any_down: number, score: number, tactics: Record<string, Keys>, trials: number,
 *   words: string}} Alternative
 */
/**
 * @typedef {{action: string, allies?: string[], at: number[], cells: number[][], targets: string[],
 *   why_not?: string}} Area
 */
/**
 * @typedef {{action?: string, attacker: string, counter: number, damage: number, defender: string, defense: string,
 *   events: string[], left_out?: Omission[], log: Entry[], notes: string[], partial?: boolean, seed?: number,
 *   summary: string, wear?: number}} Attack
 */
/**
 * @typedef {{aim?: string, close?: boolean, csv?: string, interrupted?: boolean, left_out?: Omission[],
 *   notes: string[], partial?: boolean, path: string, result: Outcome, rows: Step[], seed?: number, side: string,
 *   summary: string, svg?: string, value: string | null, win?: number}} Balanced
 */
/** @typedef {{fighters: RosterEntry[], passed_over?: Unreadable[], rules: string}} Bestiary */
/** @typedef {{cost: number, lines: string[], method?: string, score: number, tactics: Keys, win: number}} Card */
/** @typedef {{command: string, log: unknown, state: unknown}} Change */
/**
 * @typedef {{decision: string, margin: number, most: number, most_for: string[], option: string, owners: string[],
 *   taken: number | null, verdict?: string, words: string, worth: number}} Choice
 */
/**
 * @typedef {{armor: unknown, cells?: number[][], coming?: boolean, conditions: string[], dead: boolean,
 *   drawable?: string[], dying?: boolean, fled?: boolean, gear: string[], hp: number, locations?: Location[],
 *   max_hp: number, name: string, out: boolean, pools?: Record<string, number>, position?: number[],
 *   rounds_left?: Record<string, number>, shield: unknown, side: string, space: number, spares?: string[],
 *   stance?: string, tied_to?: string, weapon: unknown}} Combatant
 */
/**
 * @typedef {{ability?: string, action?: string, against?: number, all?: boolean, all_dice?: boolean, amount?: number,
 *   answer?: string, ask_players?: boolean, at?: string, attacker?: string, charge?: boolean, damage?: string,
 *   defense?: string, dice?: string, force?: boolean, free?: boolean, half?: boolean, id?: number, item?: string,
 *   location?: string, mark?: string, move?: string, name?: string, pause?: boolean, revision?: number,
 *   roll_rest?: boolean, rounds?: number, save?: string, set?: string[], stance?: string, tags?: string[],
 *   targets?: string[], throw?: boolean, to?: string, until?: string}} Command
 */
/**
 * @typedef {{axes: string[][], best: number, best_for: string, crossings: Crossing[], csv?: string, graded?: boolean,
 *   interrupted?: boolean, left_out?: Omission[], means_only?: boolean, metric: string, no_best?: boolean,
 *   notes: string[], ordered: boolean[], partial?: boolean, rows: Row[], seed?: number, skipped?: Skipped[],
 *   subject: string, summary: string[], svg?: string, vary: string[]}} Compared
 */
/** @typedef {{from: number, to: number}} Crossing */
/**
 * @typedef {{any_dead: number, any_down: number, fallen: Distribution, hp_lost: number | null,
 *   hp_start: number | null, interval: number[], sheet: string, survive: number, win: number | null}} DayFight
 */
/**
 * @typedef {{about: string, advice: string[], choices?: string[], foe_hp?: number[], map?: number[][],
 *   opening: string, own_hp?: number[]}} Decision
 */
/** @typedef {{text: string}} DecodedText */
/**
 * @typedef {{counter: Distribution, damage: Distribution, defense: string, events: Record<string, number>,
 *   forbidden?: boolean, healing?: Distribution, marks: Record<string, number>, sums: Sum[], values: Record<string,
 *   number>, wear?: Distribution}} Defense
 */
/** @typedef {{deleted: string}} Deleted */
/** @typedef {{distribution: Record<string, number>, mean: number}} Distribution */
/** @typedef {{emptied?: boolean, path: string[], set?: string, value?: Value, yaml?: string}} Edit */
/** @typedef {{dice?: number[], heading?: boolean, roll?: string, rule?: string, sum?: Sum, text: string}} Entry */
/** @typedef {{name: string, sheet: string, summary: string}} Example */
/**
 * @typedef {{changes?: Change[], format: string, head: number, name: string, revision: number, version: number}} Export
 */
/** @typedef {{doc: string, name: string, where?: string}} Fact */
/** @typedef {{detail: string, problems?: Problem[], status: number, title: string}} Failure */
/**
 * @typedef {{first?: string, max_rounds?: number, seed?: number, trials?: number, workers?: number}} FightOptions
 */
/** @typedef {{left_out: string[], name: string, notes: string[], traits: string[]}} Fighter */
/** @typedef {{doc: string, name: string, whose: string}} Figure */
/**
 * @typedef {{damage_dealt: number, damage_taken: number, dead: number, down: number, fled: number, hp_left: number,
 *   name: string, shield_broken: number, side: string, weapon_broken: number}} Fortune
 */
/** @typedef {{base: Measures, margin: Measures, ruled: Measures}} Game */
/**
 * @typedef {{casts?: boolean, features?: string[], figures?: Record<string, string>, included?: Keys,
 *   side: string}} Given
 */
/** @typedef {{cost: number, habit: string, score: number, win: number}} Habit */
/** @typedef {{fighters: Fighter[], passed_over?: Unreadable[], rules: string, sheet: string}} Import */
/**
 * @typedef {{definitions?: Record<string, string>, fighters?: Placed[], given?: Given[], joined?: number,
 *   library?: Trait[], map?: Ground, outline?: Outline, problems: Problem[], refused?: boolean, rules?: string,
 *   sheet: string, strays?: string[], variants?: string[], varied?: string[][]}} Inspection
 */
/** @typedef {{links: Link[]}} Invitation */
/**
 * @typedef {{aliases?: string[], bare?: boolean, catalog?: string, choices?: string[], default?: string, doc: string,
 *   each?: string, keys?: Key[], list?: boolean, name: string, range?: number[], required?: boolean, skill?: boolean,
 *   type: string, unset?: string}} Key
 */
/** @typedef {{systems: Record<string, LibraryShelves>}} LibraryListing */
/** @typedef {{catalog: Shelf[], roster: string[]}} LibraryShelves */
/** @typedef {{qr: string[], url: string}} Link */
/** @typedef {{systems: System[]}} List */
/**
 * @typedef {{csv?: string, fights: DayFight[], heal?: string, interrupted?: boolean, interval: number[],
 *   left_out?: Omission[], notes: string[], partial?: boolean, seed: number, side: string, summary: string,
 *   survive: number, svg?: string, trials: number, worst: number}} Lived
 */
/** @typedef {{armor: number, hp: number, max_hp: number, name: string}} Location */
/** @typedef {{changes: LogEntry[], fight: string}} Log */
/** @typedef {{command: string, log: Entry[]}} LogEntry */
/**
 * @typedef {{base: number, between: string[], command?: string, game: Game, margin: number, method: string,
 *   ruled: number, tier?: number}} Matchup
 */
/** @typedef {{dice: number, draw: number, idle: number, rounds: number, upset: number}} Measures */
/**
 * @typedef {{action?: string, attack_values?: number[], attacker: string, attacks: number, best: string,
 *   choices?: OpenChoice[], defender: string, defenses: Defense[], events: string[], left_out?: Omission[],
 *   notes: string[], partial?: boolean, rules: string, summary: string, thrown?: boolean}} Odds
 */
/** @typedef {{ability: string, fighter: string, side: string}} Omission */
/** @typedef {{about: string, best: string, damage: number[], options: string[], tactics: string[]}} OpenChoice */
/**
 * @typedef {{attacks?: number, difficulty?: string, draw: number, fighters?: Fortune[], interrupted?: boolean,
 *   left_out?: Omission[], log?: Entry[], method: string, notes: string[], partial?: boolean, plans?: SidePlan[],
 *   rounds: Rounds, seed?: number, sides: Side[], standoff?: boolean, states?: number, stopped?: number,
 *   summary: string, tactics?: Plan[], trials?: number, turns?: Turn[], verdict?: string, wits?: Wits}} Outcome
 */
/**
 * @typedef {{alike?: string[][], gain?: number, margin?: number, method: string, price?: number, score: number,
 *   scores?: number[], set: string[], trials?: number, values: string[], weight?: number}} Pick
 */
/** @typedef {{cells?: number[][], name: string, position?: number[], side: string}} Placed */
/** @typedef {{card?: Card, decisions: Decision[], fighter: string, foe: string, habits?: Habit[]}} Plan */
/**
 * @typedef {{column?: number, die?: string, file?: string, forceable?: boolean, line?: number, message: string,
 *   missing?: string, path?: string, plain?: string}} Problem
 */
/**
 * @typedef {{about: string, fighter: string, kind: string, known: string, options?: string[], suggested?: string,
 *   text: string}} Question
 */
/**
 * @typedef {{against?: string[], budget?: number, csv?: string, finalists: number, for: string, interrupted?: boolean,
 *   left_out?: Omission[], notes: string[], now?: Pick, over_budget: number, partial?: boolean, refused: number,
 *   rows: Pick[], same: number, seed?: number, summary: string, svg?: string, tried: number, unpriced?: string[],
 *   vary: string[]}} Ranked
 */
/**
 * @typedef {{base: Measures, margin: Measures, option: string, rule: string, ruled: Measures, summary: string,
 *   turns: boolean, value: string}} Reading
 */
/** @typedef {{dice: number[], expr: string, seed: number, total: number}} Roll */
/**
 * @typedef {{distribution: Record<string, number>, expr: string, max: number, mean: number, min: number}} RollOdds
 */
/** @typedef {{fighters: RosterEntry[], rules: string}} Roster */
/** @typedef {{archetype?: string, definition: string, name: string, text: string, tier?: number}} RosterEntry */
/** @typedef {{distribution?: Record<string, number>, mean: number | null}} Rounds */
/**
 * @typedef {{difficulty?: string, figure: number, place: number[], price?: number, result: (Outcome | Odds),
 *   score: number, values: string[], weight?: number}} Row
 */
/**
 * @typedef {{id: string, rulings?: string[], source: string, text: string, title: string, unverified?: string[]}} Rule
 */
/**
 * @typedef {{charges?: string[], double?: number[][], id: number, lapsing?: string[], marks: string[], number: number,
 *   reach?: number[][], saves?: string[], suggestion?: string, undone?: string, verbs: string[], view: View,
 *   walk?: number[][]}} Scene
 */
/** @typedef {{columns: string[], items: reportItem[], name: string}} Shelf */
/**
 * @typedef {{any_dead?: number, any_down?: number, fallen?: Distribution, hp_left?: number, interval?: number[],
 *   score: number, side: string, win: number}} Side
 */
/**
 * @typedef {{instead: Alternative[], score: number, side: string, tactics: Record<string, Keys>,
 *   words: string}} SidePlan
 */
/** @typedef {{reason: string, values: string[]}} Skipped */
/**
 * @typedef {{archetype?: string, base: number, margin: number, name: string, ruled: number, text?: string,
 *   tier?: number}} Standing
 */
/**
 * @typedef {{any_down: number, close?: boolean, difficulty: string, meets: boolean, result: Outcome,
 *   value: string}} Step
 */
/** @typedef {{after: string, by: string, targets: string[]}} Strike */
/**
 * @typedef {{archetypes?: Standing[], base: Measures, choices: Choice[], csv?: string, fighters: Standing[],
 *   interrupted?: boolean, largest: Matchup, left_out?: Omission[], margin: Measures, matchups: Matchup[],
 *   method: string, notes: string[], pairs: number, partial?: boolean, readings?: Reading[], report?: string,
 *   ruled: Measures, rules: string, rulings: Rule[], seed: number, simulated: number, subject: Subject,
 *   summary: string[], svg?: string, tables?: StudyTables, tiers?: Tier[], trials?: number, unchanged?: boolean,
 *   watched: number}} Studied
 */
/** @typedef {{choices: Table, game: Table, tiers: Table}} StudyTables */
/** @typedef {{base: string, rule: string, sheet?: string, texts?: Rule[], versus?: boolean}} Subject */
/**
 * @typedef {{action?: string, at?: string, fighter: string, plan?: string, steps: string[], summary: string,
 *   target?: string, targets?: string[], why?: string}} Suggestion
 */
/** @typedef {{key?: string, mean?: number, name: string, terms: Term[], total: number}} Sum */
/**
 * @typedef {{fight: string, over: boolean, revision: number, round: number, rules: string, turn: string}} Summary
 */
/**
 * @typedef {{catalog: Shelf[], conditions: Trait[], defenses: string[], events: string[], facts: Fact[],
 *   fighter: Key[], figures: Figure[], library: Trait[], marks: string[], name: string, notes?: string[],
 *   options: Key[], roster?: string[], rules: Rule[], situation: Key[], summary: string, title: string}} System
 */
/** @typedef {{left: number[], note: string, rows: string[][], title: string}} Table */
/** @typedef {{amount: number, dice?: string, label?: string, rule?: string}} Term */
/** @typedef {{text: string}} Text */
/** @typedef {{base: Measures, margin: Measures, name: string, ruled: Measures, tier: number}} Tier */
/**
 * @typedef {{cells?: number[][], coming: boolean, conditions: string[], dead: boolean, fled: boolean, full_hp: number,
 *   hp: number, name: string, out: boolean, position?: number[], side: string}} Token
 */
/**
 * @typedef {{choice?: string, definition: string, main?: string, name: string, parameters?: Record<string, string>,
 *   spell?: boolean, text: string}} Trait
 */
/** @typedef {{fighter: string, fighters: Token[], log: Entry[], round: number}} Turn */
/** @typedef {{cause: string, line: number, name?: string}} Unreadable */
/**
 * @typedef {{actions?: Action[], attacks_left: number, can_redo: boolean, can_undo: boolean, effects?: string[],
 *   fight: string, fighters: Combatant[], free_attacks?: string[], log: Entry[], map?: Ground, order: string[],
 *   over: boolean, players: string, question?: Question, result?: Attack, revision: number, round: number,
 *   rules: string, stance_name?: string, stances?: string[], strike?: Strike, targets: string[], turn: string,
 *   winner?: string}} View
 */
/**
 * @typedef {{dull: number, dull_any_down: number, sharp: number, sharp_any_down: number, summary: string,
 *   trials: number}} Wits
 */
/** @typedef {{examples: Example[]}} examplesList */
/** @typedef {{fights: Summary[]}} fightList */
/** @typedef {{aliases?: string[], figures: Record<string, string>, name: string}} reportItem */

export {};
