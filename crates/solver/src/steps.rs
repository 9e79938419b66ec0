//! One iteration of a textbook solver, a joint at a time.
