// The fight that is open. It is asked for every second, so a change from elsewhere shows by itself.

/** @import { Body } from "../api.js" */
/** @import { Combatant, Problem, Scene } from "../types.js" */
import { forgetAnswers } from "../answers.js";
import { ask } from "../api.js";
import { reveal } from "../dom.js";
import { problemsOf, Refusal } from "../failure.js";
import { draft, forget, redraw, state } from "../state.js";
import { PATIENCE, sendChange } from "./change.js";
import { alertPlayer } from "./player.js";

/**
 * @typedef {object} Session
 * @property {string} name
 * @property {Scene} [scene]
 * @property {Combatant[]} [before] the fighters as last seen before the latest change
 * @property {number} asked how many times the fight has been asked for
 * @property {number} shown which of them the scene is from
 * @property {Problem[]} missing why there is no scene
 * @property {boolean} busy a change is under way
 * @property {boolean} [skipped] another was asked for meanwhile, and not made
 * @property {Unmade} [unmade] the last change, if it was not made
 * @property {Moment} [turned] when the turn changed
 * @property {Moment} [questioned] when a question came or went
 */
/** @typedef {{at: number, isOwn: boolean}} Moment when a change was seen, and whether it was made from here */
/** @typedef {{verb: string, body: Body, id: number, revision: number}} Change for one fight at one revision */
/**
 * @typedef {object} Unmade
 * @property {"refused" | "unsaved" | "doubted"} why it was refused, it got no answer, or the page asks first
 * @property {Change} change
 * @property {Problem[]} problems
 */

/** In milliseconds. */
const [POLL, JUST_NOW] = [1000, 800];
const MOVED_ON = "The fight was changed elsewhere just now, so this was not done. Here it is as it stands.";

/** @param {string} name */
export const fightPath = (name) => `fights/${encodeURIComponent(name)}`;

/** @param {string} name */
export const fightPlace = (name) => `table?${new URLSearchParams({ fight: name })}`;

/** The place of the table's link: the fight that was left for another view, or the list. */
export const lastFightPlace = () => (state.session ? fightPlace(state.session.name) : "table");

let timer = 0;

/** The start of a draft's id says how long it lasts: for the fight, the turn, one attack or action, or one question. */
function forgetFight() {
  for (const prefix of ["fight-", "turn-", "attack-", "question-"]) forget(state.drafts, prefix);
  forgetAnswers("fight ");
}

/**
 * Keeps the session in step with the place.
 * @param {string} name of the fight that is shown, or ""
 */
