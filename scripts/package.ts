// Writes release/: the zip and the manifest that Foundry's installer takes.
import { rmSync } from "node:fs";
import { gitRemotes } from "./release/repository.ts";
import { writeRelease } from "./release/write-release.ts";

const NO_REPOSITORY = `No GitHub repository was found, so the manifest has no URLs and Foundry cannot fetch or update it.
The zip still works: unpack it into Data/systems/subterfuge.
For URLs, add a GitHub remote or set GITHUB_REPOSITORY to owner/name.`;

try {
  // A failed run must not leave an older release to be published.
  rmSync("release", { recursive: true, force: true });
  const order = { dist: "dist", out: "release", env: process.env, remotes: gitRemotes(".") };
  const { files, tag, urls } = writeRelease(order);
  console.log(`Wrote ${files.zip} and ${files.manifest}.`);
  if (urls) console.log(`Once they are published as ${tag}, the manifest URL is ${urls.manifest}`);
  else console.warn(NO_REPOSITORY);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
