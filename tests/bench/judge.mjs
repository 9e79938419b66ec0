// Judges every contestant's joint angles, and shares no code with any of them.

/** How far past a stop single precision can leave a joint, in radians. */
const ROUNDING = 1e-5;

/** The root, each later joint, and the end effector. */
export function jointsOf(lengths, angles) {
  let [x, y, heading] = [0, 0, 0];
  const later = lengths.map((length, joint) => {
    heading += angles[joint];
    x += length * Math.cos(heading);
    y += length * Math.sin(heading);
    return [x, y];
  });
  return [[0, 0], ...later];
}

export const endOf = (lengths, angles) => jointsOf(lengths, angles).at(-1);

/** The joint angles of an answer that comes as points. */
function anglesOf(joints) {
  const headings = joints.slice(1).map(([x, y], bone) => {
    const [fromX, fromY] = joints[bone];
    return Math.atan2(y - fromY, x - fromX);
  });
  return headings.map((heading, bone) => heading - (headings[bone - 1] ?? 0));
}

function isInside(angle, [min, max]) {
  const fromMiddle = angle - (min + max) / 2;
  const wrapped = Math.atan2(Math.sin(fromMiddle), Math.cos(fromMiddle));
  return Math.abs(wrapped) <= (max - min) / 2 + ROUNDING;
}

/** How many of `answers`, one for each target, are legal and within tolerance. */
export function countSolved({ lengths, limits = [], tolerance, targets }, answers) {
  return targets.filter(([targetX, targetY], index) => {
    const angles = answers[index].angles ?? anglesOf(answers[index].joints);
    const [x, y] = endOf(lengths, angles);
    const isLegal = limits.every((limit, joint) => isInside(angles[joint], limit));
    return isLegal && Math.hypot(x - targetX, y - targetY) <= tolerance;
  }).length;
}
