// The fight that is open. It is asked for every second, so a change from elsewhere shows by itself.

/** @import { Body } from "../api.js" */
/** @import { Problem, Scene } from "../types.js" */
import { ask } from "../api.js";
import { problemsOf, Refusal, Unreachable } from "../failure.js";
import { draft, forget, redraw, state } from "../state.js";

/**
 * @typedef {object} Session
 * @property {string} name
 * @property {Scene} [scene]
 * @property {number} asked how many looks at the fight have been begun
 * @property {number} shown which of them the scene is from
 * @property {Problem[]} missing why there is no scene
 * @property {boolean} busy a change is under way
 * @property {Refused} [refused] the last change, if it was not made
 */
/** @typedef {{verb: string, body: Body, problems: Problem[], revision: number}} Refused */

/** In milliseconds. */
const [POLL, PATIENCE] = [1000, 25_000];
const MOVED_ON = "The fight was changed elsewhere just now, so this was not done. Here it is as it stands.";

// A draft lasts as long as its id says: for the "fight-", the "turn-", or the one "attack-".

/** @param {string} name */
export const fightPath = (name) => `fights/${encodeURIComponent(name)}`;

/** @param {string} name */
export const fightPlace = (name) => `table?${new URLSearchParams({ fight: name })}`;

/** The place of the table's link: the fight that was left for another view, or the list. */
export const lastFightPlace = () => (state.session ? fightPlace(state.session.name) : "table");

let timer = 0;

function startAfresh() {
  for (const prefix of ["fight-", "turn-", "attack-"]) forget(state.drafts, prefix);
  forget(state.answers, "fight ");
}

/**
 * Keeps the session in step with the place.
 * @param {string} name of the fight that is shown, or ""
 */
export function followFight(name) {
  if (state.view === "table" && name !== (state.session?.name ?? "")) {
    state.session = name ? { name, asked: 0, shown: 0, missing: [], busy: false } : undefined;
    startAfresh();
    stopPolling();
  }
  if (!name) stopPolling();
  if (name && !timer) {
    timer = setInterval(poll, POLL);
    look();
  }
}

function stopPolling() {
  clearInterval(timer);
  timer = 0;
}

let polling = false;

async function poll() {
  if (polling || document.hidden || !timer) return;
  polling = true;
  await look();
  polling = false;
}

document.addEventListener("visibilitychange", poll);

/** Fetches the fight as it is now. */
export async function look() {
  const { session } = state;
  if (!session) return;
  const number = ++session.asked;
  const query = new URLSearchParams({ fighter: draft("fight-mover") });
  /** @type {Scene | undefined} */
  let scene;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    scene = await ask(`GET ${fightPath(session.name)}/scene?${query}`, undefined, { signal });
    session.missing = [];
  } catch (error) {
    if (!(error instanceof Refusal)) return;
    session.missing = error.problems;
    if (error.status !== 404) return;
  }
  if (number < session.shown || session !== state.session) return;
  session.shown = number;
  adopt(session, scene);
}

/**
 * @param {Session} session
 * @param {Scene | undefined} scene
 */
function adopt(session, scene) {
  const old = session.scene;
  session.scene = scene;
  if (old?.id !== scene?.id) {
    session.refused = undefined;
    startAfresh();
  } else if (old?.view.turn !== scene?.view.turn || old?.view.round !== scene?.view.round) {
    forget(state.drafts, "turn-");
    forget(state.drafts, "attack-");
    if (session.refused?.problems[0].die) session.refused = undefined;
  }
}

/**
 * Changes the fight as it was last seen, and resolves to whether that was done.
 * @param {string} verb
 * @param {Body} body
 */
export async function act(verb, body = {}) {
  const { session } = state;
  if (!session?.scene || session.busy) return false;
  const [id, revision] = [session.scene.id, session.scene.view.revision];
  session.busy = true;
  session.refused = undefined;
  let done = false;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    await ask(`POST ${fightPath(session.name)}/${verb}`, { ...body, id, revision }, { signal });
    done = true;
  } catch (error) {
    const problems = error instanceof Refusal && error.status === 409 ? [{ message: MOVED_ON }] : problemsOf(error);
    if (!(error instanceof Unreachable)) session.refused = { verb, body, problems, revision };
  }
  if (done && verb === "attack") forget(state.drafts, "attack-");
  if (done && (verb === "next" || verb === "auto")) state.drafts.delete("fight-mover");
  await look();
  session.busy = false;
  redraw();
  return done;
}
