//! A server's simulation: terrain, splits, explosions and dragging.

use zarith_core::glam::{DVec3, IVec3, Vec3Swizzles};
use zarith_core::{GroupId, PlayerId, StateId};
use zarith_server::{Aim, Collapse, Explosion, GroupCost, PhysicsStats, PlayerView, Server};

use crate::failure::Failure;
use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// Makes groups of the pieces, largest first, under these unused ids.
        fn commit_split(server: &mut Server, group: GroupId, pieces: Vec<GroupId>) {
            server.commit_split(group, &pieces)?;
        }
    }

    mod blank_on_panic {
        /// Groups keep their velocity, and driven ones still move.
        fn set_paused(server: &mut Server, paused: bool) {
            server.set_paused(paused);
        }

        /// Lets groups break under their weight, with the host's consent, and trunks topple.
        fn set_collapsing(server: &mut Server, is_on: bool) {
            server.set_collapsing(is_on);
        }

        /// Answers the event `Overloaded`.
        fn settle_collapse(server: &mut Server, group: GroupId, is_allowed: bool) {
            server.settle_collapse(group, is_allowed);
        }

        /// Sets the work that a tick may do, where a small group in free fall costs 0.25.
        fn set_budget(server: &mut Server, budget: u32) {
            server.set_awake_budget(budget);
        }

        /// Sets the m/s that no simulated group exceeds: 1 to 80.
        fn set_speed_limit(server: &mut Server, speed: f64) {
            server.set_speed_limit(speed)?;
        }

        /// At most `count` of the groups that are awake, the costliest first.
        fn costliest(server: &Server, count: u32) -> Vec<GroupCost> {
            server.costliest(count as usize)
        }

        /// Wakes a group that came to rest by itself, so that it falls if its support has gone.
        fn check_support(server: &mut Server, group: GroupId) {
            server.check_support(group);
        }

        /// Says that a box holds a group that is not loaded, or takes that back. Groups that touch it wait.
        fn set_absent(server: &mut Server, min: DVec3, max: DVec3, is_absent: bool) {
            server.set_absent(min, max, is_absent);
        }

        /// Stops a simulated group until it is let go, also across saves.
        fn set_frozen(server: &mut Server, group: GroupId, frozen: bool) {
            server.set_frozen(group, frozen)?;
        }

        /// Whether a group has been stopped so.
        fn is_frozen(server: &Server, group: GroupId) -> bool {
            server.is_frozen(group)
        }

        /// Gives blocks, by name, other densities than the usual. Each call replaces the last.
        fn set_densities(server: &mut Server, densities: Vec<(String, f64)>) {
            server.set_densities(densities)?;
        }

        /// Figures about the simulation.
        fn stats(server: &Server) -> PhysicsStats {
            server.physics_stats()
        }

        /// The sections of terrain that moving groups lack.
        fn terrain_needs(server: &mut Server) -> Vec<IVec3> {
            server.terrain_needs()
        }

        /// Hands over sections of terrain.
        fn supply_terrain(server: &mut Server, sections: Vec<Section>) {
            if sections.iter().any(|section| !section.indices.len().is_multiple_of(2)) {
                return Err(Failure::bad_call("a section's indices end in half of one"));
            }
            for Section { position, palette, indices } in sections {
                let indices = indices.as_chunks().0.iter().copied().map(u16::from_le_bytes);
                if palette.is_empty() {
                    server.terrain_unloaded(position);
                } else {
                    server.supply_terrain(position, &palette, &Vec::from_iter(indices))?;
                }
            }
        }

        /// Reports the chunks that were loaded or unloaded, as positions whose height does not count, and
        /// the blocks that have changed. Gives how many sections are still mirrored.
        fn change_terrain(
            server: &mut Server,
            chunks: Vec<IVec3>,
            blocks: Vec<(IVec3, StateId)>,
        ) -> usize {
            for chunk in chunks {
                server.unload_chunk(chunk.xz());
                server.load_chunk(chunk.xz());
            }
            blocks.into_iter().for_each(|(at, state)| server.set_terrain_block(at, state));
            server.physics_stats().sections
        }

        /// The next group that has come apart. Its parts stay attached unless it is committed before the tick.
        fn poll_split(server: &mut Server) -> Option<Split> {
            server
                .poll_split()
                .map(|split| Split { group: split.group, pieces: split.pieces.len() })
        }

        /// The sections of terrain that an explosion must know.
        fn explosion_needs(server: &mut Server, centre: DVec3, power: f64) -> Vec<IVec3> {
            server.explosion_needs(&Explosion::new(centre, power)?)
        }

        /// Has an explosion push groups on the coming tick, and gives the blocks that it would break.
        fn explode(server: &mut Server, centre: DVec3, power: f64, seed: u64) -> Vec<Blasted> {
            let blocks = server.explode(&Explosion::new(centre, power)?, seed).into_iter();
            let placed = blocks.filter_map(|block| {
                let position = server.grid(block.group)?.position(block.cell)?;
                Some(Blasted { group: block.group, position })
            });
            placed.collect()
        }

        /// Says that a group is there on purpose, even if it once broke off another.
        fn keep_debris(server: &mut Server, group: GroupId) {
            server.keep_debris(group);
        }

        /// Turning it off lets go of what the player holds.
        fn set_drag_mode(server: &mut Server, player: PlayerId, on: bool) {
            server.set_drag_mode(player, on);
        }

        /// Says where a player in drag mode is and looks.
        fn update_aim(
            server: &mut Server,
            player: PlayerId,
            eye: DVec3,
            reach: f64,
            look: DVec3,
            is_sneaking: bool,
        ) {
            server.update_player(player, PlayerView { eye, reach })?;
            server.update_aim(player, Aim { look, is_sneaking })?;
        }

        /// Gives false if the group is driven, held or out of reach.
        fn pick_up(server: &mut Server, player: PlayerId, group: GroupId) -> bool {
            server.pick_up(player, group)
        }
    }
);

record!(
    /// 16 x 16 x 16 cells of terrain. `indices` has a u16 for each, or is empty for a palette of one state.
    /// A section that is not loaded has no palette.
    #[crosses(request)]
    struct Section {
        position: IVec3,
        palette: Vec<StateId>,
        indices: Vec<u8>,
    }

    /// The group keeps its largest part, which is not among the pieces.
    #[crosses(reply)]
    struct Split {
        group: GroupId,
        pieces: usize,
    }

    /// A block, by its position in the grid.
    #[crosses(reply)]
    struct Blasted {
        group: GroupId,
        position: IVec3,
    }
);

mirror!(
    /// Blocks that would break off, by their cells of the world, and who has brought that about.
    /// A zero UUID is nobody. Stray cargo has come there in nobody's hands.
    #[crosses(reply)]
    struct Collapse {
        group: GroupId,
        places: Vec<IVec3>,
        states: Vec<StateId>,
        players: Vec<PlayerId>,
        actors: Vec<u128>,
        has_stray_cargo: bool,
    }

    /// `work` is that of a whole tick, in the budget's unit. `pace` is the share of full speed that it is given.
    #[crosses(reply)]
    struct GroupCost {
        group: GroupId,
        work: f64,
        pace: f64,
    }

    /// Groups that are `waiting` lack their terrain. `pace` is the share of the last tick that was simulated.
    #[crosses(reply)]
    struct PhysicsStats {
        awake: usize,
        waiting: usize,
        asleep: usize,
        sections: usize,
        pace: f64,
    }
);
