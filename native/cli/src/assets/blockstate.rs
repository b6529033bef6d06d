//! Blockstate files, which choose and turn the models of each state.

use std::collections::{BTreeMap, BTreeSet};

use glam::Mat3;
use serde::Deserialize;
use serde_json::Value;
use zarith_formats::BlockState;

use super::pack::ResourceId;

/// One blockstate file.
#[derive(Deserialize)]
#[serde(from = "DefinitionFile")]
pub(super) struct Definition {
    file: DefinitionFile,
    /// The values that the file names, by property.
    named_values: BTreeMap<String, BTreeSet<String>>,
}

#[derive(Deserialize)]
struct DefinitionFile {
    #[serde(default)]
    variants: BTreeMap<Selector, FirstChoice>,
    multipart: Option<Vec<Case>>,
}

#[derive(Deserialize)]
struct Case {
    when: Option<Condition>,
    apply: FirstChoice,
}

/// The key of a variant: `facing=east,half=top`, or nothing for every state.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub(super) struct Selector(Vec<(String, String)>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Is { property: String, value: String, negated: bool },
}

/// Of weighted models the game picks one by position; the tool always takes the first.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct FirstChoice(ModelChoice);

/// A model, and how it is turned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub(super) struct ModelChoice {
    pub(super) model: ResourceId,
    #[serde(default)]
    x: QuarterTurns,
    #[serde(default)]
    y: QuarterTurns,
    #[serde(default)]
    z: QuarterTurns,
    #[serde(default)]
    pub(super) uvlock: bool,
}

/// An angle that files give in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "f32")]
pub(super) struct QuarterTurns(pub(super) usize);

/// Values that the game's default states tend to have, the likeliest first.
const USUAL_VALUES: [&str; 13] = [
    "false",
    "none",
    "straight",
    "bottom",
    "lower",
    "left",
    "y",
    "north",
    "north_south",
    "wall",
    "foot",
    "0",
    "1",
];

impl Definition {
    pub(super) fn path(block: &str) -> String {
        ResourceId::new(block).path("blockstates", "json")
    }

    /// The models of `state`, unless the file leaves it to the packs below.
    pub(super) fn select(&self, state: &BlockState) -> Option<Vec<&ModelChoice>> {
        let DefinitionFile { variants, multipart } = &self.file;
        if let Some((_, choice)) = variants.iter().find(|(selector, _)| selector.matches(state)) {
            return Some(vec![&choice.0]);
        }
        let applies = |case: &&Case| case.when.as_ref().is_none_or(|when| when.holds(state));
        Some(multipart.as_ref()?.iter().filter(applies).map(|case| &case.apply.0).collect())
    }

    /// Gives a likely value to each property that the file asks about and `state` lacks.
    pub(super) fn guess_missing(&self, state: &mut BlockState) {
        for (property, values) in &self.named_values {
            let is_side = matches!(property.as_str(), "north" | "south" | "west" | "east");
            let guess = || match USUAL_VALUES.into_iter().find(|&usual| values.contains(usual)) {
                Some(usual) => usual,
                // Multipart files name only the values that add a part.
                None if self.file.multipart.is_some() && values.contains("true") => "false",
                None if self.file.multipart.is_some() && is_side => "none",
                None => values.first().map_or("", String::as_str),
            };
            state.properties.entry(property.clone()).or_insert_with(|| guess().to_owned());
        }
    }
}

impl From<DefinitionFile> for Definition {
    fn from(file: DefinitionFile) -> Self {
        let mut named_values = BTreeMap::<_, BTreeSet<_>>::new();
        let mut note = |property: &String, value: &String| {
            named_values.entry(property.clone()).or_default().insert(value.clone());
        };
        for (property, value) in file.variants.keys().flat_map(|selector| &selector.0) {
            note(property, value);
        }
        let mut open: Vec<_> =
            file.multipart.iter().flatten().flat_map(|case| &case.when).collect();
        while let Some(condition) = open.pop() {
            match condition {
                Condition::All(terms) | Condition::Any(terms) => open.extend(terms),
                Condition::Is { property, value, .. } => note(property, value),
            }
        }
        Self { file, named_values }
    }
}

impl Selector {
    pub(super) fn matches(&self, state: &BlockState) -> bool {
        self.0.iter().all(|(property, value)| state.properties.get(property) == Some(value))
    }
}

impl From<String> for Selector {
    fn from(text: String) -> Self {
        let pairs = text.split(',').filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(property, value)| (property.trim().into(), value.trim().into())).collect())
    }
}

impl Condition {
    fn holds(&self, state: &BlockState) -> bool {
        match self {
            Self::All(terms) => terms.iter().all(|term| term.holds(state)),
            Self::Any(terms) => terms.iter().any(|term| term.holds(state)),
            Self::Is { property, value, negated } => {
                (state.properties.get(property) == Some(value)) != *negated
            }
        }
    }

    /// `a|b|!c`.
    fn one_of(property: &str, values: &str) -> Self {
        let term = |value: &str| Self::Is {
            property: property.to_owned(),
            value: value.trim_start_matches('!').to_owned(),
            negated: value.starts_with('!'),
        };
        Self::Any(values.split('|').map(term).collect())
    }
}

impl TryFrom<Value> for Condition {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let Value::Object(entries) = value else {
            return Err("a condition is not an object".into());
        };
        let each =
            |terms: Vec<Value>| terms.into_iter().map(Self::try_from).collect::<Result<_, _>>();
        let terms = entries.into_iter().map(|(key, value)| match (key.as_str(), value) {
            ("AND", Value::Array(terms)) => each(terms).map(Self::All),
            ("OR", Value::Array(terms)) => each(terms).map(Self::Any),
            (_, Value::String(values)) => Ok(Self::one_of(&key, &values)),
            (_, plain @ (Value::Bool(_) | Value::Number(_))) => {
                Ok(Self::one_of(&key, &plain.to_string()))
            }
            _ => Err(format!("the condition on `{key}` is not a value")),
        });
        terms.collect::<Result<_, _>>().map(Self::All)
    }
}

impl TryFrom<Value> for FirstChoice {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let first = match &value {
            Value::Array(choices) => choices.first().ok_or("a list of models is empty")?,
            single => single,
        };
        ModelChoice::deserialize(first).map(Self).map_err(|error| error.to_string())
    }
}

impl ModelChoice {
    /// About the middle of the block: x, then y, then z, each clockwise seen from its positive end.
    pub(super) fn rotation(&self) -> Mat3 {
        let angle = |turns: QuarterTurns| turns.0 as f32 * -std::f32::consts::FRAC_PI_2;
        let rotation = Mat3::from_rotation_z(angle(self.z))
            * Mat3::from_rotation_y(angle(self.y))
            * Mat3::from_rotation_x(angle(self.x));
        // Rounded, so that faces stay exactly on the cell's boundary.
        Mat3::from_cols_array(&rotation.to_cols_array().map(f32::round))
    }
}

impl TryFrom<f32> for QuarterTurns {
    type Error = String;

    fn try_from(degrees: f32) -> Result<Self, String> {
        if degrees % 90.0 != 0.0 {
            return Err(format!("a rotation of {degrees} degrees is not a multiple of 90"));
        }
        Ok(Self((degrees / 90.0).rem_euclid(4.0) as usize))
    }
}
