// One worker with the engine in it, as the page sees it. worker.js is the other end.

/** @import { Board } from "./board.js" */
/** @import { Request } from "./failure.js" */
/** @import { Failure } from "./types.js" */
import { Refusal, Unreachable } from "./failure.js";
import { engineCode } from "./loader.js";

/** @typedef {{board: Board, size: number, seed: number}} Team */
/** @typedef {Request & {team?: Team, resolve: (answer: Blob) => void, reject: (error: Error) => void}} OpenRequest */
/**
 * @typedef {object} Message
 * @property {number} id
 * @property {boolean} [started]
 * @property {boolean} [ended]
 * @property {number} [progress]
 * @property {string} [draft]
 * @property {Parameters<Board["next"]>[1]} [next]
 * @property {Parameters<Board["post"]>[0]} [post]
 * @property {boolean} [disband]
 * @property {Blob} [result]
 * @property {Failure} [failure]
 */

/** Work that nobody waits for gets this long to end by itself, as a new worker takes a while to start. */
const GRACE = 400;
const BROKE = "The engine gave up, perhaps for lack of memory. Ask for less.";

export class Engine {
  #worker = new Worker("js/worker.js", { type: "module" });
  /** @type {Map<number, OpenRequest>} */
  #open = new Map();
  #lastID = 0;
  #changed;
  started = false;
  ended = false;

  /** @param {() => void} [changed] is called when it has started, ended, answered or asked for a job */
  constructor(changed = () => {}) {
    this.#changed = changed;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#end(new Unreachable("The engine could not be started."));
    engineCode().then((code) => this.#worker.postMessage({ code }), (error) => this.#end(error));
  }

  get idle() {
    return this.#open.size === 0;
  }

  /**
   * @param {Request} request
   * @param {Team} [team] of which it is to be a member
   * @returns {Promise<Blob>}
   */
  send(request, team) {
    const id = ++this.#lastID;
    const { method, path, body, signal } = request;
    const abandon = () => this.#open.has(id) && this.#end(new Error("The work was stopped."));
    if (request.stoppable) signal?.addEventListener("abort", () => setTimeout(abandon, GRACE));
    const membership = team && { size: team.size, seed: team.seed };
    this.#worker.postMessage({ id, method, path, body: new Blob([body ?? ""]), team: membership });
    return new Promise((resolve, reject) => this.#open.set(id, { ...request, team, resolve, reject }));
  }

  /** @param {Error} why */
  #end(why) {
    this.ended = true;
    this.#worker.terminate();
    for (const { reject } of this.#open.values()) reject(why);
    this.#open.clear();
    this.#changed();
  }

  /** @param {Message} message */
  #hear({ id, started, ended, progress, draft, next, post, disband, result, failure }) {
    const request = this.#open.get(id);
    if (ended) return this.#end(new Error(BROKE));
    if (progress !== undefined) return request?.progress?.(progress);
    if (draft) return request?.draft?.(JSON.parse(draft));
    if (post) return request?.team?.board.post(post);
    if (disband) return request?.team?.board.disband();
    if (started) this.started = true;
    if (next && request) this.#bringNews(request, next);
    if (result || failure) this.#open.delete(id);
    if (failure) request?.reject(new Refusal(failure));
    if (result) request?.resolve(result);
    this.#changed();
  }

  /**
   * Work that nobody waits for gets no news, and so it stops.
   * @param {OpenRequest} request
   * @param {NonNullable<Message["next"]>} at
   */
  async #bringNews({ team, signal }, at) {
    const news = await team?.board.next(this, at);
    this.#worker.postMessage({ news: signal?.aborted ? undefined : JSON.stringify(news) });
  }
}
