import * as library from "../../../lib/solver.js";

await library.init();

/** `tremble` is added to every other start pose, so that each solve has a new one. */
export function solve({ targets, ...arm }, tremble = 0) {
  const { lengths, limits, tolerance, maxIterations } = arm;
  const starts = [arm.start, arm.start.with(0, arm.start[0] + tremble)];
  const problems = targets.map((target, index) => {
    const start = starts[index % 2];
    return { lengths, target, limits, start, tolerance, maxIterations };
  });
  const results = [];
  return {
    run() {
      for (let index = 0; index < problems.length; index++) {
        results[index] = library.solve(problems[index]);
      }
    },
    answers: () => results,
  };
}

export function solveMany({ targets, ...arm }) {
  const flat = Float64Array.from(targets.flat());
  const bones = arm.lengths.length;
  let results;
  return {
    run() {
      results = library.solveMany(arm, flat);
    },
    answers: () =>
      targets.map((_, row) => ({
        angles: results.angles.subarray(row * bones, (row + 1) * bones),
      })),
  };
}
