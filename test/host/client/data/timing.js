export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function throttle(callback, delay) {
  let latest = null;
  return function (...args) {
    const waiting = latest !== null;
    latest = args;
    if (waiting) return;
    setTimeout(() => {
      const due = latest;
      latest = null;
      callback.apply(this, due);
    }, delay);
  };
}

/** Runs at most `max` tasks at once, in order of arrival. */
export class Semaphore {
  #waiting = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#waiting.length;
  }

  add(task, ...args) {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => (async () => task(...args))().then(resolve, reject));
      this.#next();
    });
  }

  clear() {
    this.#waiting = [];
  }

  async #next() {
    if (this.active >= this.max || !this.#waiting.length) return;
    this.active++;
    await this.#waiting.shift()();
    this.active--;
    this.#next();
  }
}
