// Only compiled. Each expected error also proves that a type is not `any`.
import type { InputError, Point, Problem, Status } from "ik-calculator/solver";
import { init, lookAt, STATUSES, solve, solveMany, twoBone3d } from "ik-calculator/solver";

await (init() satisfies Promise<void>);

const problem = { lengths: [4, 3], target: [6, 2] } as const satisfies Problem;
const result = solve({ ...problem, solver: "fabrik", limits: [null, [0, 1]], pole: undefined });
result.status satisfies Status;
result.position satisfies Point;
solve({ lengths: new Float32Array([4, 3]), target: result.position, start: result.angles });

// @ts-expect-error The target is missing.
solve({ lengths: [4, 3] });
// @ts-expect-error There is no such solver.
solve({ ...problem, solver: "newton" });
// @ts-expect-error There is no such key.
solve({ ...problem, iterations: 5 });
// @ts-expect-error Lengths are numbers.
solve({ ...problem, lengths: "4, 3" });
// @ts-expect-error There is no such status.
result.status === "solved";
// @ts-expect-error There may be no trace.
result.trace.length;
// @ts-expect-error A point has two coordinates.
result.position[2];

solveMany({ lengths: [4, 3] }, new Float64Array([6, 2])).statuses satisfies Uint8Array;
// @ts-expect-error The targets come apart from the problem.
solveMany({ lengths: [4, 3], target: [6, 2] }, new Float64Array(2));
// @ts-expect-error The targets are a Float64Array.
solveMany({ lengths: [4, 3] }, [6, 2]);
// @ts-expect-error The list is frozen.
STATUSES.push("converged");

lookAt({ angle: 1, joints: [{ share: 1, limit: 1 }] }).remaining satisfies number;
// @ts-expect-error A joint needs its limit.
lookAt({ angle: 1, joints: [{ share: 1 }] });

const limb = twoBone3d({ lengths: [4, 3], target: [6, 2, 1] });
limb.joints[2][2] satisfies number;
// @ts-expect-error A limb has three joints.
limb.joints[3];

export const fieldOf = (error: InputError): string => error.field;

// @ts-expect-error The package has not brought in the DOM's types.
document.title;
