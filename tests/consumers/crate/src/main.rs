use ik_solver::{DVec2, InvalidInput, Problem, Status, solve};

fn main() -> Result<(), InvalidInput> {
    let solution = solve(&Problem::new([4.0, 3.0], DVec2::new(6.0, 2.0)))?;
    let status = if solution.status == Status::Converged { "converged" } else { "missed" };
    println!(r#"{{ "status": "{status}", "angles": {:?} }}"#, solution.angles);
    Ok(())
}
