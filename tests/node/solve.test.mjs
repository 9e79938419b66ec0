import assert from "node:assert/strict";
import { test } from "node:test";
import { init, STATUSES, solve, solveMany } from "ik-calculator/solver";
import { ARMS, assertAnswers, miss, radians } from "../support/arms.mjs";

const arm = { lengths: [4, 3], target: [6, 2] };

assert.throws(() => solve(arm), /await init\(\)/);
await init();

for (const reference of ARMS) {
  test(reference.name, () => {
    const { lengths, target, start_deg, limits_deg, orientation_deg } = reference;
    const start = start_deg?.map(radians);
    const limits = limits_deg?.map((range) => range?.map(radians) ?? null);
    const orientation = orientation_deg === undefined ? undefined : radians(orientation_deg);
    assertAnswers(reference, solve({ lengths, target, start, limits, orientation }));
  });
}

test("each setting reaches the solver", () => {
  const moved = solve({ ...arm, root: [1, 1], pole: [0, 9] });
  assert.deepEqual(moved.joints[0], [1, 1]);
  assert.ok(moved.angles[1] < 0 && miss({ ...arm, root: [1, 1] }, moved.angles) < 1e-12);

  const cut = solve({ ...arm, solver: "ccd", maxIterations: 2, trace: true });
  assert.deepEqual([cut.status, cut.iterations, cut.trace.length], ["max-iterations", 2, 3]);
  assert.deepEqual(cut.trace[2], { angles: cut.angles, error: cut.error });

  const fine = solve({ ...arm, solver: "fabrik", tolerance: 1e-9 });
  assert.ok(fine.error <= 1e-9 && fine.iterations > 1);

  const stuck = solve({ lengths: new Float64Array([1, 1]), target: [1.5, 0], solver: "fabrik" });
  assert.deepEqual([stuck.status, stuck.reason], ["stalled", "singular"]);

  const newton = { ...arm, solver: "jacobian", damping: 0 };
  assert.equal(solve(newton).reason, "singular");
  assert.equal(solve({ ...newton, start: [0, 1] }).status, "converged");
});

test("a wrong argument names its key, and the next call works", () => {
  const holed = [4, 3];
  delete holed[0];
  const wrong = {
    lengths: [
      undefined,
      "4, 3",
      [],
      [4, -3],
      [4, "3"],
      [4, Number.NaN],
      holed,
      Array(5000).fill(1),
    ],
    target: [undefined, [1], [1, 2, 3], [1, Number.POSITIVE_INFINITY], { x: 1, y: 2 }],
    solver: ["newton", 3],
    maxIterations: [0, 2.5, -1, 1e9, 2 ** 32 + 5, Number.NaN, "100"],
    tolerance: [0, Number.NaN, null],
    start: [[0], [0, Number.NaN], 0],
    root: [[0], [0, Number.NaN]],
    pole: [[0], "up"],
    limits: [
      [],
      [null],
      [[0, 1], undefined],
      [[1, 0], null],
      [[0], null],
      [[0, Number.NaN], null],
      1,
    ],
    orientation: [null, "0", Number.POSITIVE_INFINITY],
    damping: [-1, Number.NaN, "0"],
    trace: [1],
    maxIteration: [10],
  };
  const expected = solve(arm);
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values) {
      assert.throws(
        () => solve({ ...arm, [field]: value }),
        (error) => error instanceof Error && error.field === field && error.message.includes(field),
      );
      assert.deepEqual(solve(arm), expected);
    }
  }
  assert.throws(() => solve(null), /problem must be an object/);
});

test("a result outlives later calls and the memory growing", () => {
  const first = solve(arm);
  const copy = structuredClone(first);
  const long = { lengths: Array(1000).fill(1), target: [0, 999], solver: "ccd", trace: true };
  assert.equal(solve({ ...long, maxIterations: 500 }).trace.length, 501);
  assert.deepEqual(first, copy);
  assert.deepEqual(solve(arm), copy);
});

test("solveMany gives what solve gives for each target", () => {
  const limits = [null, [0, 2.6], [0, 2.6]];
  const problem = { lengths: [1, 0.8, 0.6], limits, start: [0.1, 0.2, 0.3] };
  const targets = Float64Array.from({ length: 8000 }, (_, index) => 2.2 * Math.sin(index * index));
  const many = solveMany(problem, targets);
  for (let row = 0; row < 4000; row++) {
    const one = solve({ ...problem, target: targets.subarray(2 * row, 2 * row + 2) });
    assert.deepEqual([...many.angles.subarray(3 * row, 3 * row + 3)], one.angles);
    assert.deepEqual(
      [STATUSES[many.statuses[row]], many.errors[row], many.iterations[row]],
      [one.status, one.error, one.iterations],
    );
  }
  assert.deepEqual(new Set(many.statuses), new Set([0, 1]));
});

test("solveMany names what is wrong", () => {
  const [problem, none] = [{ lengths: [4, 3] }, new Float64Array(0)];
  assert.equal(solveMany(problem, none).angles.length, 0);
  assert.throws(() => solveMany({ lengths: [] }, none), { field: "lengths" });
  assert.throws(() => solveMany(arm, none), { field: "target" });
  assert.throws(() => solveMany({ ...problem, trace: true }, none), { field: "trace" });
  assert.throws(() => solveMany(problem, [6, 2]), { field: "targets" });
  assert.throws(() => solveMany(problem, new Float64Array(3)), { field: "targets" });
  const long = { lengths: Array(1000).fill(1) };
  assert.throws(() => solveMany(long, new Float64Array(200_000)), { field: "targets" });
  const targets = new Float64Array(20_000);
  targets[19_999] = Number.NaN;
  assert.throws(() => solveMany(problem, targets), { field: "targets", message: /pair 9999 / });
  // A later pair can be named only if it was looked at before the first batch was solved.
  [targets[0], targets[19_999]] = [2e50, -1e51];
  assert.throws(() => solveMany(problem, targets), { field: "targets", message: /pair 9999 / });
});
