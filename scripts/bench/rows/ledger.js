import { KIB, kib, sum } from "../figures.js";
import { fullestWorld, savedWorld } from "../worlds.js";

const bytesOf = (list) => sum(list.map((each) => Buffer.byteLength(JSON.stringify(each))));

/** The ledger's part of what the host sends a player at login: its settings, and its compendium's index. */
async function sentAtLogin(stage, saved, name) {
  const { host } = await stage.table(saved, 1);
  const { documents, packs } = host.received("Player 1").find(({ message }) => message.documents).message;
  await stage.clear();
  const settings = bytesOf(documents.Setting.filter(({ key }) => /^subterfuge\.(ledger|archive)/.test(key)));
  const index = bytesOf(packs.filter(({ metadata }) => metadata.packageType === "world"));
  return { total: settings + index, detail: `${name}: ${kib(settings)} of settings, ${kib(index)} of index` };
}

export const ledger = {
  measure: "Ledger bytes that a player downloads at login, per 1,000 past actions",
  target: "at most 150 KiB",
  async run(stage) {
    const young = await sentAtLogin(stage, await savedWorld(1000), "1,000 actions");
    const old = await sentAtLogin(stage, await savedWorld(10_000), "10,000 actions");
    const { saved, played } = await fullestWorld(10_000);
    const fullest = await sentAtLogin(stage, saved, `fullest, after ${played} actions`);
    const all = [young, old, fullest];
    return {
      result: `${kib(young.total)} in all after 1,000 actions, ${kib(old.total)} in all after 10,000, and ${kib(fullest.total)} at its fullest`,
      holds: all.every(({ total }) => total <= 150 * KIB),
      details: all.map(({ detail }) => detail),
    };
  },
};
