// Carries the page's requests to the engine in a worker. It takes the place of the server's transport.

/** @import { Request } from "./failure.js" */
/** @import { Failure } from "./types.js" */
import { Refusal, Unreachable } from "./failure.js";
import { engineCode } from "./loader.js";

/** Whether other devices can see the same fights. */
export const hasServer = false;

/** Work that nobody waits for gets this long to end by itself, as a new worker takes a while to start. */
const GRACE = 400;
const MOST_THINKERS = 3;
const BROKE = "The engine gave up, perhaps for lack of memory. Ask for less.";

/** One worker with the engine in it. */
class Engine {
  #worker = new Worker("js/worker.js", { type: "module" });
  /** @type {Map<number, Request & {resolve: (answer: Blob) => void, reject: (error: Error) => void}>} */
  #open = new Map();
  #lastID = 0;
  ended = false;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.end(new Unreachable("The engine could not be started."));
    engineCode().then((code) => this.#worker.postMessage({ code }), (error) => this.end(error));
  }

  get idle() {
    return this.#open.size === 0;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Blob>}
   */
  send(request) {
    const id = ++this.#lastID;
    const { method, path, body, signal } = request;
    const abandon = () => this.#open.has(id) && this.end(new Error("The work was stopped."));
    if (request.stoppable) signal?.addEventListener("abort", () => setTimeout(abandon, GRACE));
    this.#worker.postMessage({ id, method, path, body: new Blob([body ?? ""]) });
    return new Promise((resolve, reject) => this.#open.set(id, { ...request, resolve, reject }));
  }

  /** @param {Error} why */
  end(why) {
    this.ended = true;
    this.#worker.terminate();
    for (const { reject } of this.#open.values()) reject(why);
    this.#open.clear();
  }

  /** @param {{id: number, ended?: boolean, progress?: number, result?: Blob, failure?: Failure}} message */
  #hear({ id, ended, progress, result, failure }) {
    const request = this.#open.get(id);
    if (ended) return this.end(new Error(BROKE));
    if (progress !== undefined) return request?.progress?.(progress);
    this.#open.delete(id);
    if (failure) request?.reject(new Refusal(failure));
    if (result) request?.resolve(result);
  }
}

/** The clerk edits the sheet and keeps the fights, and is never stopped. A thinker has one question at a time. */
let clerk = new Engine();
let thinkers = [new Engine()];

/** @param {Request} request */
async function think(request) {
  for (;;) {
    request.signal?.throwIfAborted();
    thinkers = thinkers.filter((engine) => !engine.ended);
    const idle = thinkers.find((engine) => engine.idle);
    if (idle) return idle.send(request);
    if (thinkers.length < MOST_THINKERS) thinkers.push(new Engine());
    else await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * Resolves to an answer as a file.
 * @param {Request} request
 */
export function sendForFile(request) {
  if (request.stoppable) return think(request);
  if (clerk.ended) clerk = new Engine();
  return clerk.send(request);
}

/**
 * Resolves to an answer.
 * @param {Request} request
 * @returns {Promise<unknown>}
 */
export const send = async (request) => JSON.parse(await (await sendForFile(request)).text());
