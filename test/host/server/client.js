/** Runs tasks in order, each no sooner than its delay. */
class Line {
  #waiting = [];

  add(ms, task) {
    if (!ms && !this.#waiting.length) return task();
    this.#waiting.push({ due: performance.now() + ms, task });
    if (this.#waiting.length === 1) this.#schedule();
  }

  #schedule() {
    const [{ due, task }] = this.#waiting;
    const run = () => {
      task();
      this.#waiting.shift();
      if (this.#waiting.length) this.#schedule();
    };
    const left = due - performance.now();
    if (left > 0) setTimeout(run, left);
    else queueMicrotask(run);
  }
}

/** One tab's connection. */
export class Client {
  inbound = new Line();
  outbound = new Line();
  admitted = false;

  constructor(wire, query) {
    Object.assign(this, {
      wire,
      userId: query.get("user"),
      tab: query.get("tab"),
      resumed: query.has("resume"),
    });
  }
}
