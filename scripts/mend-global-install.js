// Makes `npm install --global <git URL>` work. To prepare the clone, npm runs a second install that inherits
// --global, and so puts a link to the clone where the package is about to be unpacked. Then it deletes the clone.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
const isSecondInstall = "_PACOTE_NO_PREPARE_" in process.env;
const clone = realpathSync(".");

if (prefix && name && !isSecondInstall && basename(clone).startsWith("git-clone")) {
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && existsSync(place) && realpathSync(place) === clone) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
