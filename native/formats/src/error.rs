//! Why a file or a block state was refused.

/// Why a structure could not be read or written. Each message is one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// There are no bytes at all.
    #[error("the file is empty")]
    Empty,
    /// The bytes end too early.
    #[error("the file is cut short: it ends inside its {0}")]
    Cut(&'static str),
    /// The bytes break the rules of their format.
    #[error("the file is corrupt: {0}")]
    Corrupt(String),
    /// The file is of another kind, named here.
    #[error("this is {0}; Zarith reads Sponge .schem, .litematic and structure .nbt files")]
    Unsupported(String),
    /// One of the [`limits`](crate::limits) is passed.
    #[error("too many {what}: the limit is {limit}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
    },
    /// A block state's text is malformed.
    #[error("bad block state {text:?}: {reason}")]
    BadState {
        /// The start of the text.
        text: String,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// A structure given for writing breaks its own rules.
    #[error("the structure cannot be written: {0}")]
    Unwritable(String),
}

impl FormatError {
    pub(crate) fn bad_state(text: &str, reason: &'static str) -> Self {
        Self::BadState { text: excerpt(text), reason }
    }
}

/// As much of a file's own text as a message repeats.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(160).collect()
}
