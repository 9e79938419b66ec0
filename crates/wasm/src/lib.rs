//! The boundary between Rust and JavaScript.
