// The library: `ik-calculator/solver`. It needs no DOM.

import instantiate, * as wasm from "../../build/wasm/solver/ik.js";
import loadBytes from "../../build/wasm/solver/ik_bg.wasm?bytes";
import { writeProblem } from "./problem.ts";
import { readResult } from "./result.ts";
import type { Problem, Result } from "./types.ts";

export type * from "./types.ts";

let loading: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;
let view = new Float64Array(0);
let input = 0;

/** Loads the solver. Await it once before anything else; later calls cost nothing. */
export function init(): Promise<void> {
  loading ??= (async () => {
    memory = (await instantiate({ module_or_path: await loadBytes() })).memory;
    input = wasm.inputAddress() / Float64Array.BYTES_PER_ELEMENT;
  })();
  return loading;
}

/** The module's memory as numbers. A view is emptied whenever the memory grows. */
function numbers(): Float64Array {
  if (view.length === 0) {
    if (!memory) throw new Error("The solver is not loaded yet: call `await init()` first");
    view = new Float64Array(memory.buffer);
  }
  return view;
}

/**
 * Finds joint angles that put the end effector on the target, or says why none do.
 * @throws An `InputError` if the problem is invalid. A target out of reach is not.
 */
export function solve(problem: Problem): Result {
  writeProblem(problem, numbers(), input);
  const address = wasm.solve();
  return readResult(numbers(), address / Float64Array.BYTES_PER_ELEMENT);
}
