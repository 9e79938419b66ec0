//! The calculator's model: typed text to a problem, and its solution to a report and charts.

mod answer;
mod bone_count;
mod calculator;
mod check;
mod digits;
mod elbow;
mod exercise;
mod export;
mod fields;
mod iterations;
mod many;
mod picture;
mod presets;
mod question;
mod remedy;
mod report;
mod servo;
mod solutions;
mod spare;
mod verdict;
mod working;

pub use calculator::Calculator;
