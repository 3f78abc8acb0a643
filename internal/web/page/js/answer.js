/** @import { Child } from "./dom.js" */
/** @import { Body } from "./types.js" */
import { ask, messageOf } from "./api.js";
import { button, fill, h, refill } from "./dom.js";

/**
 * A place for the answer to a question that keeps changing. It shows progress, can be stopped,
 * and after a mistake keeps the last good answer, marked as old.
 * @template T
 */
export class Answer {
  #status = h("div", { class: "stack tight", role: "status" });
  #result = h("div", { class: "stack result" });
  #running = new AbortController();
  #asked = "";
  element = h("div", { class: "stack" }, this.#status, this.#result);

  /** @param {(answer: T) => Child[]} draw */
  constructor(draw) {
    this.draw = draw;
  }

  /**
   * Asks, unless that is the question already answered, and resolves to whether there is an answer.
   * @param {string} route
   * @param {Body} body
   * @param {boolean} [quietly] without a sign of work, as it only adds to the answer shown
   */
  async ask(route, body, quietly = false) {
    const question = route + JSON.stringify(body);
    if (question === this.#asked) return false;
    this.stop();
    this.#asked = question;
    const { signal } = (this.#running = new AbortController());
    const bar = h("progress", { "aria-label": "Progress" });
    const again = () => this.ask(route, body);
    const stop = () => {
      const remedy = button("Run again", again, { class: "again" });
      this.#pause(h("span", {}, "Stopped."), remedy);
      remedy.focus();
    };
    const slow = setTimeout(() => {
      if (signal.aborted || quietly) return;
      this.element.classList.add("old");
      fill(this.#status, h("div", { class: "row" }, h("span", { class: "faint" }, "Working…"), h("div", { class: "grow" }, bar), button("Stop", stop, { class: "stop" })));
    }, 350);
    try {
      /** @type {T} */
      const answer = await ask(route, body, { signal, progress: (done) => (bar.value = done) });
      this.element.classList.remove("old");
      fill(this.#status);
      refill(this.#result, this.draw(answer));
      return true;
    } catch (error) {
      if (!signal.aborted && !quietly) this.fail(messageOf(error));
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  stop() {
    this.#running.abort();
    this.#asked = "";
  }

  clear() {
    this.stop();
    this.element.classList.remove("old");
    fill(this.#status);
    fill(this.#result);
  }

  /** @param {string} message */
  fail(message) {
    this.#pause(h("p", { class: "alert" }, message));
  }

  /** @param {Child[]} why */
  #pause(...why) {
    this.stop();
    this.element.classList.add("old");
    const old = this.#result.hasChildNodes() && h("span", { class: "chip" }, "Old result, from before this change");
    fill(this.#status, h("div", { class: "row" }, why, old));
  }
}
