//! Foot placement.
