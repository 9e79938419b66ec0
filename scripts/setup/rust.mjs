import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, locate, outputOf, prependToPath, run, succeeds } from "../support/commands.mjs";
import { Failure } from "../support/failure.mjs";
import { CACHE, CARGO_HOME } from "../support/paths.mjs";
import { installInto, isInstalled, withCache } from "./cache.mjs";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION = "1.96.0";
const CONDA_ENVIRONMENT = join(CACHE, "rust");
// A failed download is not a crash, even for someone who has RUST_BACKTRACE set.
const NO_BACKTRACE = { RUST_BACKTRACE: "0" };

/** Puts a Rust that can compile to WebAssembly on PATH. */
export async function setUpRust() {
  // Unless PATH lists this directory, Cargo prefers its clippy to that of the Rust in use.
  process.env.PATH += delimiter + join(CARGO_HOME, "bin");
  if (hasTarget()) return;
  await withCache(async () => {
    if (useCachedRust() || (await installWithMicromamba()) || (await installWithRustup())) return;
    throw new Failure(adviceOnTarget());
  });
}

/** Adds rustfmt and clippy to the Rust in use. */
export async function setUpRustLinters() {
  for (const [subcommand, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (outputOf(["cargo", subcommand, "--version"])) continue;
    announce(`Installing ${component} with rustup`);
    await run(
      ["rustup", "component", "add", component],
      `Could not install ${component}: add it the way you installed Rust, then try again.`,
      NO_BACKTRACE,
    );
  }
}

function hasTarget() {
  const libraries = outputOf(["rustc", "--print", "target-libdir", "--target", TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

function useCachedRust() {
  if (!isInstalled(CONDA_ENVIRONMENT)) return false;
  // On Windows, conda keeps most programs under Library.
  prependToPath(join(CONDA_ENVIRONMENT, "bin"), join(CONDA_ENVIRONMENT, "Library", "bin"));
  return hasTarget();
}

async function installWithMicromamba() {
  if (!locate("micromamba")) return false;
  announce(
    `Installing Rust ${CONDA_RUST_VERSION} with the ${TARGET} target, wasm-pack and wasm-opt ` +
      `into ${CONDA_ENVIRONMENT} with micromamba (about 2 GB)`,
  );
  const options = ["--yes", "--prefix", CONDA_ENVIRONMENT, "--override-channels"];
  const rust = [`rust=${CONDA_RUST_VERSION}`, `rust-std-${TARGET}=${CONDA_RUST_VERSION}`];
  const packages = ["--channel", "conda-forge", ...rust, "wasm-pack", "binaryen"];
  await installInto(CONDA_ENVIRONMENT, () =>
    succeeds(["micromamba", "create", ...options, ...packages]),
  );
  return useCachedRust();
}

async function installWithRustup() {
  if (!locate("rustup")) return false;
  announce(`Installing the ${TARGET} target with rustup`);
  return (await succeeds(["rustup", "target", "add", TARGET], NO_BACKTRACE)) && hasTarget();
}

function adviceOnTarget() {
  if (!locate("rustc")) return "Rust is missing: install it from https://rustup.rs and try again.";
  const remedy = locate("rustup")
    ? `run "rustup target add ${TARGET}" when online`
    : "install Rust from https://rustup.rs";
  const alternative = locate("micromamba") ? "" : ", or put micromamba on PATH";
  return `Could not install Rust's ${TARGET} target: ${remedy}${alternative}, then try again.`;
}
