// Corners of the rules that the long scenarios do not reach, each worked out from the rules alone.
import { expect, test } from "vitest";
import { playScenario } from "../../scripts/replay/play.ts";
import { readScenario } from "../../scripts/replay/scenario.ts";

const spy = (player) => ({ player, athletics: -1, charm: -1, wits: 0 });
const SET_UP = {
  characters: { ada: spy("one"), bram: spy("two"), cleo: spy("three") },
  secrets: Object.fromEntries(["s1", "s2", "s3", "loose"].map((key) => [key, { dice: 1 }])),
  contacts: {
    clerk: { secrets: ["s1", "s2", "s3"], reward: { mission: 2, cover: 1 } },
    keeper: { skills: { wits: { rank: 3, bid: 1, currency: "cover" } }, reward: { cover: 2 }, burnValue: 0 },
  },
  objectives: { theft: { mission: 3, cover: 1 } },
};

/** A spy as it started, but for `changes`. */
const state = (changes) => ({
  cover: 5,
  bank: 0,
  attributes: [-1, -1, 0],
  skills: { profession: 1, hobby: 0, specialty: 1 },
  secrets: [],
  contacts: [],
  gear: {},
  ...changes,
});
const spies = (given) => ({ characters: { ada: state(), bram: state(), cleo: state(), ...given } });
const REFUSED = { refused: true };
const DEAD = { dead: true };

const step = (kind, fields, expected = {}) => ({ do: kind, ...fields, expect: expected });
const roll = (character, fields, expected) =>
  step("roll", { character, use: "hobby", target: -3, fudge: [0, 0, 0, 0], ...fields }, expected);
const kill = (character) =>
  ["athletics", "charm", "wits"].map((use) => roll(character, { use, target: 3, fudge: [-1, -1, -1, -1] }));
const start = (...characters) => step("start", { characters });
const grant = (character, contact, expected) => step("grant", { character, contact }, expected);
const overbid = (points) => ({
  use: "wits",
  overbid: { points, currency: "cover" },
  extra: Array(points).fill(0),
});

test.each(
  Object.entries({
    "a spy who is off the mission cannot roll, sell or heal, and still wins a Contact": [
      roll("cleo", { extract: "s1" }),
      roll("cleo", { extract: "s2" }),
      roll("cleo", { use: "wits", target: 1 }),
      start("ada", "bram"),
      roll("cleo", {}, REFUSED),
      roll("cleo", { called: true }, REFUSED),
      step("sell", { character: "cleo", secret: "s1" }, REFUSED),
      step("heal", { character: "cleo", attribute: "wits" }, REFUSED),
      roll(
        "ada",
        { extract: "s3" },
        {
          pool: 12,
          ...spies({
            ada: state({ secrets: ["s3"] }),
            cleo: state({ cover: 6, attributes: [-1, -1, -1], secrets: ["s1", "s2"], contacts: ["clerk"] }),
          }),
        },
      ),
    ],
    "a dead leader is passed over": [
      roll("ada", { extract: "s1" }),
      roll("ada", { extract: "s2" }),
      ...kill("ada"),
      roll(
        "bram",
        { extract: "s3" },
        spies({ ada: DEAD, bram: state({ cover: 6, bank: 2, secrets: ["s3"], contacts: ["clerk"] }) }),
      ),
    ],
    "a Contact who is granted again pays nothing, even after its holder's death": [
      grant("ada", "keeper"),
      grant("bram", "keeper", spies({ ada: state({ cover: 7 }), bram: state({ contacts: ["keeper"] }) })),
      ...kill("bram"),
      grant("bram", "keeper", REFUSED),
      grant(
        "cleo",
        "keeper",
        spies({ ada: state({ cover: 7 }), bram: DEAD, cleo: state({ contacts: ["keeper"] }) }),
      ),
    ],
    "a Contact granted with Secrets left goes to whoever extracts most, and pays once": [
      grant("ada", "clerk"),
      roll("bram", { extract: "s1" }),
      roll("bram", { extract: "s2" }),
      roll(
        "bram",
        { extract: "s3" },
        spies({
          ada: state({ cover: 6, bank: 2 }),
          bram: state({ secrets: ["s1", "s2", "s3"], contacts: ["clerk"] }),
        }),
      ),
    ],
    "a burn value of zero gives nothing, and the Contact is gone for good": [
      grant("ada", "keeper"),
      roll("ada", overbid(7)),
      step("burn", { character: "ada", contact: "keeper" }, spies({ ada: state({ cover: 0 }) })),
      grant("ada", "keeper", REFUSED),
    ],
    "a roll that changed nothing is still what undo takes back": [
      start("ada"),
      roll("ada", { called: true }),
      step("undo", {}, { mission: "active", pool: 5 }),
      step("undo", {}, { mission: "none", pool: 0 }),
      step("undo", {}, REFUSED),
    ],
    "a Secret that no Contact lists cannot be extracted": [roll("ada", { extract: "loose" }, REFUSED)],
    "a Contact's skill may share an Attribute's name": [
      grant("ada", "keeper"),
      roll(
        "ada",
        { use: "wits", contact: "keeper", target: 4 },
        { total: 3, ...spies({ ada: state({ cover: 6, contacts: ["keeper"] }) }) },
      ),
    ],
    "a mission started again has a fresh pool and roster, and its Objective stays completed": [
      start("ada", "bram"),
      step("complete", { objective: "theft" }, { pool: 13 }),
      step("start", { characters: ["cleo"] }, REFUSED),
      step("end", { success: false }),
      step("start", { characters: ["cleo"] }, { pool: 5 }),
      roll("cleo", { objective: "theft" }, REFUSED),
      step("join", { character: "ada" }, { pool: 10 }),
    ],
    "when everyone dies the mission stays open, and its end pays nobody": [
      start("ada"),
      ...kill("ada"),
      step("complete", { objective: "theft" }, { mission: "active", pool: 8 }),
      step("end", { success: true }, { mission: "succeeded", pool: 0, ...spies({ ada: DEAD }) }),
    ],
  }),
)("%s", (_name, steps) => {
  expect(playScenario(readScenario(Buffer.from(JSON.stringify({ ...SET_UP, steps }))))).toEqual([]);
});
