// Runs contestants on sets of problems, and scores them.
import { countSolved } from "./judge.mjs";
import { figure, percent, printTable } from "./markdown.mjs";
import { makeArms } from "./problems.mjs";

const KIND_NAMES = { ring: "Across the ring", edges: "Near its edges", limits: "With limits" };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Every combination of a kind of target, a tolerance and a number of bones. */
export function setsOf(kinds, tolerances, sizes) {
  return kinds.flatMap((kind) =>
    tolerances.flatMap((tolerance) => sizes.map((bones) => ({ kind, tolerance, bones }))),
  );
}

/** The set, with `scores`: by name, each contestant's share solved and µs per solve. */
export function score(race, set, names, rounds) {
  const arms = makeArms(set);
  const results = arms.map((arm) => race({ arm, names, rounds }));
  const count = arms.length * arms[0].targets.length;
  const perSolve = (total) => arms.reduce((sum, _, index) => sum + total(index), 0) / count;
  const scores = names.map((name, entry) => {
    const solved = perSolve((arm) => countSolved(arms[arm], results[arm][entry].answers));
    const time = perSolve((arm) => median(results[arm][entry].times));
    return [name, { solved, time }];
  });
  return { ...set, scores: Object.fromEntries(scores) };
}

export function printScores(language, rows) {
  const names = [...new Set(rows.flatMap(({ scores }) => Object.keys(scores)))];
  const cell = (score) =>
    score ? `${figure(score.time)} µs, ${percent(score.solved)}` : "not run";
  printTable(
    `${language}: time per solve, and share solved`,
    ["Targets", "Tolerance", "Bones", ...names],
    rows.map(({ kind, tolerance, bones, scores }) => [
      KIND_NAMES[kind],
      tolerance.toExponential(),
      bones,
      ...names.map((name) => cell(scores[name])),
    ]),
  );
}
