//! Typed text to a problem, and its solution to a report and a chart.
