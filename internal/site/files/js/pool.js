// The workers that answer long questions. Each has one question at a time.
// A question has a leader, whose answer counts. Once it comes to jobs that can be shared, free cores help.

/** @import { Team } from "./engine.js" */
/** @import { Request } from "./failure.js" */
import { Board } from "./board.js";
import { Engine } from "./engine.js";

const CORES = Math.min(navigator.hardwareConcurrency || 1, 8);
/** So many can be under way at once, however few the cores, so that a short one does not wait for a long one. */
const MOST_QUESTIONS = 3;
/** The engine's own seeds are below this too. */
const SEEDS = 1_000_000_000;

class Question {
  #request;
  #helpersStop = new AbortController();
  /** @type {Team | undefined} */
  #team = CORES > 1 ? { board: new Board(), size: CORES, seed: Math.floor(Math.random() * SEEDS) } : undefined;
  /** @type {Set<Engine>} */
  members = new Set();
  /** Whether workers were started for it. That is done once, as a device may refuse them again and again. */
  hasCalledForHelp = false;
  /** @type {(leading: Promise<Blob>) => void} */
  #answerWith = () => {};
  /** @type {Promise<Blob>} */
  answer = new Promise((resolve) => (this.#answerWith = resolve));

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
  }

  get needsHelp() {
    return this.members.size < CORES && Boolean(this.#team?.board.hasJobs);
  }

  /** @param {Engine} engine */
  lead(engine) {
    this.members.add(engine);
    this.#answerWith(engine.send(this.#request, this.#team));
  }

  /**
   * If a helper fails, a job may be lost, so the leader goes on alone.
   * @param {Engine} engine
   */
  help(engine) {
    this.members.add(engine);
    const { method, path, body } = this.#request;
    const { signal } = this.#helpersStop;
    engine.send({ method, path, body, signal, stoppable: true }, this.#team).catch(() => this.disband());
  }

  disband() {
    this.#helpersStop.abort();
    this.#team?.board.disband();
  }

  /** A leader stops by itself, as it has the request's signal. */
  stop() {
    this.disband();
    if (this.members.size === 0) this.#answerWith(Promise.reject(this.#request.signal?.reason));
  }
}

let engines = [new Engine(assign)];
/** In the order in which they were asked. @type {Set<Question>} */
const questions = new Set();

function start() {
  const engine = new Engine(assign);
  engines.push(engine);
  return engine;
}

/** Gives the idle workers something to do: first to lead, and then to help. */
function assign() {
  engines = engines.filter((engine) => !engine.ended);
  const isReady = (/** @type {Engine} */ engine) => engine.idle && engine.started;
  for (const question of [...questions].slice(0, MOST_QUESTIONS)) {
    if (question.members.size > 0) continue;
    const free = engines.find(isReady) ?? engines.find((engine) => engine.idle);
    if (free || engines.length < CORES + MOST_QUESTIONS - 1) question.lead(free ?? start());
  }
  for (const question of questions) {
    for (const engine of engines.filter(isReady)) {
      const hasFreeCore = engines.filter((other) => !other.idle).length < CORES;
      if (hasFreeCore && question.needsHelp && !question.members.has(engine)) question.help(engine);
    }
    if (!question.needsHelp || question.hasCalledForHelp) continue;
    question.hasCalledForHelp = true;
    while (engines.length < CORES) start();
  }
}

/**
 * Resolves to the answer to a question that changes nothing, and may take long.
 * @param {Request} request
 */
export async function askPool(request) {
  request.signal?.throwIfAborted();
  const question = new Question(request);
  const stop = () => question.stop();
  request.signal?.addEventListener("abort", stop);
  questions.add(question);
  assign();
  try {
    return await question.answer;
  } finally {
    request.signal?.removeEventListener("abort", stop);
    question.disband();
    questions.delete(question);
    assign();
  }
}
