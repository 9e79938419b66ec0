import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "./commands.mjs";
import { hasCode } from "./failure.mjs";

/**
 * Does `work` while no other run holds the lock file. A lock left by a killed run is taken over.
 * @param {string} file
 * @param {() => Promise<void>} work
 */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  for (let waits = 0; !acquire(file); waits++) {
    if (waits === 4) announce(`Waiting for another run (if there is none, delete ${file})`);
    await sleep(250);
  }
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}

/** @param {string} file */
function acquire(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
    if (isAbandoned(file)) rmSync(file, { force: true });
    return false;
  }
}

/** @param {string} file */
function isAbandoned(file) {
  try {
    const owner = Number(readFileSync(file, "utf8"));
    process.kill(owner, 0); // Signal 0 only asks whether the process exists.
    return owner === process.pid; // Containers reuse process ids from run to run.
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}
