import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const ROOT = resolve(fileURLToPath(new URL("../..", import.meta.url)));

/** Where installed tools live: outside the checkout, so that every clone shares them. */
export const CACHE = resolve(
  process.env.IK_CALCULATOR_CACHE || join(platformCache(), "ik-calculator"),
);

/** Where Cargo keeps downloaded crates. */
export const CARGO_HOME = resolve(process.env.CARGO_HOME || join(homedir(), ".cargo"));

function platformCache() {
  switch (process.platform) {
    case "win32":
      return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
    case "darwin":
      return join(homedir(), "Library", "Caches");
    default:
      return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  }
}
