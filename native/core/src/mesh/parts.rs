//! The quads of all models, laid out so that putting them on a block is a short copy.

use super::brick::{Face, Quad};

/// So many are copied at a time, wanted or not, since how many a part has cannot be predicted.
const STRIDE: usize = 4;

/// Quads that are drawn or hidden together, and the faces that light them. It fills one cache line,
/// and the few that are longer go on in the [`Tails`].
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct Part {
    quads: [Quad; STRIDE],
    faces: [Face; STRIDE],
    quad_count: u32,
    face_count: u16,
    tail: Option<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Tails(Vec<Part>);

/// The parts that have been put on the blocks of one brick.
#[derive(Debug)]
pub(super) struct Heap {
    quads: Vec<Quad>,
    /// It is so long that no index needs checking; only the start is ever touched.
    faces: Box<[Face; (1 << 16) + STRIDE]>,
    quad_count: u32,
    face_count: u16,
}

impl Part {
    pub(super) fn new(quads: &[Quad], faces: &[Face], tails: &mut Tails) -> Self {
        fn stride<T: Copy + Default>(items: &[T], first: usize) -> ([T; STRIDE], usize) {
            let some = std::array::from_fn(|i| items.get(first + i).copied().unwrap_or_default());
            (some, items.len().saturating_sub(first).min(STRIDE))
        }
        let mut rest = None;
        for first in (0..quads.len().max(faces.len())).step_by(STRIDE).rev() {
            let tail = rest.map(|rest| {
                tails.0.push(rest);
                tails.0.len() as u32 - 1
            });
            let ((quads, quad_count), (faces, count)) =
                (stride(quads, first), stride(faces, first));
            let (quad_count, face_count) = (quad_count as u32, count as u16);
            rest = Some(Self { quads, faces, quad_count, face_count, tail });
        }
        rest.unwrap_or_default()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.face_count == 0
    }
}

impl Default for Heap {
    fn default() -> Self {
        Self { quads: Vec::new(), faces: bytemuck::zeroed_box(), quad_count: 0, face_count: 0 }
    }
}

impl Heap {
    pub(super) fn clear(&mut self) {
        (self.quad_count, self.face_count) = (0, 0);
    }

    pub(super) fn quads(&self) -> &[Quad] {
        &self.quads[..self.quad_count as usize]
    }

    pub(super) fn faces(&self) -> &[Face] {
        &self.faces[..self.face_count.into()]
    }

    /// Puts on each of `places` the part that `part_at` gives.
    #[inline(always)]
    pub(super) fn put<'a>(
        &mut self,
        tails: &'a Tails,
        places: impl Iterator<Item = usize>,
        part_at: impl Fn(usize) -> &'a Part,
    ) {
        let (mut quad_count, mut face_count) = (self.quad_count, self.face_count);
        let (mut quads, faces) = (&mut self.quads[..], &mut *self.faces);
        for place in places {
            let (mut part, first_face) = (part_at(place), face_count);
            loop {
                let at = quad_count as usize;
                let Some(out) = quads.get_mut(at..at + STRIDE) else {
                    quads = grow(&mut self.quads);
                    continue;
                };
                let Part { quads: mut new_quads, faces: mut new_faces, .. } = *part;
                new_quads.iter_mut().for_each(|quad| *quad = quad.at(place, first_face));
                new_faces.iter_mut().for_each(|face| *face = face.at(place));
                out.copy_from_slice(&new_quads);
                faces[face_count.into()..][..STRIDE].copy_from_slice(&new_faces);
                quad_count += part.quad_count;
                face_count += part.face_count;
                let Some(tail) = part.tail else { break };
                part = &tails.0[tail as usize];
            }
        }
        (self.quad_count, self.face_count) = (quad_count, face_count);
    }
}

#[cold]
#[inline(never)]
fn grow(quads: &mut Vec<Quad>) -> &mut [Quad] {
    quads.resize(2 * quads.len() + 1024, Quad::default());
    quads
}
