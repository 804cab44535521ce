import { KIB, kib, sum } from "../figures.js";
import { savedWorld } from "../worlds.js";

/** The bytes of the slots kept whole for undo, and of the archive, in what the host sends a player at login. */
async function sentAtLogin(stage, actions) {
  const { host } = await stage.table(await savedWorld(actions), 1);
  const { Setting } = host.received("Player 1").find(({ message }) => message.documents).message.documents;
  await stage.clear();
  const [whole, archive] = ["ledger", "archive"].map((kind) =>
    sum(
      Setting.filter(({ key }) => key.startsWith(`subterfuge.${kind}`)).map((setting) =>
        Buffer.byteLength(JSON.stringify(setting)),
      ),
    ),
  );
  return {
    total: whole + archive,
    detail: `${actions} actions: ${kib(whole)} for undo, ${kib(archive)} archived`,
  };
}

export const ledger = {
  measure: "Ledger bytes that a player downloads at login, per 1,000 past actions",
  target: "at most 150 KiB",
  async run(stage) {
    const [young, old] = [await sentAtLogin(stage, 1000), await sentAtLogin(stage, 10_000)];
    const [first, average] = [young.total, old.total / 10];
    const further = (old.total - young.total) / 9;
    return {
      result: `${kib(average)} over 10,000 actions: ${kib(first)} for the first 1,000, with the undo records, and ${kib(further)} for each after`,
      holds: average <= 150 * KIB,
      details: [young.detail, old.detail],
    };
  },
};
