//! Numbers, lists and links as people type and read them.
