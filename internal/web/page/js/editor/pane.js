// Which of the editor's panes is shown.

import { endRun, reshapeForm } from "../sheet.js";
import { state } from "../state.js";

/** @param {string} name */
export function showPane(name) {
  endRun();
  reshapeForm();
  state.drafts.set("pane", name);
}
