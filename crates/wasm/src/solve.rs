//! The library's `solve`.
//!
//! Passing objects through serde costs many times what solving does. So JavaScript writes the
//! problem straight into this module's memory as numbers, and reads the answer from there.

use crate::{pack, unpack};
use glam::DVec2;
use ik_solver::{InvalidInput, Problem, Solver};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

struct Desk {
    input: Vec<f64>,
    output: Vec<f64>,
    problem: Problem,
    solver: Solver,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::new(Desk {
        input: vec![0.0; unpack::MOST_NUMBERS],
        output: Vec::new(),
        problem: Problem::new([], DVec2::ZERO),
        solver: Solver::new(),
    });
}

/// Where JavaScript writes a problem. It never moves.
#[wasm_bindgen(js_name = inputAddress)]
pub fn input_address() -> *mut f64 {
    DESK.with_borrow_mut(|desk| desk.input.as_mut_ptr())
}

/// Solves the problem at `input_address`, and returns where the answer is until the next call.
#[wasm_bindgen]
pub fn solve() -> Result<*const f64, JsValue> {
    DESK.with_borrow_mut(|Desk { input, output, problem, solver }| {
        unpack::problem(input, problem);
        pack::solution(solver.solve(problem).map_err(thrown)?, problem.trace, output);
        Ok(output.as_ptr())
    })
}

/// An `Error` whose `field` names the key at fault.
fn thrown(invalid: InvalidInput) -> JsValue {
    let error = js_sys::Error::new(&invalid.to_string());
    // Setting a property on a new Error cannot fail.
    let _ = js_sys::Reflect::set(&error, &"field".into(), &invalid.field.name().into());
    error.into()
}
