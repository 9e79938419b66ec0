//! Planar inverse kinematics with an exact verdict on reachability.
