//! The parts of the `zarith` tool.
