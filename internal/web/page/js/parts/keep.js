// Keeping a part of the sheet under a name, as one of the user's things.

/** @import { Body } from "../api.js" */
/** @import { Kind } from "../things.js" */
/** @import { Text } from "../types.js" */
import { askUntilAnswered } from "../api.js";
import { button, draftInput, form, h, labelled, reveal } from "../dom.js";
import { showFailure } from "../files.js";
import { chosenVariant, sheetSystem, withText } from "../sheet.js";
import { draft, state } from "../state.js";
import { keepThing, thingNamed } from "../things.js";

/**
 * @typedef {object} Keeping
 * @property {string} id begins with "keep", so that its drafts go when another sheet comes
 * @property {Kind} kind
 * @property {string} route which takes the part out of the sheet
 * @property {Body} [body]
 * @property {string} summary
 */

/** @param {Keeping} keeping */
const fieldOf = ({ id }) => `${id}-name`;

/** @param {Keeping} keeping */
function close({ id }) {
  state.drafts.delete("keeping");
  reveal(id);
}

/** @param {Keeping} keeping */
const labelOf = (keeping) => ({ kind: keeping.kind, rules: sheetSystem().name, name: draft(fieldOf(keeping)).trim() });

/**
 * @param {Keeping} keeping
 * @param {string} sheet
 */
async function keep(keeping, sheet) {
  const label = labelOf(keeping);
  /** @type {Text} */
  const { text } = await askUntilAnswered(keeping.route, { ...keeping.body, sheet, variant: chosenVariant() });
  const replaced = thingNamed(label);
  close(keeping);
  if (!await keepThing({ ...label, text, summary: keeping.summary })) return;
  state.done = replaced
    ? { text: `${label.name} is replaced under My things.`, undo: () => keepThing(replaced) }
    : { text: `${label.name} is kept under My things.` };
}

/**
 * @param {Keeping} keeping
 * @param {string} label
 */
export function keepButton(keeping, label) {
  const open = () => {
    state.drafts.set("keeping", keeping.id);
    reveal(fieldOf(keeping));
  };
  return button(`${label}…`, open, { id: keeping.id, class: "quiet" });
}

/** Asks for the name, once the button has been pressed. @param {Keeping} keeping */
export function keepForm(keeping) {
  if (draft("keeping") !== keeping.id) return false;
  const label = labelOf(keeping);
  return form(() => label.name && withText((sheet) => showFailure(keep(keeping, sheet))),
    labelled("Keep in this browser as", draftInput(fieldOf(keeping), { required: true }), "grow"),
    h("button", { class: "primary" }, thingNamed(label) ? "Replace" : "Keep"),
    button("Cancel", () => close(keeping), { class: "quiet" }));
}
