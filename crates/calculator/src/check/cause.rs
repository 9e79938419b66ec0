//! Why an answer is not right.

/// A number is the index of the joint at fault.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Rounded,
    RadiansForDegrees,
    DegreesForRadians,
    AbsoluteAngles,
    /// `None` is every joint.
    FlippedSign(Option<usize>),
    /// `None` is every joint after the first.
    InteriorAngle(Option<usize>),
    WrongQuadrant(usize),
    LimitBroken,
    WrongOrientation,
}

impl Cause {
    /// A name for programs, which does not change with the wording.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rounded => "rounded",
            Self::RadiansForDegrees => "radians-for-degrees",
            Self::DegreesForRadians => "degrees-for-radians",
            Self::AbsoluteAngles => "absolute-angles",
            Self::FlippedSign(_) => "flipped-sign",
            Self::InteriorAngle(_) => "interior-angle",
            Self::WrongQuadrant(_) => "wrong-quadrant",
            Self::LimitBroken => "limit-broken",
            Self::WrongOrientation => "wrong-orientation",
        }
    }
}
