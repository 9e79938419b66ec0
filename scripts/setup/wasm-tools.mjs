import { readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, outputOf, prependToPath, run, succeeds } from "../support/commands.mjs";
import { Failure } from "../support/failure.mjs";
import { CACHE, ROOT } from "../support/paths.mjs";
import { installInto, isInstalled, withCache } from "./cache.mjs";

const CARGO_TOOLS = join(CACHE, "cargo");
const BINARYEN = join(CACHE, "binaryen");

// "Oldest" is the oldest version known to work; anything older is replaced.
const WASM_PACK = { oldest: "0.14.0", install: "0.14.0" };
const WASM_OPT = { oldest: "121", install: "132.0.0" };

/** Puts wasm-pack, wasm-bindgen and wasm-opt on PATH. Needs Rust to be set up. */
export async function setUpWasmTools() {
  prependToPath(join(CARGO_TOOLS, "bin"));
  await withCache(async () => {
    if (!isAtLeast("wasm-pack", WASM_PACK.oldest)) {
      await cargoInstall("wasm-pack", WASM_PACK.install, "wasm-pack");
    }
    const pinned = pinnedWasmBindgen();
    if (versionOf("wasm-bindgen") !== pinned) {
      await cargoInstall("wasm-bindgen-cli", pinned, "wasm-bindgen");
    }
    if (!isAtLeast("wasm-opt", WASM_OPT.oldest)) await setUpBinaryen();
  });
}

/**
 * The version number a program reports, or undefined if it does not run.
 * @param {string} program
 */
export function versionOf(program) {
  return outputOf([program, "--version"])?.match(/\d+(\.\d+)*/)?.[0];
}

/**
 * @param {string} program
 * @param {string} oldest
 */
function isAtLeast(program, oldest) {
  return (versionOf(program) ?? "0").localeCompare(oldest, "en", { numeric: true }) >= 0;
}

function pinnedWasmBindgen() {
  const manifest = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
  const version = manifest.match(/^wasm-bindgen\s*=.*"=([\d.]+)"/m)?.[1];
  if (!version) throw new Failure('Pin wasm-bindgen in Cargo.toml, as wasm-bindgen = "=X.Y.Z".');
  return version;
}

/**
 * Cargo moves the program into place last, so an interruption leaves nothing half installed.
 * @param {string} crate
 * @param {string} version
 * @param {string} program
 */
async function cargoInstall(crate, version, program) {
  announce(`Installing ${program} ${version} into ${CARGO_TOOLS} with cargo (a few minutes, once)`);
  // An unoptimised build of these tools compiles far sooner and runs fast enough.
  const options = ["--bin", program, "--root", CARGO_TOOLS, "--debug", "--force"];
  await run(
    ["cargo", "install", crate, "--version", version, ...options],
    `Could not install ${program}: check your connection, or put version ${version} on PATH, ` +
      "then try again.",
    { CARGO_PROFILE_DEV_DEBUG: "false" },
  );
}

async function setUpBinaryen() {
  prependToPath(join(BINARYEN, "node_modules", ".bin"));
  if (isInstalled(BINARYEN) && isAtLeast("wasm-opt", WASM_OPT.oldest)) return;
  announce(`Installing wasm-opt (binaryen ${WASM_OPT.install}) into ${BINARYEN} with npm`);
  const install = () =>
    succeeds(["npm", "install", "--prefix", BINARYEN, `binaryen@${WASM_OPT.install}`]);
  if (await installInto(BINARYEN, install)) return;
  throw new Failure(
    `Could not install wasm-opt: check your connection, or put Binaryen ${WASM_OPT.oldest} ` +
      "or newer on PATH, then try again.",
  );
}
