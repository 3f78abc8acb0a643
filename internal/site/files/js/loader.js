// Gets the engine's code, and then has the browser keep the site for use with no network.

import { Unreachable } from "./failure.js";

const FORBIDDEN = "Riposte needs WebAssembly, which this browser or the site's host does not allow. " +
  "In the browser, turn off any lockdown mode for this site. " +
  "On the host, add 'wasm-unsafe-eval' to the script-src of its Content-Security-Policy.";
const NO_NETWORK = "The engine could not be loaded. The first visit needs the network.";
const DAMAGED = "The site's engine.wasm is missing or damaged. Whoever runs the site should copy it there again.";

/** The smallest module that there is: "\0asm", and version 1. */
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * Returns how many milliseconds to leave a host alone. It doubles with each failure, up to about a minute.
 * @param {number} failures
 */
const restAfter = (failures) => 1000 * 2 ** Math.min(failures, 6);

async function download() {
  try {
    const response = await fetch("engine.wasm", { cache: "no-cache" });
    return await response.arrayBuffer();
  } catch {
    throw new Unreachable(NO_NETWORK);
  }
}

async function compile() {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
  } catch {
    throw new Error(FORBIDDEN); // asking again would not help
  }
  const bytes = await download();
  return WebAssembly.compile(bytes).catch(() => Promise.reject(new Unreachable(DAMAGED)));
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
let failedLoads = 0;

/** Resolves to the engine's code. After a failure it gives that failure for a while, and then tries again. */
export function engineCode() {
  if (compiled) return compiled;
  compiled = compile();
  compiled.then(
    () => keepOffline(0), // only now, so that the engine had the network to itself
    () => setTimeout(() => (compiled = undefined), restAfter(failedLoads++)));
  return compiled;
}

/**
 * Has offline.js keep the site's files, and tries again if one of them did not come.
 * @param {number} failures so far
 */
async function keepOffline(failures) {
  const again = () => setTimeout(() => keepOffline(failures + 1), restAfter(failures));
  try {
    const registration = await navigator.serviceWorker?.register("offline.js");
    const worker = registration?.installing;
    worker?.addEventListener("statechange", () => worker.state === "redundant" && again(), { once: true });
  } catch (error) {
    if (error instanceof TypeError) again(); // any other is a browser that forbids it
  }
}
