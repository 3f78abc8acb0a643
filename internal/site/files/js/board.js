// Where the workers on one question take jobs and post their results. Package team is the other half.

/** @typedef {{job: number, value: string}} Result */
/** @typedef {{results?: Result[], job?: number, disbanded?: boolean}} News */
/** @typedef {{jobs: number, taken: number, results: Result[], heard: Map<object, number>}} Loop */

export class Board {
  /** @type {Map<string, Loop>} */
  #loops = new Map();
  /** @type {Set<{member: object, loop: Loop, tell: (news: News) => void}>} */
  #waiting = new Set();
  /** Whether each member is left to go on alone. */
  disbanded = false;

  /** Whether one more member would find a job. */
  get hasJobs() {
    return !this.disbanded && [...this.#loops.values()].some(({ jobs, taken }) => taken < jobs);
  }

  /**
   * Resolves once there are results that a member has not had, or a job that nobody has taken.
   * @param {object} member
   * @param {{loop: string, jobs: number}} at
   * @returns {Promise<News>}
   */
  next(member, { loop: name, jobs }) {
    const loop = this.#loops.get(name) ?? { jobs, taken: 0, results: [], heard: new Map() };
    this.#loops.set(name, loop);
    return new Promise((tell) => {
      this.#waiting.add({ member, loop, tell });
      this.#tellWaiting();
    });
  }

  /** @param {Result & {loop: string}} posted */
  post({ loop, job, value }) {
    this.#loops.get(loop)?.results.push({ job, value });
    this.#tellWaiting();
  }

  disband() {
    this.disbanded = true;
    this.#tellWaiting();
  }

  #tellWaiting() {
    for (const waiter of this.#waiting) {
      const news = this.#newsFor(waiter.member, waiter.loop);
      if (!news) continue;
      this.#waiting.delete(waiter);
      waiter.tell(news);
    }
  }

  /**
   * @param {object} member
   * @param {Loop} loop
   * @returns {News | undefined}
   */
  #newsFor(member, loop) {
    if (this.disbanded) return { disbanded: true };
    const results = loop.results.slice(loop.heard.get(member));
    loop.heard.set(member, loop.results.length);
    if (loop.taken < loop.jobs) return { results, job: loop.taken++ };
    return results.length > 0 ? { results } : undefined;
  }
}
