// Which of the editor's panes is shown.

import { endTyping, reshapeForm } from "../sheet.js";
import { state } from "../state.js";

/** @param {string} name */
export function showPane(name) {
  endTyping();
  reshapeForm();
  state.drafts.set("pane", name);
}
