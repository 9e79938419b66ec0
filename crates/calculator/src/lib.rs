//! The calculator's model: typed text to a problem, and its solution to a report and charts.

mod answer;
mod bone_count;
mod calculator;
mod digits;
mod elbow;
mod fields;
mod iterations;
mod picture;
mod presets;
mod question;
mod report;
mod verdict;

pub use calculator::Calculator;
