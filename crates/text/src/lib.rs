//! Numbers, lists and links as people type and read them.

mod link;
mod write;

pub use link::{decode_link, encode_link};
pub use write::{fixed, grouped, shortest, significant, trimmed};

/// The most characters a field may hold.
pub const MAX_TEXT: usize = 2_000;
