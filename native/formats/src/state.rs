//! Block states and their text form.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::{FormatError, limits};

/// A block's name and properties, as written: nothing is upgraded or checked against the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockState {
    /// The name with its namespace, such as `minecraft:oak_stairs`.
    pub name: String,
    /// Values by property name.
    pub properties: BTreeMap<String, String>,
}

impl BlockState {
    /// Whether this is one of the game's three kinds of air.
    pub fn is_air(&self) -> bool {
        matches!(self.name.strip_prefix("minecraft:"), Some("air" | "cave_air" | "void_air"))
    }

    /// Adds the default namespace, and refuses parts that would not survive the text form.
    pub(crate) fn from_parts(
        name: &str,
        properties: BTreeMap<String, String>,
    ) -> Result<Self, FormatError> {
        limits::check("properties of a block state", properties.len(), limits::PROPERTIES)?;
        let (namespace, path) = name.split_once(':').unwrap_or(("minecraft", name));
        if !is_word(namespace) || !is_word(path) || path.contains(':') {
            return Err(FormatError::bad_state(
                name,
                "the name is not `block` or `namespace:block`",
            ));
        }
        if !properties.iter().all(|(key, value)| is_word(key) && is_word(value)) {
            return Err(FormatError::bad_state(name, NOT_A_PROPERTY));
        }
        Ok(Self { name: format!("{namespace}:{path}"), properties })
    }
}

impl FromStr for BlockState {
    type Err = FormatError;

    /// Parses `oak_stairs[facing=north]`.
    fn from_str(text: &str) -> Result<Self, FormatError> {
        let bad = |reason| FormatError::bad_state(text, reason);
        let (name, rest) = text.trim().split_once('[').unwrap_or((text, "]"));
        let list = rest.strip_suffix(']').ok_or_else(|| bad("it does not end with `]`"))?;
        let mut properties = BTreeMap::new();
        for property in list.trim().split_terminator(',') {
            let (key, value) = property.split_once('=').ok_or_else(|| bad(NOT_A_PROPERTY))?;
            if properties.insert(key.trim().to_owned(), value.trim().to_owned()).is_some() {
                return Err(bad("a property is given twice"));
            }
        }
        Self::from_parts(name.trim(), properties)
    }
}

impl fmt::Display for BlockState {
    /// Writes the namespace always, and properties in order of name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.properties.is_empty() {
            return f.pad(&self.name);
        }
        let list: Vec<_> = self.properties.iter().map(|(k, v)| format!("{k}={v}")).collect();
        f.pad(&format!("{}[{}]", self.name, list.join(",")))
    }
}

const NOT_A_PROPERTY: &str = "a property is not `name=value`";

fn is_word(text: &str) -> bool {
    let breaks_word = |c: char| c.is_whitespace() || c.is_control() || "[],=".contains(c);
    !text.is_empty() && !text.contains(breaks_word)
}
