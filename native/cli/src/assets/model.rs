//! Model files, and what they inherit from their parents.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use glam::{Affine3A, Mat3, Vec3};
use serde::Deserialize;
use zarith_core::Direction;

use super::Found;
use super::blockstate::QuarterTurns;
use super::pack::{Packs, ResourceId};

/// A model file. After [`Model::load`] it also holds all that it inherits.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Model {
    pub(super) parent: Option<ResourceId>,
    pub(super) ambientocclusion: Option<bool>,
    pub(super) textures: BTreeMap<String, Slot>,
    pub(super) elements: Option<Vec<Element>>,
}

/// The value of a texture variable.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a texture is neither a name nor an object with a `sprite`")]
pub(super) enum Slot {
    /// A texture's name, or `#` and another variable.
    Text(String),
    Material {
        sprite: ResourceId,
        #[serde(default)]
        force_translucent: bool,
    },
}

/// A box, in sixteenths of a block.
#[derive(Deserialize)]
pub(super) struct Element {
    pub(super) from: [f32; 3],
    pub(super) to: [f32; 3],
    pub(super) rotation: Option<Rotation>,
    pub(super) shade: Option<bool>,
    #[serde(default)]
    pub(super) light_emission: u8,
    #[serde(default)]
    pub(super) faces: BTreeMap<Side, Face>,
}

#[derive(Default, Deserialize)]
pub(super) struct Face {
    pub(super) texture: String,
    pub(super) uv: Option<[f32; 4]>,
    /// The game ignores a name that is no side, and packs have such names.
    pub(super) cullface: Option<String>,
    #[serde(default)]
    pub(super) rotation: QuarterTurns,
    pub(super) tintindex: Option<i32>,
}

/// Either an `angle` about one `axis`, or angles about `x`, `y` and `z` in turn.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Rotation {
    origin: Option<[f32; 3]>,
    axis: Option<Axis>,
    angle: f32,
    x: f32,
    y: f32,
    z: f32,
    rescale: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Axis {
    X,
    Y,
    Z,
}

/// A [`Direction`] as files spell it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Side(pub(super) Direction);

const SIDE_NAMES: [&str; 6] = ["down", "up", "north", "south", "west", "east"];

impl Model {
    pub(super) fn load(packs: &Packs, id: &ResourceId) -> Result<Found<Self>> {
        let mut model = Self { parent: Some(id.clone()), ..Self::default() };
        let mut lineage = Vec::new();
        // The game makes the `builtin/` models in code, and none has a block's elements.
        while let Some(id) = model.parent.take().filter(|id| !id.name.starts_with("builtin/")) {
            let path = id.path("models", "json");
            ensure!(!lineage.contains(&path), "{path} is among its own parents");
            let Some(mut file) = packs.json::<Self>(&path)? else {
                return Ok(Err(format!("the assets have no {path}")));
            };
            let in_reach = file.elements.iter().flatten().all(Element::is_in_reach);
            ensure!(in_reach, "{path} has an element that reaches outside -16 to 32");
            file.textures.append(&mut model.textures);
            model = Self {
                ambientocclusion: model.ambientocclusion.or(file.ambientocclusion),
                elements: model.elements.or(file.elements),
                ..file
            };
            lineage.push(path);
        }
        Ok(Ok(model))
    }

    /// The texture that a variable leads to, and whether it is forced to be translucent.
    pub(super) fn material(&self, variable: &str) -> Option<(ResourceId, bool)> {
        let mut variable = variable.strip_prefix('#').unwrap_or(variable);
        // More steps than variables would be a circle.
        for _ in 0..self.textures.len() {
            match self.textures.get(variable)? {
                Slot::Text(text) => match text.strip_prefix('#') {
                    Some(next) => variable = next,
                    None => return Some((ResourceId::new(text), false)),
                },
                Slot::Material { sprite, force_translucent } => {
                    return Some((sprite.clone(), *force_translucent));
                }
            }
        }
        None
    }
}

impl Element {
    fn is_in_reach(&self) -> bool {
        self.from.iter().chain(&self.to).all(|at| (-16.0..=32.0).contains(at))
    }
}

impl Rotation {
    /// In block units.
    pub(super) fn transform(&self) -> Affine3A {
        let degrees = match self.axis {
            Some(axis) => Vec3::AXES[axis as usize] * self.angle,
            None => Vec3::new(self.x, self.y, self.z),
        };
        let [x, y, z] = degrees.to_array().map(f32::to_radians);
        let mut turn =
            Mat3::from_rotation_z(z) * Mat3::from_rotation_y(y) * Mat3::from_rotation_x(x);
        if self.rescale {
            // Each axis grows until its longest shadow is as long as the axis was.
            let stretch = |axis: Vec3| axis / axis.abs().max_element();
            turn =
                Mat3::from_cols(stretch(turn.x_axis), stretch(turn.y_axis), stretch(turn.z_axis));
        }
        let origin = Vec3::from(self.origin.unwrap_or([8.0; 3])) / 16.0;
        Affine3A::from_mat3_translation(turn, origin - turn * origin)
    }
}

impl Side {
    pub(super) fn named(name: &str) -> Option<Self> {
        let index = SIDE_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Direction::from_index(index).map(Self)
    }

    pub(super) fn name(self) -> &'static str {
        SIDE_NAMES[self.0.index()]
    }
}

impl TryFrom<String> for Side {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("`{name}` is not a side of a block"))
    }
}
