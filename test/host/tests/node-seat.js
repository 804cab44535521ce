import { vi } from "vitest";
import { WebSocket } from "ws";
import { MANIFEST } from "./sample-system.js";

function memoryStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

async function install(data) {
  for (const name of ["_del", "_replace", "_loc"]) delete globalThis[name];
  (await import("../client/data/globals.js")).installGlobals(data, memoryStorage());
}

/** Foundry's data globals in Node, with no world behind them. */
export function installProfile(generation) {
  vi.resetModules();
  return install({ release: { generation, version: `${generation}.0` }, system: MANIFEST, world: {} });
}

/** Starts the page's data half in Node, seated as the GM. `init` stands for the system's hook. */
export async function nodeSeat(host, init) {
  vi.resetModules();
  // This seat ends with its test, and must not come back when the host drops it.
  globalThis.WebSocket = class extends WebSocket {
    set onclose(_listener) {}
  };
  const { connect } = await import("../client/data/socket.js");
  const { HANDLERS, loadDocuments, loadSettings } = await import("../client/data/world.js");
  const query = `user=${host.store.user("Gamemaster")._id}&tab=${crypto.randomUUID()}`;
  const { data, listen } = await connect(`${host.url.replace("http", "ws")}/socket?${query}`);
  await install(data);
  loadSettings(data);
  init();
  loadDocuments(data);
  listen(HANDLERS);
  game.ready = true;
}

/** Gives the list that console errors go into. */
export function captureErrors() {
  const errors = [];
  vi.spyOn(console, "error").mockImplementation((message) => errors.push(String(message)));
  return errors;
}
