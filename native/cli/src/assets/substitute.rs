//! Models for blocks that the packs give none.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec3;
use zarith_core::Direction;
use zarith_core::block::{GridBox, Shape};
use zarith_formats::BlockState;

use super::model::{Element, Face, Model, Side, Slot};
use super::pack::ResourceId;
use super::part::{self, Part};
use super::texture::{PLACEHOLDER, Textures};
use super::vanilla;

/// Two opposite corners in sixteenths, of a block that faces north.
type Corners = [[u8; 3]; 2];

pub(super) fn placeholder() -> Model {
    model(&[GridBox::UNIT], ResourceId::new(PLACEHOLDER))
}

/// For a block with a special renderer: wool if it is dyed cloth, else what its particles show.
pub(super) fn texture(state: &BlockState, parts: &[Rc<Part>], textures: &Textures) -> ResourceId {
    let name = vanilla::name(state);
    let dye =
        ["_bed", "_wall_banner", "_banner"].into_iter().find_map(|end| name.strip_suffix(end));
    let wool = dye.map(|dye| ResourceId::new(&format!("block/{dye}_wool")));
    let particles = parts.iter().filter_map(|part| part.particle.clone());
    let mut candidates = wool.into_iter().chain(particles);
    candidates.find(|id| textures.has(id)).unwrap_or_else(|| ResourceId::new(PLACEHOLDER))
}

/// Roughly what a special renderer draws.
pub(super) fn boxes(state: &BlockState, collision: Option<&Shape>, texture: ResourceId) -> Model {
    // Of a hanging sign, only the bracket collides.
    match collision {
        Some(shape) if !shape.is_empty() && !state.name.ends_with("_sign") => {
            model(&shape.0, texture)
        }
        _ => {
            let boxes = rough_shape(vanilla::name(state)).iter();
            model(&boxes.map(|&corners| turned(corners, state)).collect::<Vec<_>>(), texture)
        }
    }
}

fn rough_shape(name: &str) -> &'static [Corners] {
    const BY_ENDING: [(&str, &[Corners]); 13] = [
        ("hanging_sign", &[[[1, 0, 7], [15, 10, 9]], [[7, 10, 7], [9, 16, 9]]]),
        ("wall_sign", &[[[0, 4, 14], [16, 12, 16]]]),
        ("sign", &[[[7, 0, 7], [9, 8, 9]], [[0, 8, 7], [16, 16, 9]]]),
        ("wall_banner", &[[[1, 0, 14], [15, 14, 16]]]),
        ("banner", &[[[7, 0, 7], [9, 4, 9]], [[1, 4, 7], [15, 30, 9]]]),
        ("bed", &[[[0, 0, 0], [16, 9, 16]]]),
        ("wall_head", &[[[4, 4, 8], [12, 12, 16]]]),
        ("wall_skull", &[[[4, 4, 8], [12, 12, 16]]]),
        ("head", &[[[4, 0, 4], [12, 8, 12]]]),
        ("skull", &[[[4, 0, 4], [12, 8, 12]]]),
        ("conduit", &[[[5, 5, 5], [11, 11, 11]]]),
        ("end_portal", &[[[0, 6, 0], [16, 12, 16]]]),
        ("shulker_box", &[[[0, 0, 0], [16, 16, 16]]]),
    ];
    let known = BY_ENDING.into_iter().find(|(ending, _)| name.ends_with(ending));
    known.map_or(&[[[1, 0, 1], [15, 14, 15]]], |(_, boxes)| boxes)
}

/// Turned to the state's facing, or to the quarter nearest its rotation.
fn turned(corners: Corners, state: &BlockState) -> GridBox {
    let compass = ["north", "east", "south", "west"];
    let facing = compass.iter().position(|&side| vanilla::property(state, "facing") == side);
    let turns = facing.unwrap_or((usize::from(vanilla::number(state, "rotation")) + 2) / 4);
    part::bounds(&corners.map(|corner| {
        let start = Vec3::from(corner.map(f32::from)) / 16.0;
        (0..turns).fold(start, |at, _| Vec3::new(1.0 - at.z, at.y, at.x))
    }))
}

fn model(boxes: &[GridBox], sprite: ResourceId) -> Model {
    let element = |bounds: &GridBox| {
        let face = |side: Direction| {
            let on_boundary = match side.is_positive() {
                true => bounds.max[side.axis()] == 1.0,
                false => bounds.min[side.axis()] == 0.0,
            };
            let cullface = on_boundary.then(|| Side(side).name().to_owned());
            (Side(side), Face { texture: "#all".into(), cullface, ..Face::default() })
        };
        Element {
            from: (bounds.min * 16.0).into(),
            to: (bounds.max * 16.0).into(),
            rotation: None,
            shade: None,
            light_emission: 0,
            faces: Direction::ALL.map(face).into(),
        }
    };
    Model {
        textures: BTreeMap::from([(
            "all".into(),
            Slot::Material { sprite, force_translucent: false },
        )]),
        elements: Some(boxes.iter().map(element).collect()),
        ..Model::default()
    }
}
