// The npm package from a git URL, and in a clone.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withLock } from "../../scripts/support/lock.mjs";
import { ROOT } from "../../scripts/support/paths.mjs";
import { assertSolvesInNode, copyProject, GIT_URL, NPM, runIn } from "./support.mjs";

const QUICKLY = ["--prefer-offline", "--no-audit"];

test("installing from git builds both entry points", async (t) => {
  const project = copyProject(t, "node");
  // The checkout's target directory has the procedural macros built. Whatever goes into the wasm
  // is compiled again, since its flags name the clone's path.
  const env = { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target") };
  await withLock(join(ROOT, "build", "wasm.lock"), async () => {
    runIn(project, [...NPM, "install", ...QUICKLY, `git+${GIT_URL}`], env);
  });
  assertSolvesInNode(project);
  for (const file of ["elements.js", "types/web/elements.d.ts"]) {
    assert.ok(existsSync(join(project, "node_modules", "ik-calculator", "lib", file)), file);
  }
});

test("npm ci and npm install in a clone build nothing", (t) => {
  const project = copyProject(t, "node");
  runIn(project, ["git", "clone", "--quiet", GIT_URL, "clone"]);
  const clone = join(project, "clone");
  for (const command of ["ci", "install"]) {
    runIn(clone, [...NPM, command, ...QUICKLY]);
    assert.ok(!existsSync(join(clone, "build")), `npm ${command} started a build`);
  }
});
