import { once } from "node:events";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { startHost } from "../server/index.js";
import { bareTab } from "./bare-tab.js";
import { hero, writeSampleSystem } from "./sample-system.js";

const host = await startHost({ dist: await writeSampleSystem() });
const { faults } = host;
const payloads = async (tab) => (await tab.heard("emit")).map(({ payload }) => payload);
const create = (tab, name) => tab.write("create", "Actor", [hero(name)]);
const names = () => host.documents("Actor").map(({ name }) => name);
let gm;
let player;

beforeEach(async () => {
  host.reset();
  gm = await bareTab(host, "Gamemaster");
  player = await bareTab(host, "Player 1");
});
afterAll(() => host.close());

describe("messages", () => {
  it("duplicates or drops only those that match, as many times as asked", async () => {
    faults.duplicate({ from: "Player 1", match: (payload) => payload === "b" });
    faults.drop({ to: "Gamemaster", match: (payload) => payload === "c", times: 2 });
    for (const payload of "abbccc") await player.emit(payload);
    expect((await payloads(gm)).join("")).toBe("abbbc");
  });

  it("lets later ones overtake one that is held or delayed", async () => {
    const { caught, release } = faults.hold({ match: (payload) => payload === "held" });
    await player.emit("held");
    await player.emit("free");
    expect(await caught).toBe("held");
    release();
    expect(await payloads(gm)).toEqual(["free", "held"]);

    faults.delay(30, { match: (payload) => payload === "slow" });
    await Promise.all([gm.emit("slow"), gm.emit("quick")]);
    await expect.poll(() => payloads(player)).toEqual(["quick", "slow"]);
  });

  it("keeps their order when latency comes and goes", async () => {
    faults.latency(20);
    const first = player.emit("first");
    await once(gm.wire, "message");
    faults.latency(0);
    await Promise.all([first, player.emit("second")]);
    expect(await payloads(gm)).toEqual(["first", "second"]);
  });
});

describe("writes", () => {
  it("fails the nth and no other", async () => {
    const failed = faults.failWrite(2);
    const answers = [await create(gm, "A"), await create(gm, "B"), await create(gm, "C")];
    expect(answers[1].error).toMatch(/failed this write/);
    expect((await failed).entries[0].name).toBe("B");
    expect(names()).toEqual(["A", "C"]);
    expect(host.writes).toHaveLength(3);
  });

  it("hangs one until it is released", async () => {
    const hung = faults.hangWrite(1, { user: "Gamemaster" });
    const late = create(gm, "A");
    await create(gm, "B");
    expect(names()).toEqual(["B"]);
    (await hung).release();
    await late;
    expect(names()).toEqual(["B", "A"]);
  });

  it("applies one and cuts its tab off before the answer, and before its next write", async () => {
    faults.disconnectAfterWrite(1);
    create(gm, "A");
    create(gm, "B");
    await once(gm.wire, "close");
    expect(names()).toEqual(["A"]);
    expect(gm.inbox.filter(({ type }) => type === "write")).toEqual([]);
    expect(await player.heard("write")).toHaveLength(1);
  });
});

describe("connections", () => {
  it("never gives a tab what it missed while it was cut off", async () => {
    faults.disconnect("Player 1");
    const back = await bareTab(host, "Player 1", { tab: player.tab, resume: true });
    await create(gm, "Missed");
    faults.reconnect("Player 1");
    await create(gm, "Heard");
    expect((await back.heard("write")).map(({ entries }) => entries[0].name)).toEqual(["Heard"]);
    expect(back.inbox[0]).not.toHaveProperty("documents");
    expect((await gm.heard("presence")).map(({ active }) => active)).toEqual([true, false, true]);
  });

  it.each([false, true])("announces a user with another tab as gone: %s", async (anyTab) => {
    faults.anyTabEndsPresence = anyTab;
    await bareTab(host, "Gamemaster");
    faults.disconnect("Gamemaster", { tab: 1 });
    expect((await player.heard("presence")).some(({ active }) => !active)).toBe(anyTab);
  });
});
