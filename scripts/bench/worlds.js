// Saved worlds for the test host. Their past is played through the real relay, on the soak's simulated server.
import { actorSource, itemSource } from "../../src/foundry/documents/sources.ts";
import { hashedId } from "../../src/relay/hashed-id.ts";
import { schemaOf } from "../../test/host/client/data/schemas.js";
import { Seat } from "../soak/seat.ts";
import { Server } from "../soak/server.ts";
import { Campaign } from "./campaign.js";
import { GM, MISSION, newWorld, PLAYERS, SPIES } from "./cast.js";

const pasts = new Map();

async function play(actions) {
  const server = new Server(newWorld(), Math.random);
  const seats = new Map([GM, ...PLAYERS].map((user) => [user, new Seat(server, user)]));
  const world = () => server.database.world;
  async function send(user, command) {
    const answer = await server.clock.finish(seats.get(user).tab.send(command));
    if (!answer.ok) throw new Error(`${command.kind} was refused: ${answer.refusal.reason}`);
  }
  const campaign = new Campaign({ world, send });
  for (let played = 0; played < actions; played++) {
    await campaign.playAction();
    await server.clock.pass(30_000 + Math.floor(Math.random() * 200_000));
  }
  if (world().table.mission?.status === "active") await send(GM, { kind: "end", success: true });
  // However long its past, a world is measured with the same cast, at the start of the same mission.
  for (const contact of Object.keys(world().contacts)) await send(GM, { kind: "resetContact", contact });
  await send(GM, { kind: "start", mission: { id: MISSION }, characters: SPIES });
  await server.clock.pass(1000);
  return server.database;
}

/** A world with a running mission and this many past actions. `more` adds Contacts and missions. Its chat is empty. */
export async function savedWorld(actions = 0, more = {}) {
  if (!pasts.has(actions)) pasts.set(actions, await play(actions));
  const { world, settings } = pasts.get(actions);
  const sources = (make, type, ...bags) =>
    Object.values(Object.assign({}, ...bags)).map((record) => make(type, record));
  const documents = {
    Actor: [
      ...sources(actorSource, "character", world.characters),
      ...sources(actorSource, "contact", more.contacts, world.contacts),
      ...sources(actorSource, "mission", more.missions, world.missions),
    ],
    Item: sources(itemSource, "secret", world.stock.secrets),
    Setting: [...settings]
      .filter(([key]) => key !== "writer")
      .map(([key, value]) => ({
        _id: hashedId(key),
        key: `subterfuge.${key}`,
        value: JSON.stringify(value),
      })),
  };
  const cleaned = ([name, list]) => [name, list.map((source) => schemaOf(name).clean(source))];
  return { documents: Object.fromEntries(Object.entries(documents).map(cleaned)) };
}
