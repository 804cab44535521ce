import { expect, test } from "vitest";
import { gatherChunks } from "../../../src/foundry/migrations/gather-chunks.ts";

const oldSettings = () => ({
  table: { sync: { head: 215 } },
  archive0: { deflated: "first" },
  archive2: { deflated: "third, after one that was deleted" },
});

/** Fails once `limit` writes have been made. */
const portTo = (values, limit = Infinity) => ({
  get: (key) => values[key],
  async set(key, value) {
    if (limit-- <= 0) throw new Error("The tab closed.");
    values[key] = value;
  },
});

test.each([0, 1, 2, 3])(
  "the chunks are lined up in their places when interrupted after %i writes",
  async (limit) => {
    const values = oldSettings();
    await gatherChunks(portTo(values, limit)).catch(() => {});
    await gatherChunks(portTo(values));
    expect(values).toEqual({
      table: { sync: { head: 215 } },
      archive: {
        series: expect.any(String),
        shelved: 0,
        waiting: ["first", "", "third, after one that was deleted"],
      },
      archive0: {},
      archive2: {},
    });
  },
);

test("nothing is emptied if a module turns down the write without a word", async () => {
  const values = oldSettings();
  const port = portTo(values);
  const vetoing = { ...port, set: async (key, value) => key !== "archive" && port.set(key, value) };
  await expect(gatherChunks(vetoing)).rejects.toThrow("archive was not saved");
  expect(values).toEqual(oldSettings());
});

test("a world with no archive is left as it is", async () => {
  const values = { table: { sync: { head: 49 } } };
  await gatherChunks(portTo(values, 0));
  expect(values).toEqual({ table: { sync: { head: 49 } } });
});
