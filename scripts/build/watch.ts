import { existsSync, watch } from "node:fs";

const SOURCES = ["src", "styles", "templates", "lang", "assets", "tours", "packs", "docs", "system.json"];

/** Runs `rebuild` after each burst of saves, one build at a time. */
export function watchSources(rebuild: () => Promise<void>): void {
  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const run = () => {
    builds = builds.then(rebuild).then(
      () => console.log("Rebuilt dist/."),
      (error: unknown) => console.error(error instanceof Error ? error.message : error),
    );
  };
  for (const path of SOURCES.filter(existsSync)) {
    watch(path, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(run, 100);
    });
  }
  console.log("Built dist/. Watching for changes.");
}
