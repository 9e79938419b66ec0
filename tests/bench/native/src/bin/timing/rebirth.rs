//! `rebirth-ik`, by the quickest of its three solvers that can express the problem.

use crate::race::{Answer, Entry};
use ik_bench::Arm;
use rebirth_ik::{Config, Constraint, Effector, Fabrik, NodeId, Skeleton, Vec3};
use rebirth_ik::{solve_chain, two_bone};

pub fn enter(arm: &Arm) -> Box<dyn Entry> {
    match &arm.limits {
        None => Box::new(Free::new(arm)),
        Some(limits) => Box::new(Limited::new(arm, limits)),
    }
}

fn point([x, y]: [f64; 2]) -> Vec3 {
    Vec3::new(x as f32, y as f32, 0.0)
}

/// Each bone of the start pose, as a vector.
fn bones(arm: &Arm) -> impl Iterator<Item = Vec3> {
    arm.lengths.iter().zip(&arm.start).scan(0.0_f64, |heading, (length, angle)| {
        *heading += angle;
        Some(point([length * heading.cos(), length * heading.sin()]))
    })
}

/// A little tighter than asked, so that single precision's rounding does not fail a good answer.
fn tolerance(arm: &Arm) -> f32 {
    arm.tolerance as f32 - f32::EPSILON * arm.lengths.iter().sum::<f64>() as f32
}

fn answer(joints: impl Iterator<Item = Vec3>) -> Answer {
    Answer::Joints(joints.map(|joint| [joint.x.into(), joint.y.into()]).collect())
}

struct Free {
    lengths: Vec<f32>,
    start: Vec<Vec3>,
    tolerance: f32,
    max_iterations: u32,
    chains: Vec<(Vec3, Vec<Vec3>)>,
}

impl Free {
    fn new(arm: &Arm) -> Self {
        let mut start = vec![Vec3::ZERO];
        for (index, bone) in bones(arm).enumerate() {
            start.push(start[index] + bone);
        }
        Self {
            lengths: arm.lengths.iter().map(|&length| length as f32).collect(),
            tolerance: tolerance(arm),
            max_iterations: arm.max_iterations,
            chains: arm.targets.iter().map(|&target| (point(target), start.clone())).collect(),
            start,
        }
    }
}

impl Entry for Free {
    fn reset(&mut self) {
        for (_, joints) in &mut self.chains {
            joints.copy_from_slice(&self.start);
        }
    }

    fn run(&mut self) {
        for (target, joints) in &mut self.chains {
            if let [root, elbow, end] = &mut joints[..] {
                (*elbow, *end) = two_bone(*root, *elbow, *end, *target, None);
            } else {
                solve_chain(joints, &self.lengths, *target, self.max_iterations, self.tolerance);
            }
        }
    }

    fn answers(&self) -> Vec<Answer> {
        self.chains.iter().map(|(_, joints)| answer(joints.iter().copied())).collect()
    }
}

struct Limited {
    solver: Fabrik,
    joints: Vec<NodeId>,
    starts: Vec<Skeleton>,
    skeletons: Vec<Skeleton>,
}

impl Limited {
    fn new(arm: &Arm, limits: &[[f64; 2]]) -> Self {
        let mut skeleton = Skeleton::new();
        // A hinge is measured from the bone before it, so the root gets a fixed one along +x.
        let anchor = skeleton.add_root(point([-1.0, 0.0]));
        let mut joints = vec![skeleton.add_child(anchor, Vec3::X)];
        for (index, (bone, &[min, max])) in bones(arm).zip(limits).enumerate() {
            let hinge = Constraint::Hinge { axis: Vec3::Z, min: min as f32, max: max as f32 };
            skeleton.set_constraint(joints[index], hinge);
            joints.push(skeleton.add_child(joints[index], bone));
        }
        let aim = |&target| {
            let mut aimed = skeleton.clone();
            let effector = Effector::new(point(target)).with_chain_length(limits.len() as u16);
            aimed.set_effector(joints[limits.len()], effector);
            aimed
        };
        let starts: Vec<Skeleton> = arm.targets.iter().map(aim).collect();
        let config = Config {
            max_iterations: arm.max_iterations,
            tolerance: tolerance(arm),
            constraints: true,
            ..Config::default()
        };
        Self { solver: Fabrik::new(&starts[0], config), joints, starts, skeletons: Vec::new() }
    }
}

impl Entry for Limited {
    fn reset(&mut self) {
        self.skeletons.clone_from(&self.starts);
    }

    fn run(&mut self) {
        for skeleton in &mut self.skeletons {
            self.solver.solve(skeleton);
        }
    }

    fn answers(&self) -> Vec<Answer> {
        let read = |skeleton: &Skeleton| {
            answer(self.joints.iter().map(|&joint| skeleton.global_position(joint)))
        };
        self.skeletons.iter().map(read).collect()
    }
}
