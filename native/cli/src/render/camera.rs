//! Chooses where to look from.

use anyhow::{Context, Result};
use glam::dcamera::rh::proj::directx::perspective_infinite_reverse;
use glam::{DMat4, DQuat, DVec2, DVec3, Mat4, Vec3, Vec3Swizzles};
use zarith_core::Pose;

use super::scene::{Frame, Mesh};
use crate::values::{position, within};

/// How a picture is taken.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Viewpoint {
    /// Width and height in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = size)]
    pub size: [u32; 2],
    /// Degrees around the subject: 0 looks from the south (+z), 90 from the east (+x)
    #[arg(long, default_value_t = 28.0, allow_negative_numbers = true, value_parser = within(-360.0_f64, 360.0))]
    pub yaw: f64,
    /// Degrees above the horizon, from -90 to 90
    #[arg(long, default_value_t = 18.0, allow_negative_numbers = true, value_parser = within(-90.0_f64, 90.0))]
    pub pitch: f64,
    /// Magnification; at 1 the subject just fits
    #[arg(long, default_value_t = 1.0, value_parser = within(0.01_f64, 1000.0))]
    pub zoom: f64,
    /// The point in the centre of the picture, in blocks from the build's lowest corner
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = position)]
    pub look_at: Option<DVec3>,
    /// Look from this point, measured as for --look-at, with the game's field of view
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = position, conflicts_with = "look_at")]
    pub eye: Option<DVec3>,
    /// Frames a second, when there are several
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=100))]
    pub fps: u16,
}

const MAX_SIDE: u32 = 4096;
/// The tangent of half the vertical field of view, about 30° in all.
const LENS: f64 = 0.27;
/// The same for the game's 70°.
const EYE_LENS: f64 = 0.7;
/// The share of the picture that the subject spans.
const FILL: f64 = 0.92;
const NEAR: f64 = 0.05;

pub(super) struct Camera {
    pub(super) eye: DVec3,
    /// From world directions to clip space, where depth falls from 1 to 0 with distance.
    projection: DMat4,
}

impl Camera {
    /// The nearest camera that holds every vertex of every frame, scenery aside.
    pub(super) fn framing(frames: &[Frame], view: &Viewpoint) -> Result<Self> {
        let drawn = || frames.iter().flatten().filter(|mesh| mesh.quads() > 0);
        let all_scenery = drawn().all(|mesh| mesh.scenery);
        let subject: Vec<&Mesh> = drawn().filter(|mesh| all_scenery || !mesh.scenery).collect();
        let first = subject.first().context("there is nothing to draw: no block has a face")?.pose;
        let anchor = view.look_at.map_or(first.origin, |point| first.to_world(point));

        let turn = DQuat::from_rotation_y(view.yaw.to_radians())
            * DQuat::from_rotation_x(-view.pitch.to_radians());
        let aspect = f64::from(view.size[0]) / f64::from(view.size[1]);
        let from = |eye, lens: f64| Self {
            eye,
            projection: perspective_infinite_reverse(2.0 * (lens / view.zoom).atan(), aspect, NEAR)
                * DMat4::from_quat(turn.inverse()),
        };
        if let Some(eye) = view.eye {
            return Ok(from(first.to_world(eye), EYE_LENS));
        }
        let slope = DVec2::new(aspect, 1.0) * LENS * FILL;
        // Push the four side planes of the view outward until each touches the subject.
        let (mut upper, mut lower, mut front) = (DVec2::MIN, DVec2::MIN, f64::MIN);
        for mesh in subject {
            let to_view = DMat4::from_quat(turn.inverse()) * relative(&mesh.pose, anchor);
            for vertex in mesh.vertices() {
                let point = to_view.transform_point3(Vec3::from(vertex.position).as_dvec3());
                let (across, spread) = (point.xy(), slope * point.z);
                upper = upper.max(spread + across);
                lower = lower.max(spread - across);
                front = front.max(point.z);
            }
        }
        let back = ((upper + lower) / (2.0 * slope)).max_element().max(front + 2.0 * NEAR);

        let aside = if view.look_at.is_some() { DVec2::ZERO } else { (upper - lower) / 2.0 };
        Ok(from(anchor + turn * aside.extend(back), LENS))
    }

    /// From a grid to clip space. The eye is subtracted in `f64`, so far places lose no precision.
    pub(super) fn clip_from(&self, pose: &Pose) -> Mat4 {
        (self.projection * relative(pose, self.eye)).as_mat4()
    }
}

fn relative(pose: &Pose, to: DVec3) -> DMat4 {
    DMat4::from_rotation_translation(pose.rotation, pose.origin - to)
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| format!("expected WIDTHxHEIGHT, each from 1 to {MAX_SIDE}"))
}
