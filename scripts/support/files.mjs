import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "./paths.mjs";

/**
 * Every file at or under a path, in a fixed order.
 * @param {string} path
 * @returns {string[]}
 */
export function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * A hash that changes whenever one of the files or settings does.
 * @param {string[]} files
 * @param {unknown} settings
 */
export function fingerprint(files, settings) {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const file of files) hash.update(`\0${relative(ROOT, file)}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * Makes a directory again, unless it was last made, to the end, from the same inputs.
 * @param {string} directory
 * @param {string} inputs A fingerprint.
 * @param {() => Promise<void>} make
 */
export async function remakeIfChanged(directory, inputs, make) {
  const stamp = join(directory, ".made-from");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, inputs);
}
