// The tarball from `npm pack`, installed with no Rust.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { test } from "node:test";
import { packageProgram } from "../../scripts/support/commands.mjs";
import { filesUnder } from "../../scripts/support/files.mjs";
import { CACHE, CARGO_HOME, ROOT } from "../../scripts/support/paths.mjs";
import { assertSolvesInNode, NO_RUST, runIn, withTarball } from "./support.mjs";

test("it solves in Node and in a worker thread", (t) => {
  assertSolvesInNode(withTarball(t, "node"));
});

test("the elements can be imported on a server", (t) => {
  const output = runIn(withTarball(t, "node"), [process.execPath, "server.js"], NO_RUST);
  assert.match(output, /^<ik-calculator /);
});

test("it holds the library, its types and its licences, and no path or source map", (t) => {
  const installed = join(withTarball(t, "node"), "node_modules", "ik-calculator");
  const names = filesUnder(installed).map((file) => relative(installed, file).replaceAll(sep, "/"));
  assert.deepEqual(
    names.filter((name) => !/^lib\/types\/web\/.*\.d\.ts$/.test(name)),
    [
      "LICENSE-APACHE",
      "LICENSE-MIT",
      "README.md",
      "lib/elements.js",
      "lib/solver.js",
      "package.json",
    ],
  );
  for (const name of names) {
    const text = readFileSync(join(installed, name), "utf8");
    const modules = (text.match(/AGFzbQ[\w+/]+/g) ?? []).map(atob); // "\0asm" in base64
    // As characters, a module is part of the text and is checked with it.
    const plain = text.match(/\\(0|x00|u0000)asm/g) ?? [];
    assert.equal(
      modules.length + plain.length,
      name.endsWith(".js") ? 1 : 0,
      `wasm modules in ${name}`,
    );
    for (const trace of [ROOT + sep, CARGO_HOME, CACHE, "sourceMappingURL"]) {
      assert.ok(![text, ...modules].some((part) => part.includes(trace)), `${name} has ${trace}`);
    }
  }
});

for (const [module, resolution] of [
  ["preserve", "bundler"],
  ["nodenext", "nodenext"],
]) {
  test(`its types hold under ${resolution} resolution, the solver's with no DOM`, (t) => {
    const project = withTarball(t, "types");
    const tsc = packageProgram("typescript", "tsc");
    for (const config of ["tsconfig.json", "tsconfig.dom.json"]) {
      runIn(project, [...tsc, "-p", config, "--module", module, "--moduleResolution", resolution]);
    }
  });
}
