import { expect, test } from "vitest";
import { gatherChunks } from "../../../src/foundry/migrations/gather-chunks.ts";

const oldSettings = () => ({
  table: { pool: 7 },
  archive2: { deflated: "third, after one that was deleted" },
  archive0: { deflated: "first" },
});

/** Fails once `limit` writes have been made. */
function portTo(values, limit = Infinity) {
  const write = (change) => {
    if (limit-- <= 0) throw new Error("The tab closed.");
    change();
  };
  return {
    get: (key) => values[key],
    set: async (key, value) => write(() => (values[key] = value)),
    stored: () => Object.entries(values),
    remove: async (keys) => keys.forEach((key) => write(() => delete values[key])),
  };
}

test.each([0, 1, 2, 3])(
  "the chunks are lined up in their places when interrupted after %i writes",
  async (limit) => {
    const values = oldSettings();
    await gatherChunks(portTo(values, limit)).catch(() => {});
    await gatherChunks(portTo(values));
    expect(values).toEqual({
      table: { pool: 7 },
      archive: { shelved: 0, waiting: ["first", "", "third, after one that was deleted"] },
    });
  },
);

test("nothing is removed if a module turns down the write without a word", async () => {
  const values = oldSettings();
  await expect(gatherChunks({ ...portTo(values), set: async () => {} })).rejects.toThrow(
    "archive was not saved",
  );
  expect(values).toEqual(oldSettings());
});

test("a world with no archive is left as it is", async () => {
  const values = { table: { pool: 7 } };
  await gatherChunks(portTo(values, 0));
  expect(values).toEqual({ table: { pool: 7 } });
});

test("a chunk is read from JSON text too, and a setting that holds none is kept", async () => {
  const values = { archive0: "Something else", archive1: JSON.stringify({ deflated: "se/co+nd==" }) };
  await gatherChunks(portTo(values));
  expect(values).toEqual({
    archive0: "Something else",
    archive: { shelved: 0, waiting: ["", "se/co+nd=="] },
  });
});
