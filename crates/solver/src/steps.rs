//! CCD and FABRIK on their own: a whole run, or one iteration a joint at a time.

use crate::chain::Chain;
use crate::iterate::{self, Pass};
use crate::task::Task;
use crate::{InvalidInput, Problem, Solution, ccd, fabrik};
use glam::DVec2;

/// A solver that moves one joint at a time. It ignores a problem's `solver` and `orientation`.
///
/// ```
/// use ik_solver::{DVec2, Problem, Status, Textbook};
///
/// let problem = Problem::new([0.25; 6], DVec2::new(0.6, 0.8));
/// assert_eq!(Textbook::Fabrik.run(&problem)?.status, Status::Converged);
/// assert_eq!(Textbook::Ccd.steps(&problem)?.len(), 6);
/// # Ok::<(), ik_solver::InvalidInput>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Textbook {
    /// Cyclic coordinate descent.
    Ccd,
    /// Forward and backward reaching.
    Fabrik,
}

/// The chain just after one joint has moved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// What was done.
    pub kind: StepKind,
    /// To which of `joints`.
    pub joint: usize,
    /// From the root to the end effector. Midway through a FABRIK walk, the bone that comes next
    /// has the wrong length.
    pub joints: Vec<DVec2>,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// CCD turns a joint.
    Turn,
    /// FABRIK places a joint, on its way in from the target.
    WalkIn,
    /// FABRIK places a joint, on its way out from the root.
    WalkOut,
    /// FABRIK points the whole chain at a target that is too far.
    Stretch,
}

impl Textbook {
    /// Makes the same iterations as [`crate::solve`], but does not go on to ask whether a missed
    /// target can be reached, which with limits can cost far more than they do. So the status is
    /// never `Unreachable`, and no solutions are listed.
    pub fn run(self, problem: &Problem) -> Result<Solution, InvalidInput> {
        let (task, mut solution) = begin(problem)?;
        let pass = |chain: &mut Chain| match self {
            Self::Ccd => ccd::sweep(chain, task.target),
            Self::Fabrik => fabrik::pass(chain, task.target),
        };
        solution.status = iterate::run(&task, &mut solution, &mut Vec::new(), pass);
        Ok(solution)
    }

    /// One iteration from the problem's `start`, even if that is on the target already.
    /// The last step leaves the chain as the iteration does.
    pub fn steps(self, problem: &Problem) -> Result<Vec<Step>, InvalidInput> {
        let (task, mut solution) = begin(problem)?;
        let (bones, mut steps) = (task.bones(), Vec::new());
        // Each step is the iteration made afresh, and cut short at its joint.
        let mut record = |kind, joint| {
            solution.reset(&task);
            let chain = &mut solution.chain(&task);
            chain.place_joints();
            match kind {
                StepKind::Turn => {
                    ccd::sweep_in(chain, task.target, joint);
                    chain.place_joints();
                }
                StepKind::WalkIn => fabrik::walk_in(chain, task.target, joint),
                StepKind::WalkOut => {
                    fabrik::walk_in(chain, task.target, 0);
                    fabrik::walk_out(chain, task.root, joint);
                }
                StepKind::Stretch if fabrik::pass(chain, task.target) == Pass::Last => {}
                StepKind::Stretch => return false,
            }
            steps.push(Step { kind, joint, joints: solution.joints.clone() });
            true
        };
        if self == Self::Ccd {
            for joint in (0..bones).rev() {
                record(StepKind::Turn, joint);
            }
        } else if !record(StepKind::Stretch, bones) {
            for joint in (0..bones + 1).rev() {
                record(StepKind::WalkIn, joint);
            }
            for joint in 0..bones + 1 {
                record(StepKind::WalkOut, joint);
            }
        }
        Ok(steps)
    }
}

fn begin(problem: &Problem) -> Result<(Task<'_>, Solution), InvalidInput> {
    problem.validate()?;
    let task = Task { orientation: None, ..Task::new(problem) };
    let mut solution = Solution::default();
    solution.reset(&task);
    Ok((task, solution))
}
