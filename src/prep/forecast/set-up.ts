// The small world in which a forecast is played. Its hidden values are plain numbers, written as text.
import { newChallenge } from "../../table/blanks.ts";
import { heldContacts, inOrder, team } from "../../table/queries.ts";
import type { Bag, Character, Contact, Id, Mission } from "../../table/records.ts";
import { EMPTY_WORLD, type World } from "../../table/world.ts";
import { bagOf } from "../file/prepared.ts";
import { REFEREE, SimulatedTable } from "./simulated-table.ts";
import { recover } from "./upkeep.ts";

export interface Scenario {
  mission: Mission;
  /** The mission's Contacts, and those that the spies hold. */
  contacts: Bag<Contact>;
  spies: Character[];
  /** The pool of a mission that is under way; null for one that is yet to start. */
  pool: number | null;
}

const mapBag = <T extends { id: Id }>(bag: Bag<T>, change: Partial<T>): Bag<T> =>
  bagOf(Object.values(bag).map((record) => ({ ...record, ...change })));

/** A mission that is over is forecast as if it had not been played. */
function asNew({ mission, contacts, ...rest }: Scenario): Scenario {
  const { progress } = newChallenge({ id: "", name: "" });
  const unplayed = { holder: null, burned: false, rewardPaid: false };
  const cast = mission.nodes
    .flatMap(({ contact }) => contacts[contact] ?? [])
    .map((contact) => ({
      ...contact,
      ...unplayed,
      secrets: mapBag(contact.secrets, { extractedBy: null, extractedOrder: 0, rewardPaid: false }),
    }));
  return {
    ...rest,
    mission: {
      ...mission,
      objectives: mapBag(mission.objectives, { completed: false }),
      challenges: mapBag(mission.challenges, { progress }),
    },
    contacts: { ...contacts, ...bagOf(cast) },
  };
}

/** Only what bears on the mission, however large the world. */
export function scenarioOf(world: World, mission: Mission, spies: Character[]): Scenario {
  const cast = mission.nodes.flatMap(({ contact }) => world.contacts[contact] ?? []);
  const held = spies.flatMap(({ id }) => heldContacts(world, id));
  const { mission: run, pool } = world.table;
  const underWay = run?.id === mission.id && run.status === "active";
  const scenario = { mission, contacts: bagOf([...cast, ...held]), spies, pool: underWay ? pool : null };
  return mission.status === "succeeded" || mission.status === "failed" ? asNew(scenario) : scenario;
}

/** Starts the mission and deals out its Gear and loose Secrets. */
export function setUp({ mission, contacts, spies, pool }: Scenario): World {
  const players = spies
    .flatMap(({ owners }) => owners)
    .map((id) => ({ id, name: id, gm: false, present: true }));
  const table = new SimulatedTable(
    {
      ...EMPTY_WORLD,
      users: bagOf([...players, { id: REFEREE, name: REFEREE, gm: true, present: true }]),
      // The policy keeps to rounds by itself, so no turn token need be held.
settings: { ...EMPTY_WORLD.settings, tokenAfterRoll: "returned" },
      characters: bagOf(spies),
      contacts,
      missions: bagOf([mission]),
    },
  );
  table.do({ kind: "start", mission: { id: mission.id }, characters: spies.map(({ id }) => id) });
  if (pool === null) {
    const cards = [
      ...inOrder(mission.gear).flatMap((gear) => (gear.uses === 0 ? [] : { ...gear, type: "gear" as const })),
      ...inOrder(mission.secrets).map((secret) => ({ ...secret, type: "secret" as const })),
    ];
    cards.forEach((card, at) => table.do({ kind: "issue", to: spies[at % spies.length]?.id ?? "", card }));
  } else table.try({ kind: "set", number: { of: "pool" }, value: pool });
  for (const { id } of team(table.world)) recover(table, id);
  return table.world;
}
