// The seeded problems. Both languages solve these same ones.
import { hash } from "node:crypto";
import { endOf } from "./judge.mjs";

const MAX_ITERATIONS = 100;
const DEGREE = Math.PI / 180;

/** Numbers in [0, 1) that depend only on `name`. */
function seeded(name) {
  let block = 0;
  return () => hash("sha256", `${name} ${block++}`, "buffer").readUIntBE(0, 6) / 2 ** 48;
}

const between = (random, low, high) => low + (high - low) * random();

/** Every range holds the start pose, and 0, which ikts needs. */
function randomLimit(random) {
  if (random() < 0.5) return [0, 150 * DEGREE];
  return [-between(random, 30, 150) * DEGREE, between(random, 30, 150) * DEGREE];
}

function atDistance(random, distance) {
  const direction = between(random, -Math.PI, Math.PI);
  return [distance * Math.cos(direction), distance * Math.sin(direction)];
}

function acrossTheRing(random, { inner, reach }) {
  return atDistance(random, Math.sqrt(between(random, inner ** 2, reach ** 2)));
}

function nearAnEdge(random, { inner, reach }) {
  const depth = reach * 10 ** between(random, -5, -2);
  return atDistance(random, random() < 0.5 ? inner + depth : reach - depth);
}

function fromALegalPose(random, { lengths, limits }) {
  const pose = limits.map(([min, max]) => between(random, min, max));
  return endOf(lengths, pose);
}

const KINDS = {
  ring: { isLimited: false, target: acrossTheRing },
  edges: { isLimited: false, target: nearAnEdge },
  limits: { isLimited: true, target: fromALegalPose },
  // Only some of these can be reached.
  blocked: { isLimited: true, target: acrossTheRing },
};

/** Arms of one kind and size, each with its targets. `tolerance` is a share of the reach. */
export function makeArms({ kind, bones, tolerance }) {
  const random = seeded(`${kind} ${bones}`);
  const { isLimited, target } = KINDS[kind];
  // The peers take milliseconds over a long arm.
  const [arms, targets] = bones <= 5 ? [6, 200] : [2, 10];
  return Array.from({ length: arms }, () => {
    const lengths = Array.from({ length: bones }, () => between(random, 0.5, 1.5));
    const limits = isLimited ? lengths.map(() => randomLimit(random)) : undefined;
    const reach = lengths.reduce((sum, length) => sum + length);
    const inner = Math.max(0, 2 * Math.max(...lengths) - reach);
    const shape = { lengths, limits, inner, reach };
    return {
      lengths,
      limits,
      // Gently bent, since a straight arm is singular for a peer that uses the Jacobian.
      start: lengths.map(() => 1 / bones),
      tolerance: tolerance * reach,
      maxIterations: MAX_ITERATIONS,
      targets: Array.from({ length: targets }, () => target(random, shape)),
    };
  });
}
