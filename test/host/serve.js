// Serves dist/ in the bare test host, with an empty world: something to point the live suite at.
import { parseArgs } from "node:util";
import { startHost } from "./server/index.js";

const text = (initial) => ({ type: "string", default: initial });
const options = { profile: text("v14"), prefix: text(""), port: text("0"), world: text("Throwaway world") };
const { profile, prefix, port, world: title } = parseArgs({ options }).values;
const world = { id: title.toLowerCase().replace(/\W+/g, "-"), title };

console.log((await startHost({ profile, prefix, port: Number(port), world })).url);
