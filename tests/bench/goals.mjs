// The goal table. Each row is what is measured, the goal, the figure, and whether the goal is met.
import { figure, percent, printTable } from "./markdown.mjs";
import { countAllocations, timeIterations, timeProofs } from "./native.mjs";
import { makeArms } from "./problems.mjs";
import { median, setsOf } from "./races.mjs";

export const GOAL_SIZES = [3, 4, 5];
/** Growth counts as linear if 100 times the work costs at most this much more per unit. */
const LINEAR = 2;

function speedUp(what, rows, { kind, tolerance, ours, peer, goal }) {
  const ratios = rows
    .filter((row) => row.kind === kind && row.tolerance === tolerance)
    .filter(({ bones }) => GOAL_SIZES.includes(bones))
    .map(({ scores }) => scores[peer].time / scores[ours].time);
  return [
    `${what}, at ${tolerance.toExponential()}`,
    `${goal} times as fast as ${peer}`,
    ratios.map(figure).join(" / "),
    Math.min(...ratios) >= goal,
  ];
}

function solvesAll(language, rows, names) {
  const least = Math.min(...rows.flatMap(({ scores }) => names.map((name) => scores[name].solved)));
  return [`Share solved in ${language}, worst set`, "100%", percent(least), least === 1];
}

/** `times` are the µs that each size takes, for each unit of it. */
function growth(what, times) {
  const ratio = times.at(-1) / times[0];
  const measured = `${times.map((time) => figure(time * 1000)).join(" / ")} ns`;
  return [what, "grows linearly", measured, ratio <= LINEAR];
}

export function javascriptGoals(rows, timeManyTargets) {
  const ring = { kind: "ring", tolerance: 1e-3, peer: "ikts" };
  const limits = { kind: "limits", tolerance: 1e-3, peer: "three" };
  return [
    solvesAll("JavaScript", rows, ["solve", "solveMany"]),
    speedUp("`solve`", rows, { ...ring, ours: "solve", goal: 8 }),
    speedUp("`solve` from a new start", rows, { ...ring, ours: "solve, new start", goal: 8 }),
    speedUp("`solveMany`", rows, { ...ring, ours: "solveMany", goal: 25 }),
    speedUp("`solve` with limits", rows, { ...limits, ours: "solve", goal: 10 }),
    growth(
      "`solveMany` per target, of 10,000 / 100,000 / 1,000,000",
      timeManyTargets([1e4, 1e5, 1e6]),
    ),
  ];
}

function allocations() {
  const sets = setsOf(["ring", "edges", "limits", "blocked"], [1e-6], [2, 3, 4, 5, 64]);
  const arms = sets.flatMap(makeArms).map((arm) => ({ ...arm, targets: arm.targets.slice(0, 10) }));
  const { solves, allocations } = countAllocations(arms);
  const measured = `${allocations} in ${solves.toLocaleString("en")} solves`;
  return ["Allocations, reusing a solver", "none", measured, allocations === 0];
}

function proofs() {
  const times = timeProofs(makeArms({ kind: "blocked", bones: 5, tolerance: 1e-3 }));
  const slowest = Math.max(...times);
  const measured = `median ${figure(median(times))} µs, slowest of ${times.length} ${figure(slowest)} µs`;
  return ["An `unreachable` proof, five limited bones", "within 100 µs", measured, slowest <= 100];
}

function iterations(kind, label) {
  const sizes = [10, 100, 1000];
  const arms = sizes.map((bones) => makeArms({ kind, bones, tolerance: 1e-6 })[0]);
  return timeIterations(arms).map(([method, times]) =>
    growth(
      `${method}${label}, per iteration and bone, of 10 / 100 / 1,000`,
      times.map((time, index) => time / sizes[index]),
    ),
  );
}

export function rustGoals(rows) {
  const ring = { kind: "ring", ours: "ik-solver", peer: "rebirth-ik" };
  const anew = { ...ring, ours: "ik-solver, new start" };
  return [
    solvesAll("Rust", rows, ["ik-solver"]),
    speedUp("Native Rust", rows, { ...ring, tolerance: 1e-3, goal: 3 }),
    speedUp("Native Rust", rows, { ...ring, tolerance: 1e-6, goal: 5 }),
    speedUp("Native Rust from a new start", rows, { ...anew, tolerance: 1e-3, goal: 3 }),
    speedUp("Native Rust from a new start", rows, { ...anew, tolerance: 1e-6, goal: 5 }),
    allocations(),
    proofs(),
    ...iterations("ring", ""),
    ...iterations("limits", " with limits"),
  ];
}

export function printGoals(goals) {
  printTable(
    `Goals (ratios are for ${GOAL_SIZES.join(" / ")} bones)`,
    ["What", "Goal", "Measured", "Verdict"],
    goals.map((row) => [...row.slice(0, -1), row.at(-1) ? "met" : "**not met**"]),
  );
}
