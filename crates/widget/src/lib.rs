//! What every element's model has in common.
