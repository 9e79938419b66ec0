import { parentPort, workerData } from "node:worker_threads";
import { init, solve } from "ik-calculator/solver";

await init();
parentPort.postMessage(solve(workerData));
