// The sheet as a file.

import { pause } from "../api.js";
import { download, textOf } from "../files.js";
import { keptSheet } from "../kept.js";
import { entries, nameOf, replaceSheet } from "../sheet.js";
import { state } from "../state.js";

const { sheet } = state;

/** @param {File} file */
export const openFile = async (file) => replaceSheet(await textOf(file), { name: file.name.replace(/\.\w+$/, "") });

export const save = async () =>
  download(`${keptSheet(sheet.id)?.name.trim() || "sheet"}.yaml`, await textToSave());

/** Resolves to the text with all that has been typed. While the engine is away, what waits for it is in comments. */
async function textToSave() {
  while (sheet.waiting.length > 0 && !state.unreachable) await pause(20);
  const lines = sheet.waiting.flatMap(({ remote }) => {
    const { edits = [], add, orders } = remote?.() ?? {};
    const worded = edits.map(({ path, value, yaml, set }) =>
      set ?? `${placeOf(path)}: ${yaml ?? JSON.stringify(value) ?? "none"}`);
    return [...worded, ...(add ? [`add: ${add}`] : []), ...(orders ? [`tactics: ${JSON.stringify(orders)}`] : [])];
  });
  if (lines.length === 0) return sheet.text;
  const comment = ["These changes were still waiting for the server, and are not made above:", ...lines].join("\n");
  return `${sheet.text.trimEnd()}\n\n${comment.replace(/^/gm, "# ")}\n`;
}

/** Words a path with its fighter's name. @param {string[]} path */
function placeOf([section, index, ...rest]) {
  const fighter = section === "fighters" && entries()[Number(index)];
  return [...(fighter ? [nameOf(fighter, Number(index))] : [section, index]), ...rest].filter(Boolean).join(".");
}
