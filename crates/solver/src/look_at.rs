//! Spreading a turn over several joints.
