// Sends a change to the saved fights, so that it is neither lost nor made twice.

/** @import { Body } from "../api.js" */
import { ask } from "../api.js";
import { Refusal, Unreachable } from "../failure.js";

/** How long to wait for an answer, in milliseconds. An upload takes as long as it needs. */
export const PATIENCE = 25_000;

/** These search for the sides' plans, which takes long on a slow computer. */
const PLANNING = /^POST fights(\/[^/]+\/plan)?$/;

/** The last change, while nobody knows whether it was made. Sent again, it keeps its id. */
let unanswered = { route: "", content: /** @type {string | Blob | undefined} */ (undefined), id: "" };

/** A page that is served to the local network has no crypto.randomUUID. */
const newID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @template T
 * @param {string} route
 * @param {Body | Blob} [body]
 * @returns {Promise<T>}
 */
export async function sendChange(route, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  if (route !== unanswered.route || content !== unanswered.content) unanswered = { route, content, id: newID() };
  const withID = `${route}${route.includes("?") ? "&" : "?"}change_id=${unanswered.id}`;
  const patience = PLANNING.test(route) ? 10 * PATIENCE : PATIENCE;
  const signal = body instanceof Blob ? undefined : AbortSignal.timeout(patience);
  /** @returns {Promise<T>} */
  const send = () => ask(withID, body, { signal });
  const sendAgain = (/** @type {unknown} */ error) => (error instanceof Unreachable ? send() : Promise.reject(error));
  try {
    const answer = await send().catch(sendAgain);
    unanswered.route = "";
    return answer;
  } catch (error) {
    if (error instanceof Refusal) unanswered.route = "";
    throw error;
  }
}
