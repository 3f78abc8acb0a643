// Carries the page's requests to the engine in a worker. It takes the place of the server's transport.

/** @import { Request } from "./failure.js" */
import { Engine } from "./engine.js";
import { askPool } from "./pool.js";

/** Whether other devices can see the same fights. */
export const hasServer = false;

/** This engine edits the sheet and keeps the fights, and is never stopped. */
let mainEngine = new Engine();

/**
 * Resolves to an answer as a file.
 * @param {Request} request
 */
export function sendForFile(request) {
  if (request.stoppable) return askPool(request);
  if (mainEngine.ended) mainEngine = new Engine();
  return mainEngine.send(request);
}

/**
 * Resolves to an answer.
 * @param {Request} request
 * @returns {Promise<unknown>}
 */
export const send = async (request) => JSON.parse(await (await sendForFile(request)).text());