export function followFight(name) {
  if (state.view === "table" && name !== (state.session?.name ?? "")) {
    state.session = name ? { name, asked: 0, shown: 0, missing: [], busy: false } : undefined;
    forgetFight();
    stopPolling();
  }
  if (!name) stopPolling();
  if (name && !timer) {
    timer = setInterval(poll, POLL);
    refreshFight();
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
  await refreshFight();
  polling = false;
}

document.addEventListener("visibilitychange", poll);

/** Fetches the fight as it is now. */
export async function refreshFight() {
  const { session } = state;
  if (!session) return;
  const number = ++session.asked;
  const charge = String(Boolean(draft("turn-charge")));
  const query = new URLSearchParams({ fighter: draft("fight-mover"), charge, suggest: "false" });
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
  takeScene(session, scene);
}

/**
 * @param {Session} session
 * @param {Scene | undefined} scene
 */
function takeScene(session, scene) {
  const old = session.scene;
  session.scene = scene;
  if (!old || !scene || old.id !== scene.id) {
    Object.assign(session, { unmade: undefined, before: undefined });
    forgetFight();
    return;
  }
  const [was, now, { unmade }] = [old.view, scene.view, session];
  if (unmade?.why === "doubted" && unmade.change.revision !== now.revision) session.unmade = undefined;
  const goesOn = was.question && scene.number === old.number; // an answer amends the change that asked
  if (was.revision !== now.revision && !goesOn) {
    session.before = scene.number > old.number ? was.fighters : undefined;
  }
  const moment = { at: performance.now(), isOwn: session.busy };
  if (was.revision !== now.revision && (was.question || now.question)) {
    session.questioned = moment;
    alertPlayer(now);
    forget(state.drafts, "question-");
    dropDiePrompt();
  }
  const isFree = (/** @type {Scene["view"]} */ view) => view.free_attacks?.includes(draft("attack-by"));
  if (draft("attack-free") && isFree(was) && !isFree(now)) dropAttack();
  if (was.turn !== now.turn || was.round !== now.round) {
    session.turned = moment;
    forget(state.drafts, "turn-");
    dropAttack();
  }
}

/** Forgets the attack or the action that was being aimed. */
export function dropAttack() {
  forget(state.drafts, "attack-");
  state.drafts.delete("turn-target");
  dropDiePrompt();
}

function dropDiePrompt() {
  if (state.session?.unmade?.problems[0].die) state.session.unmade = undefined;
}

/** @param {Moment | undefined} moment */
const isJustNow = (moment) => moment !== undefined && performance.now() - moment.at < JUST_NOW;

/**
 * Returns why a change may not be what was meant, or "".
 * @param {Session} session
 * @param {Scene} scene
 * @param {Change} change
 */
function doubtOf({ turned, questioned }, { view: { turn, strike, question, free_attacks: free } }, { verb, body }) {
  const endsTurn = verb === "next" || verb === "auto";
  const isSudden = isJustNow(turned);
  if (verb === "answer" && isJustNow(questioned) && !questioned?.isOwn) {
    return `A new question has just come. Is this answer meant for it? ${question?.known}`;
  }
  if (isSudden && verb === "move" && body.name === turn) return `It has just become ${turn}'s turn. Move ${turn}?`;
  if (isSudden && endsTurn && !turned?.isOwn) return `It has just become ${turn}'s turn. Is this meant for ${turn}?`;
  if (strike && verb === "next") return `${strike.by} still has an extra attack. End the turn without it?`;
  if (free && endsTurn) return `A free attack on ${turn} is still open to ${free.join(" and ")}. Go on without it?`;
  return "";
}

/**
 * Changes the fight as it was last seen, and resolves to whether that was done.
 * @param {string} verb
 * @param {Body} body
 */
export async function act(verb, body = {}) {
  const { session } = state;
  if (!session?.scene) return false;
  const change = { verb, body, id: session.scene.id, revision: session.scene.view.revision };
  const doubt = !session.busy && doubtOf(session, session.scene, change);
  if (doubt) session.unmade = { why: "doubted", change, problems: [{ message: doubt }] };
  return !doubt && carryOut(session, change);
}

/**
 * Sends a change, and resolves to whether it was made.
 * @param {Session} session
 * @param {Change} change
 */
export async function carryOut(session, change) {
  session.skipped = session.busy;
  if (session.busy) return false;
  session.busy = true;
  session.unmade = undefined;
  const unmade = await trySending(session.name, change);
  if (!unmade && (change.verb === "attack" || change.verb === "act")) forget(state.drafts, "attack-");
  if (!unmade && (change.verb === "next" || change.verb === "auto")) state.drafts.delete("fight-mover");
  if (unmade?.why !== "unsaved") await refreshFight();
  Object.assign(session, { unmade, busy: false });
  if (!unmade && session.scene?.view.question) reveal("question");
  redraw();
  return !unmade;
}

/**
 * Sends a change, and resolves to why it was not made, if it was not.
 * @param {string} name of the fight
 * @param {Change} change
 * @returns {Promise<Unmade | undefined>}
 */
async function trySending(name, change) {
  const { verb, body, id, revision } = change;
  try {
    await sendChange(`POST ${fightPath(name)}/${verb}`, { ...body, id, revision });
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) return { why: "unsaved", change, problems: problemsOf(error) };
    return { why: "refused", change, problems: error.status === 409 ? [{ message: MOVED_ON }] : error.problems };
  }
}
