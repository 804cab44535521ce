import { spawnSync } from "node:child_process";

export type Environment = Record<string, string | undefined>;

// Only the owner and the name are taken, so a token in the address is never published.
const GITHUB_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?(?:\w+\.)?github\.com(?::\d+\/|[:/])(.+?)(?:\.git)?\/?$/i;
const OWNER_AND_NAME = /^[\w.-]+\/[\w.-]+$/;

/** The addresses of a checkout's remotes, `origin` first. None where there is no git or no checkout. */
export function gitRemotes(folder: string): string[] {
  const query = ["config", "--get-regexp", String.raw`^remote\..*\.url$`];
  const { stdout } = spawnSync("git", query, { cwd: folder, encoding: "utf8" });
  const isOrigin = (line: string) => Number(line.startsWith("remote.origin.url "));
  return (stdout?.match(/.+/g) ?? [])
    .sort((one, other) => isOrigin(other) - isOrigin(one))
    .map((line) => line.slice(line.indexOf(" ") + 1));
}

/** The web address of the GitHub repository that is building the release, or null. */
export function repositoryUrl(env: Environment, remotes: string[]): string | null {
  const named = env.GITHUB_REPOSITORY?.trim();
  if (named) {
    if (!OWNER_AND_NAME.test(named))
      throw new Error(`GITHUB_REPOSITORY is "${named}", but should be owner/name.`);
    return `${env.GITHUB_SERVER_URL || "https://github.com"}/${named}`;
  }
  const found = remotes
    .map((remote) => GITHUB_REMOTE.exec(remote)?.[1] ?? "")
    .find((path) => OWNER_AND_NAME.test(path));
  return found ? `https://github.com/${found}` : null;
}

/** The tag that a workflow is building, which must name the version; otherwise the tag to come. */
export function releaseTag({ GITHUB_REF, GITHUB_REF_NAME, GITHUB_REF_TYPE }: Environment, version: string) {
  const tag = GITHUB_REF_TYPE === "tag" ? GITHUB_REF_NAME : GITHUB_REF?.match(/^refs\/tags\/(.+)/)?.[1];
  if (!tag || tag.replace(/^v/, "") === version) return tag || `v${version}`;
  throw new Error(
    `The tag is ${tag}, but the version in package.json is ${version}. Tag v${version}, or change the version.`,
  );
}
