// One file with all that this browser keeps: the sheets, the things, and on the static site the fights.

/** @import { KeptSheet } from "./kept.js" */
/** @import { Thing } from "./things.js" */
/** @import { Export, fightList } from "./types.js" */
import { ask, fetchFile } from "./api.js";
import { problemsOf } from "./failure.js";
import { download } from "./files.js";
import { asKept, keepAside, keptSheets, nameOfKept } from "./kept.js";
import { redraw, state } from "./state.js";
import { addThing, asThing, loadThings } from "./things.js";
import { hasServer } from "./transport.js";

/**
 * A fight is the text of its export, untouched: JavaScript would round its seeds. Version 1 has no things.
 * @typedef {{format: string, version: number, sheets: KeptSheet[], things: Thing[], fights: string[]}} Backup
 */

const [FORMAT, VERSION] = ["riposte-backup", 2];

/** @type {boolean | undefined} */
let promised;

/** Asks the browser, once, never to clear the page's storage. Reports whether it has agreed. */
export function isStorageSafe() {
  if (promised !== undefined) return promised;
  promised = false;
  navigator.storage?.persist?.().then((agreed) => {
    promised = agreed;
    redraw();
  }, () => {});
  return promised;
}

async function fightNames() {
  /** @type {fightList} */
  const { fights } = await ask("GET fights");
  return fights.map(({ fight }) => fight);
}

/** @param {string} name */
const exportOf = async (name) => (await fetchFile(`fights/${encodeURIComponent(name)}/export`)).text();

export async function exportAll() {
  await loadThings();
  const things = [...state.things.values()].flatMap((thing) => asThing(thing) ?? []);
  /** @type {Backup} */
  const backup = { format: FORMAT, version: VERSION, sheets: keptSheets(), things, fights: [] };
  const failures = state.thingsUnread ? ["The browser refused to give the things that it had stored."] : [];
  for (const name of hasServer ? [] : await fightNames()) {
    try {
      backup.fights.push(await exportOf(name));
    } catch (error) {
      failures.push(`The fight ${name} is not in the file: ${problemsOf(error)[0].message}`);
    }
  }
  download("riposte-backup.json", JSON.stringify(backup));
  state.notice = failures.join("\n");
}

/**
 * Adds a fight, unless it is here already. If its name is another's, it gets a number.
 * @param {string} text its export
 */
async function restoreFight(text) {
  /** @type {Export} */
  const fight = JSON.parse(text);
  const names = await fightNames();
  for (let number = 1; ; number++) {
    const name = number === 1 ? fight.name : `${fight.name} (${number})`;
    if (!names.some((other) => other.toLowerCase() === name.toLowerCase())) {
      return ask(`POST fights/import?${new URLSearchParams({ name })}`, new Blob([text]));
    }
    const { head, changes } = JSON.parse(await exportOf(name));
    if (head === fight.head && JSON.stringify(changes) === JSON.stringify(fight.changes)) return;
  }
}

/**
 * @param {File} file
 * @returns {Promise<Backup>}
 */
async function readBackup(file) {
  const backup = { things: [], ...await new Response(file).json().catch(() => null) };
  if (backup.format !== FORMAT || ![backup.sheets, backup.things, backup.fights].every(Array.isArray)) {
    throw new Error(`${file.name} is not a whole file of "Export all". For a single sheet, use Open.`);
  }
  if (backup.version > VERSION) throw new Error(`${file.name} is from a newer Riposte. Restore it there.`);
  return backup;
}

/**
 * Adds what a backup holds, and replaces nothing.
 * @param {File} file
 */
export async function restoreAll(file) {
  const { sheets, things, fights } = await readBackup(file);
  const failures = [];
  for (const sheet of sheets.map(asKept)) {
    if (!sheet) failures.push("A sheet in the file is damaged.");
    else if (!keepAside(sheet)) failures.push(`The browser has no room for ${nameOfKept(sheet)}.`);
  }
  for (const thing of things.map(asThing)) {
    if (!thing) failures.push("A party, roster or rule in the file is damaged.");
    else if ((await addThing(thing)).unkept) failures.push(`The browser has no room for ${thing.name}.`);
  }
  for (const [i, fight] of fights.entries()) {
    await restoreFight(fight).catch((error) =>
      failures.push(`Fight ${i + 1} of the file was not restored: ${problemsOf(error)[0].message}`));
  }
  state.notice = failures.join("\n");
  state.done = { text: `${failures.length > 0 ? "The rest of" : "All that is in"} ${file.name} is here now.` };
}
