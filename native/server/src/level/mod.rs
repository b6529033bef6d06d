//! What all the features of a level's groups work on.

pub(crate) mod identity;
pub(crate) mod outbox;
pub(crate) mod players;
