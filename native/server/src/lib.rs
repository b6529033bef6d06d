//! The authoritative side of block groups.
