//! The judge of every solver: forward kinematics that shares no code with the crate.
#![allow(dead_code)]

use fastrand::Rng;
use ik_solver::{DVec2, Problem, Solution, Status};
use std::f64::consts::{PI, TAU};

pub fn joints(problem: &Problem, angles: &[f64]) -> Vec<DVec2> {
    let (mut x, mut y, mut heading) = (problem.root.x, problem.root.y, 0.0_f64);
    let mut joints = vec![DVec2::new(x, y)];
    for (length, angle) in problem.lengths.iter().zip(angles) {
        heading += angle;
        x += length * heading.cos();
        y += length * heading.sin();
        joints.push(DVec2::new(x, y));
    }
    joints
}

pub fn tip(problem: &Problem, angles: &[f64]) -> DVec2 {
    joints(problem, angles)[angles.len()]
}

pub fn miss(problem: &Problem, angles: &[f64]) -> f64 {
    tip(problem, angles).distance(problem.target)
}

/// The inner and outer radius of what free joints reach.
pub fn ring(lengths: &[f64]) -> (f64, f64) {
    let total: f64 = lengths.iter().sum();
    let longest = lengths.iter().copied().fold(0.0, f64::max);
    ((2.0 * longest - total).max(0.0), total)
}

pub fn angle_gap(a: f64, b: f64) -> f64 {
    ((a - b + PI).rem_euclid(TAU) - PI).abs()
}

pub fn total_bend(angles: &[f64]) -> f64 {
    angles[1..].iter().map(|angle| angle.abs()).sum()
}

/// Solves, and checks all that a solution says about its own pose.
pub fn solve(problem: &Problem) -> Solution {
    let solution = ik_solver::solve(problem).unwrap();
    let noise = 1e-12 * (ring(&problem.lengths).1 + problem.root.length());
    let context = || format!("{problem:?}\n{solution:?}");

    assert_eq!(solution.angles.len(), problem.lengths.len());
    assert!(solution.angles.iter().all(|&angle| -PI < angle && angle <= PI), "{}", context());
    let expected = joints(problem, &solution.angles);
    assert_eq!(solution.joints.len(), expected.len());
    for (joint, expected) in solution.joints.iter().zip(&expected) {
        assert!(joint.distance(*expected) <= noise, "{}", context());
    }
    let error = miss(problem, &solution.angles);
    assert_eq!(Some(&solution.position), solution.joints.last());
    assert!((solution.error - error).abs() <= noise, "{}", context());
    assert_eq!(solution.status == Status::Converged, error <= problem.tolerance, "{}", context());
    assert!(solution.iterations <= problem.max_iterations, "{}", context());
    for pose in solution.solutions().iter().flat_map(|poses| poses.iter()) {
        assert!(miss(problem, pose) <= problem.tolerance + noise, "{}", context());
    }
    solution
}

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

pub fn direction(rng: &mut Rng) -> DVec2 {
    DVec2::from_angle(between(rng, -PI, PI))
}

/// Lengths from 1 to `ratio`, even on a log scale.
pub fn lengths(rng: &mut Rng, bones: usize, ratio: f64) -> Vec<f64> {
    (0..bones).map(|_| ratio.powf(rng.f64())).collect()
}

/// A point even over the ring's area.
pub fn in_ring(rng: &mut Rng, lengths: &[f64]) -> DVec2 {
    let (inner, outer) = ring(lengths);
    direction(rng) * between(rng, inner * inner, outer * outer).sqrt()
}

pub fn any_pose(rng: &mut Rng, bones: usize) -> Vec<f64> {
    (0..bones).map(|_| between(rng, -PI, PI)).collect()
}
