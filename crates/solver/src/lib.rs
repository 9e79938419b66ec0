//! Inverse kinematics for planar arms, with a verdict that can be trusted.
//!
//! ```
//! use ik_solver::{DVec2, Problem, Status, solve};
//!
//! let solution = solve(&Problem::new([4.0, 3.0], DVec2::new(6.0, 2.0)))?;
//! assert_eq!(solution.status, Status::Converged);
//! assert!(solution.position.distance(DVec2::new(6.0, 2.0)) < 1e-12);
//! # Ok::<(), ik_solver::InvalidInput>(())
//! ```
//!
//! x points right and y up. Angles are in radians, counter-clockwise positive, each relative to
//! the bone before it; the first is measured from +x. No unit of length is assumed.
//!
//! A target out of reach is an answer ([`Status::Unreachable`]). Only invalid input is an error.
//!
//! # Compatibility
//!
//! Options, results and enums can gain fields and variants: start from a constructor such as
//! [`Problem::new`], and give each `match` a `_` arm.
//!
//! `glam` is part of the interface: points are its [`DVec2`] and [`DVec3`], re-exported here. A new
//! incompatible version of `glam` means one of this crate.

#![forbid(unsafe_code)]

mod angle;
mod arctangent;
mod auto;
mod bounded;
mod ccd;
mod chain;
mod closed_form;
mod direction;
mod exact;
mod fabrik;
mod family;
pub mod feet;
mod free;
mod hinges;
mod invalid;
mod iterate;
mod jacobian;
mod limit;
mod look_at;
mod poses;
mod problem;
mod ring;
mod solution;
mod solver;
mod steps;
mod task;
mod two_bone;
mod two_bone_3d;
mod validate;

pub use angle::wrap_angle;
pub use chain::forward_kinematics;
pub use exact::{Arc, MAX_EXACT_JOINTS, Region};
pub use family::Family;
pub use glam::{DVec2, DVec3};
pub use invalid::{Fault, Field, InvalidInput};
pub use limit::Limit;
pub use look_at::{Look, LookJoint, look_at};
pub use poses::Poses;
pub use problem::{Method, ORIENTATION_TOLERANCE, Problem};
pub use ring::Ring;
pub use solution::{Obstacle, Solution, Stall, Status, Trace};
pub use solver::{Solver, solve};
pub use steps::{Step, StepKind, Textbook};
pub use two_bone_3d::{Limb3d, two_bone_3d};
pub use validate::{MAX_ANGLE, MAX_BONES, MAX_ITERATIONS, MAX_SIZE, MAX_TRACE, MIN_LENGTH};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadMe;
