// Carries the page's requests to riposte serve. The static site has a file of its own in this one's place.

/** @import { Request } from "./failure.js" */
import { Refusal, Unreachable } from "./failure.js";

/** Whether other devices can see the same fights. */
export const hasServer = true;

const SILENT = "The server does not answer. Is riposte serve still running?";
const LOCKED = "The server has a new key. Ask whoever runs it to share the link again.";

/**
 * @template T
 * @param {Request} request
 * @param {string} accept
 * @param {(response: Response) => Promise<T>} read
 */
async function exchange({ method, path, body, signal }, accept, read) {
  try {
    const response = await fetch(`api/v1/${path}`, { method, body, signal, headers: { Accept: accept } });
    if (response.status === 401) throw new Unreachable(LOCKED);
    if (!response.ok) throw new Refusal(await response.json());
    return await read(response);
  } catch (error) {
    const understood = error instanceof Refusal || error instanceof Unreachable;
    throw understood || signal?.reason?.name === "AbortError" ? error : new Unreachable(SILENT);
  }
}

/**
 * Reads lines of progress and drafts, and then the result or a refusal.
 * @param {Response} response
 * @param {Request} request
 * @returns {Promise<unknown>}
 */
async function readLines(response, request) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const chunk = await reader?.read();
    if (!chunk || chunk.done) throw new Unreachable(SILENT);
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.failure) throw line.failure.status === 503 ? new Unreachable(SILENT) : new Refusal(line.failure);
      if (line.result) return line.result;
      if (line.draft) request.draft?.(line.draft);
      else request.progress?.(line.progress);
    }
  }
}

/**
 * Resolves to an answer.
 * @param {Request} request
 */
export const send = (request) => exchange(request, "application/x-ndjson", (response) => readLines(response, request));

/**
 * Resolves to an answer as a file.
 * @param {Request} request
 */
export const sendForFile = (request) => exchange(request, "application/json", (response) => response.blob());
