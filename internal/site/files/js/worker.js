// Runs the engine. The first message brings its code, and each later one is a request, or news from its board.

import "../vendor/wasm_exec.js";
import * as storage from "./storage.js";

/** @typedef {{id: number, method: string, path: string, body: Blob, team?: {size: number, seed: number}}} Request */

/** @type {(serve: (request: object) => void) => void} */
let ready;
/** @type {Promise<(request: object) => void>} */
const engine = new Promise((resolve) => (ready = resolve));
engine.then(() => postMessage({ started: true }));

/** Gives the engine the news that it waits for. @type {(news: string | undefined) => void} */
let tell;

/** @param {WebAssembly.Module} code */
async function run(code) {
  Object.assign(globalThis, { riposte: { storage, ready } });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(code, go.importObject));
}

/**
 * Returns a request as engine/main.go takes it.
 * @param {Request} request
 */
function forEngine({ id, method, path, body, team }) {
  const reader = body.stream().getReader();
  /** @type {BlobPart[]} */
  const chunks = [];
  return {
    method,
    path,
    team,
    read: async () => (await reader.read()).value,
    write: (/** @type {BlobPart} */ chunk) => chunks.push(chunk),
    progress: (/** @type {number} */ progress) => postMessage({ id, progress }),
    draft: (/** @type {string} */ draft) => postMessage({ id, draft }),
    next(/** @type {string} */ loop, /** @type {number} */ jobs) {
      postMessage({ id, next: { loop, jobs } });
      return new Promise((resolve) => (tell = resolve));
    },
    post: (/** @type {string} */ loop, /** @type {number} */ job, /** @type {string} */ value) =>
      postMessage({ id, post: { loop, job, value } }),
    disband: () => postMessage({ id, disband: true }),
    succeed: () => postMessage({ id, result: new Blob(chunks) }),
    fail: (/** @type {string} */ failure) => postMessage({ id, failure: JSON.parse(failure) }),
  };
}

/** Tells the page that the engine will answer no more. */
const giveUp = () => postMessage({ ended: true });

// The engine may end by itself, or break in any of the callbacks through which it runs.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    giveUp();
  });
}

addEventListener("message", async ({ data }) => {
  if (data.code) await run(data.code).then(giveUp);
  else if ("news" in data) tell(data.news);
  else (await engine)(forEngine(data));
});
