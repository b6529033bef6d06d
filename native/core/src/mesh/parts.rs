//! The quads of all models, laid out so that putting them on a block is a short copy.

use super::brick::{Face, Quad};

/// So many are copied at a time, wanted or not, since how many a part has cannot be predicted.
const STRIDE: usize = 4;

/// Quads that are drawn or hidden together, and the faces that light them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    first_quad: u32,
    first_face: u32,
    quads: u16,
    faces: u16,
}

/// What the parts hold. Both lists end in a [`STRIDE`] of padding.
#[derive(Debug, Default)]
pub(super) struct Parts {
    quads: Vec<Quad>,
    faces: Vec<Face>,
}

/// The parts that have been put on the blocks of one brick.
#[derive(Debug, Default)]
pub(super) struct Heap {
    quads: Vec<Quad>,
    faces: Vec<Face>,
    quad_count: usize,
    face_count: usize,
}

impl Part {
    pub(super) fn is_empty(&self) -> bool {
        self.faces == 0
    }
}

impl Parts {
    pub(super) fn add(&mut self, quads: &[Quad], faces: &[Face]) -> Part {
        fn append<T: Copy + Default>(list: &mut Vec<T>, items: &[T]) -> u32 {
            let first = list.len().saturating_sub(STRIDE);
            list.truncate(first);
            list.extend(items.iter().copied().chain([T::default(); STRIDE]));
            first as u32
        }
        Part {
            first_quad: append(&mut self.quads, quads),
            first_face: append(&mut self.faces, faces),
            quads: quads.len() as u16,
            faces: faces.len() as u16,
        }
    }
}

impl Heap {
    pub(super) fn clear(&mut self) {
        (self.quad_count, self.face_count) = (0, 0);
    }

    pub(super) fn quads(&self) -> &[Quad] {
        &self.quads[..self.quad_count]
    }

    pub(super) fn faces(&self) -> &[Face] {
        &self.faces[..self.face_count]
    }

    /// Puts on each of `places` the part that `part_at` gives.
    #[inline(always)]
    pub(super) fn put(
        &mut self,
        all: &Parts,
        places: impl Iterator<Item = usize>,
        part_at: impl Fn(usize) -> Part,
    ) {
        let (mut quads, mut faces) = (self.quad_count, self.face_count);
        for place in places {
            let part = part_at(place);
            let from = (&all.quads[..], part.first_quad, part.quads);
            let first_face = faces;
            quads = copy(from, (&mut self.quads, quads), |quad| quad.at(place, first_face));
            let from = (&all.faces[..], part.first_face, part.faces);
            faces = copy(from, (&mut self.faces, faces), |face| face.at(place));
        }
        (self.quad_count, self.face_count) = (quads, faces);
    }
}

/// Returns where the copies end. What follows them in `out` is overwritten too.
#[inline(always)]
fn copy<T: Copy + Default>(
    (items, first, count): (&[T], u32, u16),
    (out, at): (&mut Vec<T>, usize),
    place: impl Fn(T) -> T,
) -> usize {
    let mut done = 0;
    loop {
        let from = first as usize + done;
        let mut some = [T::default(); STRIDE];
        for (copy, &item) in some.iter_mut().zip(&items[from..from + STRIDE]) {
            *copy = place(item);
        }
        match out.get_mut(at + done..at + done + STRIDE) {
            Some(out) => out.copy_from_slice(&some),
            None => {
                grow(out);
                continue;
            }
        }
        done += STRIDE;
        if done >= usize::from(count) {
            return at + usize::from(count);
        }
    }
}

#[cold]
#[inline(never)]
fn grow<T: Copy + Default>(list: &mut Vec<T>) {
    list.resize(2 * list.len() + 1024, T::default());
}
