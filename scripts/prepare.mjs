// npm runs this before it packs the package or installs it from git, and also after every install
// in a checkout. Its output goes to stderr, so that `npm pack` prints only the tarball's name.
import { realpathSync } from "node:fs";
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust } from "./setup/rust.mjs";
import { buildLibrary } from "./steps/bundle.mjs";
import { pruneDeclarations } from "./steps/declarations.mjs";
import { main } from "./support/failure.mjs";
import { ROOT } from "./support/paths.mjs";

await main(async () => {
  if (isOwnInstall()) return;
  await setUpPackages();
  await setUpRust();
  await buildLibrary();
  await pruneDeclarations();
});

/** Whether npm is only fetching this project's own tools, which needs no build. */
function isOwnInstall() {
  const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
  if (["pack", "publish", "run", "run-script"].includes(command)) return false;
  return project !== undefined && realpathSync(project) === realpathSync(ROOT);
}
