// npm run soak -- [--seed N] [--commands N]
import { parseArgs } from "node:util";
import { soak } from "./soak/run.ts";

function readOptions(): { seed: number; commands: number } {
  const { values } = parseArgs({
    options: { seed: { type: "string", default: "1" }, commands: { type: "string", default: "10000" } },
  });
  for (const [name, value] of Object.entries(values))
    if (!/^[1-9]\d{0,8}$/.test(value))
      throw new Error(`--${name} takes a whole number above 0, not "${value}".`);
  return { seed: Number(values.seed), commands: Number(values.commands) };
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\nUsage: npm run soak -- [--seed N] [--commands N]`);
  process.exit(2);
}

const { counts, differences } = await soak(options.seed, options.commands);
console.log(`Seed ${options.seed}`);
for (const name of Object.keys(counts).sort()) console.log(`${String(counts[name]).padStart(7)}  ${name}`);
console.log(`${String(differences.length).padStart(7)}  differences`);
for (const difference of differences) console.error(difference);
process.exitCode = differences.length ? 1 : 0;
