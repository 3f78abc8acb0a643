/** @import { Body } from "./types.js" */

/** The server's answer to a request that it will not carry out. */
export class Refusal extends Error {
  /** @param {{status: number, detail: string}} failure */
  constructor(failure) {
    const [message, hint] = failure.detail.split("; --force does it anyway");
    super(message);
    this.forceable = hint !== undefined;
    this.status = failure.status;
  }
}

/**
 * Asks the server. The answer comes as lines: any progress, and then the result or a refusal.
 * @template T
 * @param {string} route such as "POST odds"
 * @param {Body | string} [body]
 * @param {{signal?: AbortSignal, progress?: (done: number) => void}} [watch]
 * @returns {Promise<T>}
 */
export async function ask(route, body, watch = {}) {
  const [method, path] = route.split(" ");
  const response = await fetch(`api/v1/${path}`, {
    method,
    body: typeof body === "object" ? JSON.stringify(body) : body,
    headers: { Accept: "application/x-ndjson", "Content-Type": "application/json" },
    signal: watch.signal,
  }).catch((error) => {
    throw watch.signal?.aborted ? error : new Error("The server does not answer. Is riposte serve still running?");
  });
  if (!response.ok || !response.body) throw new Refusal(await response.json());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.failure) throw new Refusal(line.failure);
      if (line.result) return line.result;
      watch.progress?.(line.progress);
    }
  }
  throw new Error("The server stopped before it had an answer.");
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
