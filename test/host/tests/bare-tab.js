import { once } from "node:events";
import { WebSocket } from "ws";

let tabs = 0;

/** A connection to the host with no page behind it, to test the server alone. */
export async function bareTab(host, name, { tab = ++tabs, resume = false } = {}) {
  const { _id: userId } = host.store.user(name);
  const address = `${host.url.replace("http", "ws")}/socket?user=${userId}&tab=${tab}`;
  const wire = new WebSocket(resume ? `${address}&resume` : address);
  const inbox = [];
  const pending = new Map();
  let requests = 0;
  wire.on("message", (text) => {
    inbox.push(JSON.parse(text));
    pending.get(inbox.at(-1).request)?.(inbox.at(-1));
  });
  await once(wire, resume ? "open" : "message");

  const ask = (message) =>
    new Promise((resolve) => {
      pending.set(++requests, resolve);
      wire.send(JSON.stringify({ ...message, request: requests }));
    });

  return {
    ...{ tab, userId, wire, inbox, ask },
    write: (action, documentName, entries, more) =>
      ask({ type: "write", action, documentName, entries, ...more }),
    emit: (payload, recipients) => ask({ type: "emit", channel: "system.sample", payload, recipients }),

    /** The messages of one type, once all that the server has sent so far has arrived. */
    async heard(type) {
      await ask({ type: "emit", recipients: [] });
      return inbox.filter((message) => message.type === type);
    },
  };
}
