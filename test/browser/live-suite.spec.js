import { addUser, expect, seedSpy, test } from "./fixtures/index.js";
import { emptyWorld, inThrowawayWorld } from "./fixtures/live-world.js";

test(
  "the live suite empties a throwaway world, and no other",
  { tag: "@faults" },
  async ({ browser, host, gm }) => {
    await seedSpy(gm, { name: "Ada", owner: 1 });
    await addUser(gm, "Co-GM", "GAMEMASTER");
    await gm.evaluate(() => game.settings.set("subterfuge", "tokenAfterRoll", "returned"));
    await gm.close();
    const state = () => ({
      actors: host.documents("Actor").length,
      users: host.users().map(({ name }) => name),
      setting: host.getSetting("subterfuge.tokenAfterRoll"),
    });
    const before = state();
    host.clearRecords();

    const throwaway = { ...host.world };
    Object.assign(host.world, { id: "campaign", title: "Our campaign" });
    const refusal = inThrowawayWorld(browser, host.url, emptyWorld);
    await expect(refusal.finally(() => Object.assign(host.world, throwaway))).rejects.toThrow(
      /Refusing.*Our campaign/,
    );
    expect(state()).toEqual(before);
    expect(host.received("Gamemaster").filter(({ message }) => message.type === "welcome")).toEqual([]);

    await inThrowawayWorld(browser, host.url, emptyWorld);
    const users = ["Gamemaster", "Player 1", "Player 2", "Player 3", "Player 4"];
    expect(state()).toEqual({ actors: 0, users, setting: null });
  },
);
