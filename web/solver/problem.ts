// Writes a problem as the numbers that `crates/wasm/src/unpack.rs` reads.

import { asNumber, asRecord, isList, itemOf, wrongType } from "./check.ts";

const SOLVERS: readonly unknown[] = ["auto", "two-bone", "ccd", "fabrik"];

const KEYS = new Set([
  "lengths",
  "target",
  "solver",
  "maxIterations",
  "tolerance",
  "start",
  "root",
  "pole",
  "trace",
]);

/** One more than the most bones: all that Rust needs to see to refuse a longer list. */
const MOST_ITEMS = 1001;

class Writer {
  readonly numbers: Float64Array;
  at: number;

  constructor(numbers: Float64Array, at: number) {
    this.numbers = numbers;
    this.at = at;
  }

  number(value: number): void {
    this.numbers[this.at++] = value;
  }

  /** Writes whether a setting is given, and returns it. */
  given(value: unknown): boolean {
    this.number(value === undefined ? 0 : 1);
    return value !== undefined;
  }

  point(field: string, value: unknown): void {
    if (!isList(value) || value.length !== 2) throw wrongType(field, "[x, y]", value);
    this.number(itemOf(field, value, 0));
    this.number(itemOf(field, value, 1));
  }

  list(field: string, value: unknown): void {
    if (!isList(value)) throw wrongType(field, "an array of numbers", value);
    const count = Math.min(value.length, MOST_ITEMS);
    this.number(count);
    for (let index = 0; index < count; index++) this.number(itemOf(field, value, index));
  }
}

export function writeProblem(value: unknown, numbers: Float64Array, at: number): void {
  const { target, lengths, solver, maxIterations, tolerance, start, root, pole, trace } = asRecord(
    "problem",
    value,
    KEYS,
  );
  const out = new Writer(numbers, at);
  out.list("lengths", lengths);
  out.point("target", target);
  if (out.given(solver)) {
    const index = SOLVERS.indexOf(solver);
    if (index < 0) throw wrongType("solver", `one of ${SOLVERS.join(", ")}`, solver);
    out.number(index);
  }
  if (out.given(maxIterations)) out.number(asNumber("maxIterations", maxIterations));
  if (out.given(tolerance)) out.number(asNumber("tolerance", tolerance));
  if (out.given(start)) out.list("start", start);
  if (out.given(root)) out.point("root", root);
  if (out.given(pole)) out.point("pole", pole);
  if (trace !== undefined && typeof trace !== "boolean") {
    throw wrongType("trace", "true or false", trace);
  }
  out.number(trace ? 1 : 0);
}
