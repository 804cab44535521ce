// What the writer needs only once there is work to do. It brings a schema library, a hash and a compressor,
// so a tab loads it through `Ports.clerk` and not at start-up.
export { shelve } from "./archive.ts";
export { packChunk } from "./chunk.ts";
export { hashedId } from "./hashed-id.ts";
export { readCommand } from "./read-command.ts";
export { receiptsFor } from "./receipts.ts";
export { packEntry, readLastStep, unpackEntry } from "./slot.ts";
