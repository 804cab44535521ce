import { contacts, SPIES } from "../cast.js";
import { commitCommand, rollCommand, ruleCommand, stage as stageOf, takeBack } from "../extraction.js";
import { interleave, kib, median, ms, sum, times } from "../figures.js";
import { timeUntilShown, untilQuiet } from "../stopwatch.js";
import { savedWorld } from "../worlds.js";

const send = (command) => game.system.api.send(command);

/** One whole action: the plan, the ruling and the roll, each until both seats show it. */
async function action(table) {
  const { host, seats, gm, player } = table;
  const steps = [
    [player, commitCommand, "next"],
    [gm, ruleCommand, "rolling"],
    [player, rollCommand, "settled"],
  ];
  const elapsed = [];
  host.clearRecords();
  for (const [page, command, shown] of steps) {
    const deed = { page, deed: send, argument: command(host), waitForFrame: false };
    elapsed.push(await timeUntilShown(seats, stageOf(shown), deed));
    await untilQuiet(table);
  }
  const received = ["Gamemaster", "Player 1"].flatMap((user) => host.received(user));
  const bytes =
    sum(received.map((message) => message.bytes)) + Buffer.byteLength(JSON.stringify(host.writes));
  await takeBack(table);
  return { elapsed, bytes };
}

async function seated(stage, saved) {
  const table = await stage.table(saved, 1);
  await table.gm.evaluate(async () => void (await game.system.api.openDesk()));
  const openSheet = async (spy) => void (await game.actors.get(spy).sheet.render({ force: true }));
  await table.player.evaluate(openSheet, SPIES[0]);
  return table;
}

export const scale = {
  measure:
    "Time and bytes for one action in a world of 2,000 Contacts and 10,000 past actions, against a new world",
  target: "at most 1.2×",
  async run(stage) {
    const saved = [await savedWorld(), await savedWorld(10_000, { contacts: contacts(2000) })];
    const [fresh, old] = [await seated(stage, saved[0]), await seated(stage, saved[1])];
    const sides = { new: () => action(fresh), old: () => action(old) };
    const samples = await interleave(sides, { rounds: 21, warmUp: 3 });
    const [small, large] = Object.values(samples).map((all) => ({
      time: median(all.map(({ elapsed }) => sum(elapsed))),
      steps: [0, 1, 2].map((step) => ms(median(all.map(({ elapsed }) => elapsed[step])))).join(", "),
      bytes: sum(all.map(({ bytes }) => bytes)) / all.length,
    }));
    const [time, bytes] = [large.time / small.time, large.bytes / small.bytes];
    return {
      result:
        `${times(time)} the time (${ms(large.time)} against ${ms(small.time)}), ` +
        `${times(bytes)} the bytes (${kib(large.bytes)} against ${kib(small.bytes)})`,
      holds: time <= 1.2 && bytes <= 1.2,
      details: [`plan, ruling and roll: ${large.steps} against ${small.steps}`],
    };
  },
};
