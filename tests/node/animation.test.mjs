import assert from "node:assert/strict";
import { test } from "node:test";
import { init, lookAt, twoBone3d } from "ik-calculator/solver";
import { radians } from "../support/arms.mjs";

const joints = [15, 20, 25, 40].map((share, joint) => ({
  share,
  limit: radians([15, 20, 35, 50][joint]),
}));
const leg = { root: [0, 0.8, 0], lengths: [0.5, 0.5], target: [0, 0, 0], pole: [0, 0, 1] };

assert.throws(() => lookAt({ angle: 1, joints }), /await init\(\)/);
assert.throws(() => twoBone3d(leg), /await init\(\)/);
await init();

function assertNear(actual, expected, margin) {
  assert.equal(actual.length, expected.length);
  assert.ok(
    actual.every((value, index) => Math.abs(value - expected[index]) < margin),
    String(actual),
  );
}

test("lookAt passes on what a clamped joint cannot take", () => {
  for (const [angle, ...expected] of [
    [100, 15, 20, 25, 40, 0],
    [110, 15, 20, 28.846, 46.154, 0],
    [-150, -15, -20, -35, -50, -30],
  ]) {
    const { angles, remaining } = lookAt({ angle: radians(angle), joints });
    assertNear([...angles, remaining], expected.map(radians), 1e-5);
  }
});

test("twoBone3d bends towards the pole, and straightens out of reach", () => {
  assertNear(twoBone3d(leg).joints.flat(), [0, 0.8, 0, 0, 0.4, 0.3, 0, 0, 0], 1e-12);
  const far = twoBone3d({ lengths: [1, 2], target: [0, 0, 5] });
  assert.deepEqual([far.status, far.reason, far.error], ["unreachable", "too-far", 2]);
  assertNear(far.joints.flat(), [0, 0, 0, 0, 0, 1, 0, 0, 3], 1e-12);
});

test("a wrong argument names its key", () => {
  const wrongJoints = [
    undefined,
    [null],
    Array(2),
    [{ share: 1 }],
    [{ share: -1, limit: 1 }],
    [{ share: 1, limit: 1, max: 2 }],
    Array(5000).fill(joints[0]),
  ];
  for (const [call, valid, wrong] of [
    [
      lookAt,
      { angle: 1, joints },
      { angle: [undefined, "1", Number.NaN], joints: wrongJoints, axis: [1] },
    ],
    [
      twoBone3d,
      leg,
      {
        root: [[0, 0]],
        lengths: [[1], [1, 0]],
        target: [undefined, [0, 0, Number.NaN]],
        pole: [null],
        up: [1],
      },
    ],
  ]) {
    for (const [field, values] of Object.entries(wrong)) {
      for (const value of values)
        assert.throws(() => call({ ...valid, [field]: value }), { field });
    }
  }
});
