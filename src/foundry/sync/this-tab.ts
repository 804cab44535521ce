// This browser tab's end of the relay, and its ports into Foundry.
import type { Ports, Prompts, Socket } from "../../relay/ports.ts";
import { Tab, type AcceptedCommand, type Connection } from "../../relay/tab.ts";
import { writeChanges } from "../documents/store.ts";
import { currentWorld } from "../live-world.ts";
import { openSeal, underCurrentKey } from "../seals/vault.ts";
import { receiptMessages } from "./receipt-messages.ts";
import { signal } from "./signal.ts";
import { storedSettings } from "./stored-settings.ts";

export const CHANNEL = "system.subterfuge";

export const prompts: Prompts = {};
export const migration = { pending: false };
export const connectionChanged = signal<Connection>();
export const ledgerChanged = signal();
export const accepted = signal<AcceptedCommand>();

/** The part of Foundry's socket.io client that we use. */
interface GameSocket {
  emit(channel: string, payload: object, options?: { recipients: string[] }): void;
  on(event: string, listener: (payload: unknown, sender: string) => void): void;
}

// The typings allow for a page with no socket, which a game never is.
export const gameSocket = () => game.socket as unknown as GameSocket;

const socket: Socket = {
  emit(message, users) {
    // Only a broadcast is known to reach the sender's own other tabs.
    if (users.includes(game.user.id)) gameSocket().emit(CHANNEL, message);
    else gameSocket().emit(CHANNEL, message, { recipients: users });
  },
  connectedGMs: () =>
    game.users
      .filter((user) => user.isGM && (user.active || user.id === game.user.id))
      .sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))
      .map(({ id }) => id),
};

const ports = (): Ports => ({
  user: game.user.id,
  randomId: () => foundry.utils.randomID(),
  clock: {
    now: () => Date.now(),
    after(milliseconds, run) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  socket,
  settings: storedSettings,
  documents: {
    world: currentWorld,
    write: writeChanges,
    open: openSeal,
    reseal: underCurrentKey,
    upToDate: () => !migration.pending,
  },
  chat: receiptMessages,
  prompts,
  report(error) {
    console.error(error);
    const cause = foundry.utils.escapeHTML(error instanceof Error ? error.message : String(error));
    ui.notifications.warn(game.i18n.format("S3.Relay.trouble", { cause }));
  },
});

let tab: Tab | null = null;

/** Null until the game is ready. */
export function thisTab(): Tab | null {
  if (!tab && game.ready)
    tab = new Tab(ports(), {
      connectionChanged: connectionChanged.fire,
      ledgerChanged: ledgerChanged.fire,
      accepted: accepted.fire,
    });
  return tab;
}
