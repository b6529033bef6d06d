//! What a client's graphics card keeps besides quads: light, templates, and the order of translucent quads.

use bytemuck::{bytes_of, cast_slice};
use zarith_core::GroupId;
use zarith_core::client::{Client, Sampling};
use zarith_core::glam::{DVec3, IVec3};

use super::drawing::within;
use crate::schema::{Raw, operations};

operations!(
    mod throws_on_panic {
        /// Loads the light around a packed group for up to `micros`. Gives pages for the atlas, each with its x and
        /// y; sections to supply before calling again; the sampling; the group's table if it is new, and its
        /// uniforms; the epoch and the number of the templates. After a panic, call `forget_pages`.
        fn light(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
            eye_x: f64,
            eye_y: f64,
            eye_z: f64,
            micros: i32,
            has_table: bool,
        ) -> Raw<Lit> {
            let (epoch, templates) = client.templates();
            let templates = (epoch, templates.len());
            within(DVec3::new(eye_x, eye_y, eye_z), micros, |budget| {
                let it = client.shader_inputs(group, partial_tick, has_table, budget);
                let pages = it.pages.iter().map(|(at, page)| (at.x, at.y, bytes_of(page).to_vec()));
                let own = (cast_slice(&it.table).to_vec(), bytes_of(&it.uniforms).to_vec());
                Raw((pages.collect(), it.missing, it.sampling, own, templates))
            })
        }

        /// The packed templates from number `first` on.
        fn templates(client: &mut Client, first: usize) -> Raw<Vec<u8>> {
            Raw(cast_slice(client.templates().1.get(first..).unwrap_or_default()).to_vec())
        }

        /// The next part of a new order of a group's translucent quads, if one is due: how many quads all of it
        /// has at most, how many come before this part, whether it is the last, and six u32 indices a quad.
        fn sort(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
            eye_x: f64,
            eye_y: f64,
            eye_z: f64,
            culls: bool,
            starts_over: bool,
        ) -> Raw<Option<Sorted>> {
            let view = (DVec3::new(eye_x, eye_y, eye_z), culls);
            let part = client.sort_translucent(group, partial_tick, view, starts_over);
            Raw(part.map(|it| (it.room, it.first, it.is_last, cast_slice(&it.indices).to_vec())))
        }
    }

    mod blank_on_panic {
        /// Says that the atlas is gone. Every page and table will come again.
        fn forget_pages(client: &mut Client) {
            client.forget_pages();
        }
    }
);

type Lit = (Vec<(u32, u32, Vec<u8>)>, Vec<IVec3>, Sampling, (Vec<u8>, Vec<u8>), (u64, usize));
type Sorted = (usize, usize, bool, Vec<u8>);
