// npm run -s replay -- FILE...: plays scenarios through `decide`. Exits 1 if any differs.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { playScenario } from "./replay/play.ts";
import { readScenario } from "./replay/scenario.ts";

function replay(file: string): boolean {
  try {
    // npm runs scripts from the project's root; INIT_CWD is where the user typed the command.
    const scenario = readScenario(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)));
    const problems = playScenario(scenario);
    for (const problem of problems) console.error(`${file}: ${problem}`);
    if (problems.length === 0) console.log(`${file}: all ${scenario.steps.length} steps hold`);
    return problems.length === 0;
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    return false;
  }
}

const files = process.argv.slice(2);
if (files.length === 0) console.error("Usage: npm run -s replay -- FILE...");
const failed = files.filter((file) => !replay(file));
process.exitCode = files.length === 0 || failed.length > 0 ? 1 : 0;
