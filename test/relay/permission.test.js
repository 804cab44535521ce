import { expect, test } from "vitest";
import { BURST, MAX_LENGTH, PER_SECOND } from "../../src/relay/limits.ts";
import { readClaim } from "../../src/relay/stored.ts";
import { HEAL, openClub, refusedFor, setCover } from "./club.js";

const termOf = (seat) => readClaim(seat.ports.settings).term;

const request = (seat, serial, command) => ({
  type: "request",
  term: termOf(seat),
  tab: "console",
  serial,
  since: 0,
  again: false,
  command,
});

function answersTo(seat) {
  const answers = [];
  const receive = seat.tab.receive.bind(seat.tab);
  seat.tab.receive = (message, from) => (answers.push(message.answer), receive(message, from));
  return answers;
}

test("the sender is the one that the server names", async () => {
  const { clock, bob, writes } = await openClub();
  const answers = answersTo(bob);
  const named = { user: "gm", sender: "gm", from: "gm", ticket: { user: "gm" } };
  bob.ports.socket.emit({ ...request(bob, 0, setCover(9)), ...named }, ["gm"]);
  bob.ports.socket.emit({ ...request(bob, 1, HEAL), ...named, user: "ann" }, ["gm"]);
  bob.ports.socket.emit(request(bob, 2, { ...HEAL, sender: "ann" }), ["gm"]);
  await clock.pass(1000);
  expect(answers.map(({ ok }) => ok)).toEqual([false, false, false]);
  expect(answers[2]).toEqual(refusedFor("malformed"));
  expect(writes).toEqual([]);
});

test("a player cannot use up another's serial numbers", async () => {
  const { clock, ann, bob, play, vera } = await openClub();
  let seen;
  ann.tab.onRequest = (sent) => (seen = sent);
  await play(ann, { kind: "handIn" });
  bob.ports.socket.emit({ ...seen, serial: seen.serial + 1 }, ["gm"]);
  await clock.pass(1000);
  await play(ann, HEAL);
  expect(vera().cover).toBe(4);
});

test("an answer from anyone but the writer is ignored", async () => {
  const { gm, ann, play, vera } = await openClub(["gm", "gm2", "ann", "bob"]);
  ann.tab.onRequest = ({ term, tab, serial }) => {
    const answer = { ok: false, refusal: { reason: "forged" } };
    for (const forger of ["bob", "gm2"])
      ann.tab.receive({ type: "answer", term, tab, serial, answer }, forger);
    ann.tab.receive({ type: "answer", term: "earlier", tab, serial, answer }, gm.user);
  };
  await play(ann, HEAL);
  expect(vera().cover).toBe(4);
});

test("a player cannot unseat the writer", async () => {
  const { clock, gm, bob, writers } = await openClub(["gm", "gm2", "bob"]);
  bob.ports.socket.emit({ type: "released", term: termOf(bob) }, ["gm", "gm2"]);
  bob.ports.socket.emit({ ...request(bob, 0, {}), again: true }, ["gm2"]);
  await clock.pass(20_000);
  expect(writers()).toEqual([gm]);
});

test("what is not a message is dropped, and what is not a command is refused with its cause", async () => {
  const { clock, gm, bob, play, writes } = await openClub();
  const answers = answersTo(bob);
  const valid = request(bob, 0, { kind: "handIn" });
  for (const junk of [
    null,
    7,
    "text",
    [],
    {},
    { type: "request" },
    { ...valid, serial: -1 },
    { ...valid, tab: "__proto__" },
  ])
    bob.ports.socket.emit(junk, ["gm"]);
  const commands = [
    null,
    { kind: "win" },
    { ...HEAL, attribute: "luck" },
    { ...HEAL, character: "constructor" },
  ];
  commands.push({ kind: "handIn", why: "x".repeat(MAX_LENGTH.player) });
  commands.forEach((command, serial) => bob.ports.socket.emit(request(bob, serial, command), ["gm"]));
  await clock.pass(1000);
  expect(answers.map(({ refusal }) => refusal.data.field ?? refusal.reason)).toEqual([
    "command",
    "kind",
    "attribute",
    "character",
    "oversized",
  ]);
  expect([writes, gm.reported]).toEqual([[], []]);
  await play(bob, { kind: "handIn" });
});

test("a flood is refused past the stated rate, and others wait for one command of it at most", async () => {
  const { clock, ann, bob, send, play } = await openClub();
  const answers = answersTo(bob);
  const toggle = (serial) => request(bob, serial, { kind: serial % 2 ? "withdraw" : "handIn" });
  for (let serial = 0; serial < 1000; serial++) bob.ports.socket.emit(toggle(serial), ["gm"]);
  await clock.pass(60);
  const start = clock.now();
  expect(await send(ann, { kind: "handIn" })).toEqual({ ok: true });
  expect(clock.now() - start).toBeLessThanOrEqual(200);

  await clock.pass(5000);
  const flooded = answers.filter((answer) => answer.refusal?.reason === "flooded");
  expect(flooded).toHaveLength(1000 - BURST);
  expect(flooded[0].refusal.data).toEqual({ burst: BURST, rate: PER_SECOND });
  await play(bob, { ...HEAL, character: "otto" });
});

test("a steady stream gets through at the stated rate and no faster", async () => {
  const { clock, bob } = await openClub();
  const answers = answersTo(bob);
  for (let serial = 0; serial < 400; serial++) {
    bob.ports.socket.emit(request(bob, serial, {}), ["gm"]);
    await clock.pass(50);
  }
  await clock.pass(100);
  const heard = answers.filter(({ refusal }) => refusal.reason !== "flooded").length;
  expect(Math.abs(heard - (BURST + 20 * PER_SECOND))).toBeLessThanOrEqual(1);
});
