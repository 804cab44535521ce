interface Signal<News extends unknown[]> {
  /** Returns a way to stop listening. */
  on(listener: (...news: News) => void): () => void;
  fire(...news: News): void;
}

export function signal<News extends unknown[] = []>(): Signal<News> {
  const listeners = new Set<(...news: News) => void>();
  return {
    on(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    fire(...news) {
      for (const listener of [...listeners]) {
        try {
          listener(...news);
        } catch (error) {
          // One broken window or macro must not keep the others, or the writer, from hearing.
          console.error(error);
        }
      }
    },
  };
}
