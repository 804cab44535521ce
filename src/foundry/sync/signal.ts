export interface Signal<T> {
  /** Returns a way to stop listening. */
  on(listener: (value: T) => void): () => void;
  fire(value: T): void;
}

export function signal<T = void>(): Signal<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    fire(value) {
      for (const listener of [...listeners]) {
        try {
          listener(value);
        } catch (error) {
          // A broken window or macro must not stop the relay.
          console.error(error);
        }
      }
    },
  };
}
