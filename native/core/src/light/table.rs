//! Tells the vertex shader where in the atlas the light around one group is.

use glam::{DAffine3, DMat3, DVec3, IVec3, Mat4, Vec3};

use super::atlas::{LEASE_TICKS, NoRoom};
use super::{LightAtlas, LightCache, Sample};
use crate::Pose;
use crate::block::GridBox;
use crate::grid::positions;

/// The shader reads light up to this far outside a block's cell.
const REACH: f32 = 1.5;
/// The pages serve until some part of the group has moved this far.
const SLACK: f64 = 1.0;
/// Sections in the box around a group: 640 blocks along each axis, or more along one.
const MAX_ENTRIES: i64 = 1 << 16;
/// The host is asked for the sections of this many pages at a time.
const PAGES_PER_REQUEST: usize = 16;
/// What stands in for a page that has not been loaded yet.
const OPEN_SKY: Sample = Sample::of_cell(0, 15, false);

#[derive(Debug, Default)]
pub(crate) struct PageTable {
    /// The mesh's revision, its box, and the pose for which the pages were chosen.
    anchor: Option<(u64, GridBox, Pose)>,
    first: IVec3,
    span: IVec3,
    /// Each page that is read, with a bit for each of its layers that is.
    wanted: Vec<(IVec3, u32)>,
    /// The atlas's revision and tick when all of those were last found current.
    settled: Option<(u64, u64)>,
    /// For each section of the box, by x, then z, then y: a byte each for its tile's column and row.
    pub(crate) entries: Vec<u32>,
    /// Whether the host has yet to hear of a change in `entries`.
    pub(crate) has_changed: bool,
    /// Whether no page is lacking, though some may be out of date.
    pub(crate) is_whole: bool,
    /// Whether no layer that is read is rough.
    pub(crate) is_smooth: bool,
}

impl PageTable {
    /// Chooses the pages for `bricks` at `pose`, unless the last choice still serves.
    pub(crate) fn follow<I: Iterator<Item = GridBox>>(
        &mut self,
        pose: &Pose,
        revision: u64,
        bricks: impl Fn() -> I,
    ) -> Result<(), NoRoom> {
        let serves = |(known, bounds, anchor): (u64, GridBox, Pose)| {
            let moved = |at: &Vec3| pose.to_world(at.as_dvec3()) - anchor.to_world(at.as_dvec3());
            known == revision && bounds.corners().iter().all(|at| moved(at).length() <= SLACK)
        };
        if self.anchor.is_some_and(serves) {
            return Ok(());
        }
        let rotation = DMat3::from_quat(pose.rotation);
        // The lowest and highest cell that a sample may start from.
        let cells = |bounds: GridBox| {
            let centre = pose.origin - 0.5 + rotation * bounds.centre().as_dvec3();
            let extent =
                rotation.abs() * ((bounds.max - bounds.min) / 2.0 + REACH).as_dvec3() + SLACK;
            ((centre - extent).floor().as_ivec3(), (centre + extent).floor().as_ivec3())
        };
        let bounds = bricks().reduce(GridBox::union).unwrap_or(GridBox::UNIT);
        let (min, max) = cells(bounds);
        let (first, span): (IVec3, IVec3) = (min >> 4, (max >> 4) - (min >> 4) + 1);
        if span.as_i64vec3().element_product() > MAX_ENTRIES {
            return Err(NoRoom);
        }
        self.has_changed |= span != self.span;
        (self.first, self.span) = (first, span);
        let mut layers = vec![0u32; span.element_product() as usize];
        for (low, high) in bricks().map(cells) {
            // Rounding may put a brick a hair outside the whole.
            let (low, high) = (low.clamp(min, max), high.clamp(min, max));
            positions(low >> 4, high >> 4).for_each(|page| {
                let (from, to) = ((low.y - page.y * 16).max(0), (high.y - page.y * 16).min(15));
                layers[self.index(page)] |= (4 << to) - (1 << from);
            });
        }
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.clear();
        positions(first, first + span - 1).for_each(|page| {
            wanted.extend(Some((page, layers[self.index(page)])).filter(|&(_, read)| read != 0));
        });
        self.entries.resize(layers.len(), 0);
        (self.wanted, self.anchor, self.settled) = (wanted, Some((revision, bounds, *pose)), None);
        Ok(())
    }

    /// Loads pages, those nearest the `eye` first, while it `may_load` one more. The sections that
    /// it lacks for the next few are added to `missing`.
    pub(crate) fn load(
        &mut self,
        (atlas, cache): (&mut LightAtlas, &mut LightCache),
        eye: DVec3,
        mut may_load: impl FnMut() -> bool,
        missing: &mut Vec<IVec3>,
    ) -> Result<(), NoRoom> {
        let holds =
            |(revision, tick)| revision == atlas.revision && atlas.ticks < tick + LEASE_TICKS;
        if self.settled.is_some_and(holds) {
            return Ok(());
        }
        let wanted = self.wanted.iter().map(|&(page, _)| page);
        let mut due =
            Vec::from_iter(wanted.filter(|&page| atlas.lease(page).is_none_or(|it| it.is_stale)));
        due.sort_by_cached_key(|page| eye.distance_squared(page.as_dvec3() * 16.0 + 8.0) as u64);
        let (mut loaded, mut lacking) = (0, 0);
        for &page in &due {
            if lacking == PAGES_PER_REQUEST || !may_load() {
                break;
            }
            *if atlas.load(page, cache, missing)? { &mut loaded } else { &mut lacking } += 1;
        }
        self.list(atlas)?;
        self.settled = (loaded == due.len()).then_some((atlas.revision, atlas.ticks));
        Ok(())
    }

    /// Takes the grid to cells from the table's corner, with whole numbers at their middles.
    pub(crate) fn matrix(&self, pose: &Pose) -> Mat4 {
        let origin = pose.origin - 0.5 - self.first.as_dvec3() * 16.0;
        DAffine3::from_rotation_translation(pose.rotation, origin).as_affine3a().into()
    }

    /// What a step along x, y and z adds to an index.
    pub(crate) fn strides(&self) -> IVec3 {
        IVec3::new(1, self.span.x * self.span.z, self.span.x)
    }

    fn index(&self, page: IVec3) -> usize {
        (page - self.first).dot(self.strides()) as usize
    }

    fn list(&mut self, atlas: &mut LightAtlas) -> Result<(), NoRoom> {
        (self.is_whole, self.is_smooth) = (true, true);
        let open_sky = atlas.uniform_tile(OPEN_SKY)?;
        for &(page, layers) in &self.wanted {
            let held = atlas.lease(page);
            self.is_whole &= held.is_some();
            self.is_smooth &= held.is_none_or(|held| held.rough_layers & layers == 0);
            let place = LightAtlas::place(held.map_or(open_sky, |held| held.tile));
            let (index, entry) = (self.index(page), place.x | place.y << 8);
            self.has_changed |= std::mem::replace(&mut self.entries[index], entry) != entry;
        }
        Ok(())
    }
}
