// The reference arms, and forward kinematics that shares nothing with the solver.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function cases(name) {
  return JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")).cases;
}

export const ARMS = cases("arms");

export const radians = (degrees) => (degrees * Math.PI) / 180;

function tip(lengths, angles, [x, y] = [0, 0]) {
  let heading = 0;
  return lengths.reduce(
    ([x, y], length, joint) => {
      heading += angles[joint];
      return [x + length * Math.cos(heading), y + length * Math.sin(heading)];
    },
    [x, y],
  );
}

export function miss({ lengths, target, root }, angles) {
  const [x, y] = tip(lengths, angles, root);
  return Math.hypot(x - target[0], y - target[1]);
}

function isPose(angles, degrees) {
  const apart = (angle, joint) => Math.abs(Math.sin((angle - radians(degrees[joint])) / 2));
  return angles.every((angle, joint) => apart(angle, joint) < 1e-9);
}

export function assertAnswers(arm, result) {
  assert.equal(result.status, arm.status);
  assert.equal(result.reason, arm.reason);
  const error = miss(arm, result.angles);
  assert.ok(Math.abs(error - result.error) < 1e-9);
  assert.equal(error <= 0.001, arm.status === "converged");
  if (arm.error) assert.ok(Math.abs(error - arm.error) < 1e-9);
  if (arm.angles_deg) assert.ok(isPose(result.angles, arm.angles_deg));
  if (arm.solutions_deg) assert.equal(result.solutions.length, arm.solutions_deg.length);
  for (const degrees of arm.solutions_deg ?? []) {
    assert.ok(result.solutions.some((angles) => isPose(angles, degrees)));
  }
}
