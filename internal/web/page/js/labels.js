// What the games call the sheet's keys. Any other key is shown as its own words.

/** @type {Record<string, string>} */
const COMMON = {
  hp: "Hit points", wounds: "Hit points lost", count: "How many", position: "Cell", speed: "Speed in cells",
  str: "Strength", dex: "Dexterity", con: "Constitution", siz: "Size", weapons: "Spare weapons",
  attacks: "Natural weapons", off_hand: "Off hand", dr: "Damage reduction", ac: "AC bonus", max_dex: "Max Dex bonus",
  critical: "Critical", two_handed: "Two-handed", flat_footed: "Flat-footed", forbid: "Never choose",
  flee_below: "Flees below", target: "Goes for", casting: "Casting bonus",
  left_out: "Not played", arrives: "Arrives in round",
};

/** @type {Record<string, Record<string, string>>} */
const BY_SYSTEM = {
  conan: { ap: "Armor piercing" },
  dsa3: {
    hp: "Life (LE)", wounds: "Life lost", at: "Attack (AT)", pa: "Parry (PA)", dodge: "Dodge (AW)",
    ranged: "Ranged (FK)", strength: "Strength (KK)", courage: "Courage (MU)", self_control: "Self-control",
    damage: "Damage (TP)", cv: "Comparison (WV)", bf: "Breakage (BF)", protection: "Protection (RS)",
    handicap: "Handicap (BE)", plus: "AT+",
  },
  rq3: {
    str: "STR", con: "CON", siz: "SIZ", pow: "POW", dex: "DEX", dodge: "Dodge %", attack: "Attack %", parry: "Parry %",
    ap: "Armor points", max_ap: "Most armor points", original_ap: "Points when new", sr: "Strike rank", enc: "ENC",
    parry_ap_always: "A beaten parry blocks",
  },
};

/** @param {string} key */
export const words = (key) => key.replaceAll("_", " ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * @param {string} system
 * @param {string} key
 */
export function labelOf(system, key) {
  const names = [BY_SYSTEM[system] ?? {}, COMMON].find((table) => Object.hasOwn(table, key));
  return names?.[key] ?? capital(words(key));
}

/**
 * Reports whether a text has each word of a search.
 * @param {string} search
 * @param {string} text
 */
export const matches = (search, text) =>
  words(search).toLowerCase().split(/\s+/).every((word) => words(text).toLowerCase().includes(word));
