let lastId = 0;

function invoke(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError(`hook "${entry.hook}"`, error);
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    if (typeof fn !== "function") throw new Error(`The listener for hook "${hook}" is not a function.`);
    const entry = { hook, id: ++lastId, fn, once };
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), entry];
    return entry.id;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, which) {
    const entries = Hooks.events[hook] ?? [];
    const found = entries.find(({ id, fn }) => id === which || fn === which);
    Hooks.events[hook] = entries.filter((entry) => entry !== found);
  }

  static callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) invoke(entry, args);
    return true;
  }

  /** Stops at the first listener that returns false. */
  static call(hook, ...args) {
    return (Hooks.events[hook] ?? []).every((entry) => invoke(entry, args) !== false);
  }

  static onError(location, error, { notify } = {}) {
    console.error(`Error in ${location}: ${error?.stack ?? error}`);
    if (notify) globalThis.ui?.notifications?.[notify](error.message);
  }
}
