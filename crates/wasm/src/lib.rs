//! The boundary between Rust and JavaScript. It converts, and decides nothing.

mod pack;
#[cfg(not(feature = "widgets"))]
mod solve;
#[cfg(not(feature = "widgets"))]
mod unpack;
#[cfg(feature = "widgets")]
mod widget;
