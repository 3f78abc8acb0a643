// The shapes of the API's JSON, as far as the page reads them.

/** @typedef {{file?: string, line?: number, path?: string, message: string}} Problem */
/** @typedef {{mean: number, distribution: Record<string, number>}} Distribution */
/** @typedef {{name: string, total: number, terms: {amount: number, label?: string, rule?: string}[]}} Sum */
/** @typedef {{rule?: string, text: string, heading?: boolean, sum?: Sum}} Entry */
/** @typedef {{summary: string, log: Entry[]}} Attack */
/** @typedef {{defense: string, sums: Sum[], events: Record<string, number>, damage: Distribution, counter: Distribution, wear?: Distribution}} Defense */
/** @typedef {{rules: string, attacker: string, defender: string, best: string, summary: string, events: string[], defenses: Defense[]}} Odds */
/** @typedef {{about: string, opening: string, advice: string[], choices?: string[], own_hp: number[], foe_hp: number[], map?: number[][]}} Decision */
/** @typedef {{fighter: string, foe: string, decisions: Decision[], habits?: {habit: string, win: number, cost: number}[]}} Plan */
/** @typedef {{side: string, win: number, interval?: number[], fallen?: Distribution}} Side */
/** @typedef {{name: string, side: string, down: number, fled: number, damage_dealt: number, damage_taken: number, weapon_broken: number, shield_broken: number}} Fortune */
/**
 * @typedef {{method: string, sides: Side[], draw: number, rounds: {mean: ?number, distribution?: Record<string, number>}, summary: string,
 *   notes?: string[], states?: number, trials?: number, seed?: number, tactics?: Plan[], fighters?: Fortune[]}} Outcome
 */
/** @typedef {{values: string[], score: number, price?: number, weight?: number, result: Outcome & Odds}} Row */
/** @typedef {{vary: string[], axes: string[][], metric: string, rows: Row[], best: number, summary: string[], svg: string, csv: string}} Comparison */
/**
 * @typedef {{name: string, aliases?: string[], type: string, list?: boolean, doc: string, required?: boolean, default?: string, unset?: string,
 *   range?: number[], choices?: string[], catalog?: string, skill?: boolean, keys?: Key[]}} Key
 */
/** @typedef {{name: string, aliases?: string[], figures: Record<string, string>}} Item */
/** @typedef {{name: string, columns: string[], items: Item[]}} Shelf */
/** @typedef {{id: string, title: string, source: string, text: string, rulings?: string[], unverified?: string[]}} Rule */
/**
 * @typedef {{name: string, title: string, summary: string, fighter: Key[], situation: Key[], options: Key[], rules: Rule[],
 *   marks: string[], catalog: Shelf[], notes?: string[], roster?: string[]}} System
 */
/** @typedef {{name: string, summary: string, sheet: string}} Example */
/** @typedef {string | null | undefined | Keys | (string | Keys)[]} Value */
/** @typedef {{[key: string]: Value}} Keys */
/** @typedef {{path: string[], value: Value}} Edit */
/** @typedef {{grid: string, rows: string[]}} Ground */
/** @typedef {{name: string, side: string, position?: number[], out?: boolean, fled?: boolean}} Placed */
/**
 * @typedef {{sheet: string, problems: Problem[], rules?: string, outline?: {options?: Keys, situation?: Keys, fighters?: Keys[]},
 *   variants?: string[], fighters?: Placed[], map?: Ground}} Inspection
 */
/**
 * @typedef {Placed & {hp: number, max_hp: number, stance?: string, conditions: string[], gear: string[], spares?: string[],
 *   locations?: {name: string, hp: number, max_hp: number}[]}} Combatant
 */
/** @typedef {{fight: string, rules: string, revision: number, round: number, turn: string, over: boolean}} FightSummary */
/**
 * @typedef {FightSummary & {winner?: string, order: string[], attacks_left: number, stance_name?: string, stances?: string[], targets: string[],
 *   fighters: Combatant[], map?: Ground, effects?: string[], can_undo: boolean, can_redo: boolean, log: Entry[]}} Fight
 */
/** @typedef {Record<string, Value | number | boolean | Edit[]>} Body */
/**
 * One of the page's views. It is shown again whenever the sheet changes.
 * @typedef {{element: HTMLElement, show: () => void, hide: () => void, usesSheet: () => boolean}} View
 */

export {};
