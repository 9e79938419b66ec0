import { readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder } from "../support/files.mjs";
import { ROOT } from "../support/paths.mjs";
import { withOutputs } from "./bundle.mjs";

const RELATIVE_IMPORT = /(?:from |import[ (])"(\.[^"]*)\.[jt]s"/g;

/** tsc describes every source file. This keeps only those that the entry points' types lead to. */
export function pruneDeclarations() {
  return withOutputs(async () => {
    const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const entries = Object.values(exports).flatMap((entry) => entry.types ?? []);
    const needed = new Set(entries.map((path) => join(ROOT, path)));
    // A loop over a set also visits what is added on the way.
    for (const file of needed) {
      for (const [, path] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)) {
        needed.add(join(dirname(file), `${path}.d.ts`));
      }
    }
    for (const file of filesUnder(join(ROOT, "lib", "types"))) {
      if (!needed.has(file)) rmSync(file);
    }
  });
}
