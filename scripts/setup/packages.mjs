import { join } from "node:path";
import { announce, run } from "../support/commands.mjs";
import { Failure } from "../support/failure.mjs";
import { fingerprint, remakeIfChanged } from "../support/files.mjs";
import { withLock } from "../support/lock.mjs";
import { ROOT } from "../support/paths.mjs";

/** Installs the npm packages, unless those of the current lock file are already there. */
export async function setUpPackages() {
  checkNodeVersion();
  // Several packages hold a program for one platform.
  const inputs = fingerprint([join(ROOT, "package-lock.json")], [process.platform, process.arch]);
  await withLock(join(ROOT, "build", "packages.lock"), () =>
    remakeIfChanged(join(ROOT, "node_modules"), inputs, async () => {
      announce("Installing the npm packages");
      // The settings of an npm command that led here, such as `pack --dry-run`, are inherited.
      const settings = ["--include=dev", "--include=optional", "--no-dry-run", "--no-global"];
      await run(
        ["npm", "ci", "--ignore-scripts", ...settings],
        "Could not install the npm packages: check your connection and npm's message above, " +
          "then try again.",
      );
    }),
  );
}

/** The limits are Vite's. */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Failure(`Node ${process.versions.node} is too old: install 20.19+ or 22.12+.`);
}
