import * as library from "../../../lib/solver.js";

await library.init();

export function solve({ targets, ...arm }) {
  const { lengths, limits, start, tolerance, maxIterations } = arm;
  const problems = targets.map((target) => {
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
