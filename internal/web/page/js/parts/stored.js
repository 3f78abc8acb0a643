// The list of the sheets that this browser keeps, and what guards against losing them.

/** @import { Props } from "../dom.js" */
/** @import { KeptSheet } from "../kept.js" */
import { exportAll, isStorageSafe, restoreAll } from "../backup.js";
import { button, h, onceButton } from "../dom.js";
import { fileButton, showFailure } from "../files.js";
import { discard, nameOfKept, store } from "../kept.js";
import { openKept } from "../sheet.js";
import { state } from "../state.js";
import { unkeptThings } from "../things.js";
import { hasServer } from "../transport.js";

const WHAT_IS_KEPT = hasServer ? "your sheets and things" : "your sheets, things and fights";

/** @param {KeptSheet} kept */
function remove(kept) {
  discard(kept.id);
  state.done = { text: `${nameOfKept(kept)} is deleted.`, undo: () => store(kept) };
}

/**
 * @param {KeptSheet[]} sheets
 * @param {() => void} opened shows the sheet that was chosen
 */
export function keptList(sheets, opened) {
  const row = (/** @type {KeptSheet} */ kept) => {
    const name = nameOfKept(kept);
    const open = () => {
      openKept(kept.id);
      opened();
    };
    const when = new Date(kept.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h("li", { key: kept.id, class: "row" },
      h("span", { class: "grow" }, button(name, open, { class: "plain" }), h("small", { class: "faint" }, when)),
      kept.id === state.sheet.id
        ? h("span", { class: "chip" }, "open")
        : onceButton("Delete", () => remove(kept), { class: "quiet", "aria-label": `Delete ${name}` }));
  };
  return sheets.length > 0 && h("ul", { id: "kept", class: "kept", "aria-label": "Your sheets" }, sheets.map(row));
}

/** @param {Props} props */
const exportButton = (props) => onceButton("Export all", () => showFailure(exportAll()), props);

export const backupButtons = () => h("div", { class: "row actions" },
  exportButton({ id: "export-all" }),
  fileButton("Restore from an export", "restore-all", restoreAll));

/** Says so if the browser has not promised to keep what is stored. */
export const storageWarning = () => !isStorageSafe() && h("p", { class: "faint may-clear" },
  `This browser may clear ${WHAT_IS_KEPT}, as Safari does after seven days away. `,
  exportButton({ class: "plain" }));

/** Says which things the browser has refused, for as long as there are any. */
export function refusalWarning() {
  const names = unkeptThings().map(({ name }) => name).join(", ");
  return names && h("p", { class: "alert", id: "unkept-things", role: "alert" },
    `This browser does not keep ${names}: its storage is full or turned off. That is lost when this tab closes. `,
    exportButton({ class: "plain" }));
}
