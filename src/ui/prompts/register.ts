import { setPrompts } from "../../foundry/play.ts";

/** The questions that the writer may have to put to its GM. They are rare, so they load when asked. */
export function registerPrompts(): void {
  setPrompts({
    sealed: async (seal) => (await import("./unopened-seal.ts")).askAboutSeal(seal),
    conflict: async (conflicts) => (await import("./recovery-conflict.ts")).askAboutConflicts(conflicts),
  });
}
