//! What the fuzzer has found, one test for each kind.

use ik_solver::DVec2;
use ik_solver::feet::{Leg, Options, place};
use ik_targets::{Sheet, Units};
use ik_text::{AngleUnit, LengthUnit};

#[test]
fn a_cell_that_overflows_in_the_arms_unit_is_a_bad_row() {
    let sheet = Sheet::open(b"x (m),y (m)\n1e308,2").unwrap();
    let units = Units { length: Some(LengthUnit::Millimetres), angle: AngleUnit::Degrees };
    let row = sheet.next_row(&mut sheet.start(), units).unwrap();
    assert!(row.target.unwrap_err().0.contains("too large"));
}

#[test]
fn foot_placement_that_overflows_leaves_the_legs_as_animated() {
    let [hip, knee, ankle, heel, toe] =
        [(0.0, 2.0), (0.2, 1.0), (0.0, 0.2), (-0.1, 0.0), (0.3, 0.0)].map(DVec2::from);
    let leg = Leg { hip, knee, ankle, heel, toe };
    let placed = place([leg; 2], 0.0, &|x| Some(1.5 * x), &Options::for_leg(f64::MAX));
    assert_eq!(placed.feet.map(|foot| (foot.leg, foot.shift, foot.lift)), [(leg, 0.0, 0.0); 2]);
}
