//! Saves, structure files and assembling.

use std::collections::HashMap;

use zarith_core::block::GridBox;
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::{GroupId, PlayerId, Pose, StateId};
use zarith_server::sea::{self, Region, Site};
use zarith_server::{
    Attached, FoundBlock, Import, KeptEntity, MeshReport, Save, Server, ServerError,
};

use crate::failure::{Failure, Result};
use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// The states of a group's blocks and wheels.
        fn states(server: &Server, group: GroupId) -> Vec<StateId> {
            let blocks = server.grid(group).into_iter().flat_map(|grid| grid.states());
            blocks.chain(server.vehicle(group).map(|vehicle| vehicle.wheel_state)).collect()
        }

        /// `anchor` is where the group's entity is, and `names` has each of its states as text.
        fn save(
            server: &Server,
            group: GroupId,
            data_version: i32,
            anchor: DVec3,
            names: Vec<(u32, String)>,
        ) -> Vec<u8> {
            let names = names.iter().map(|(state, name)| (StateId(*state), name.as_str()));
            server.save_bytes(group, data_version, anchor, &names.collect())?
        }

        /// Checks a save, and gives what the game must translate before loading it.
        fn inspect(_: &Server, save: &[u8], game_data_version: i32) -> Inspection {
            let save = Save::decode(save)?;
            let old_data = save.data().filter(|_| save.data_version < game_data_version);
            Inspection {
                data_version: save.data_version,
                pose: save.pose,
                anchor: save.anchor,
                bounds: save.bounds(),
                palette: save.palette().to_vec(),
                old_data: old_data.map(|(_, data)| data.to_vec()).collect(),
            }
        }

        /// Adds a saved group. `palette` and `data` answer to those of its inspection, entry by entry.
        fn load(
            server: &mut Server,
            group: GroupId,
            save: &[u8],
            pose: Pose,
            stand_in: StateId,
            palette: Vec<Resolved>,
            data: Vec<Vec<u8>>,
        ) {
            let save = translated(Save::decode(save)?, pose, &palette, data)?;
            let states: HashMap<_, _> = palette.iter().map(|it| (&*it.name, it.state)).collect();
            server.load(group, save, stand_in, |name| states[name])?;
        }

        /// Makes a save of a Sponge, Litematica or structure block file.
        fn import_structure(_: &Server, file: &[u8]) -> Imported {
            let Import { save, attached, listed_entities, sea_blocks } = Import::read(file)?;
            Imported { save: save.encode(), attached, listed_entities, sea_blocks }
        }

        /// Mirrors a save east for west, but for its states, and then turns it clockwise about its entity.
        fn reorient(_: &Server, save: &[u8], mirrors: bool, quarter_turns: u8) -> Vec<u8> {
            let mut save = Save::decode(save)?;
            if mirrors {
                save.mirror()?;
            }
            save.turn(quarter_turns)?;
            save.encode()
        }

        /// Makes a Sponge version 3 file of a save, and of entities that are up to date.
        fn export_sponge(_: &Server, save: &[u8], entities: Vec<KeptEntity>) -> Vec<u8> {
            Save::decode(save)?.to_sponge_with(entities)?
        }

        /// Where a group's blocks go when it is set upright and snapped to the world's grid.
        fn landing(server: &Server, group: GroupId) -> Landing {
            let landing = server.landing(group).ok_or(ServerError::NoSuchGroup(group))?;
            let blocks = server.blocks_in(group, IVec3::MIN, IVec3::MAX)?.into_iter();
            let blocks =
                blocks.map(|block| Landed { world: landing.to_world(block.position), block });
            Landing { quarter_turns: landing.quarter_turns, blocks: blocks.collect() }
        }

        /// The cells that change when all but the sea leaves a box. `sites` has a `Site` for each cell,
        /// with x running fastest, then z. The rim is only read.
        fn depart(_: &Server, size: IVec3, sites: &[u8]) -> Vec<Departure> {
            let cells = region(size, sites)?.depart().into_iter().enumerate();
            let changed = cells.filter_map(|(cell, it)| {
                Some(Departure { cell, taken: it.taken, dried: it.dried, left: it.left? })
            });
            changed.collect()
        }

        /// The cells of such a box whose water changes when blocks arrive in some.
        fn arrive(_: &Server, size: IVec3, sites: &[u8], arriving: Vec<usize>) -> Vec<Arrival> {
            let outside = || Failure::bad_call("an arriving block is outside the region");
            let cells = region(size, sites)?.arrive(arriving).ok_or_else(outside)?.into_iter();
            let changed = cells.enumerate().filter(|cell| cell.1 != sea::Arrival::Unchanged);
            changed
                .map(|(cell, it)| Arrival { cell, drained: it == sea::Arrival::Drained })
                .collect()
        }
    }

    mod blank_on_panic {
        /// What a player's client last said of a group with the flag `REPORTS_MESH`.
        fn mesh_report(server: &Server, player: PlayerId) -> Option<MeshReport> {
            server.mesh_report(player)
        }
    }
);

record!(
    /// `old_data` is the block entity data of a save that is older than the game, and empty otherwise.
    #[crosses(reply)]
    struct Inspection {
        data_version: i32,
        pose: Pose,
        anchor: DVec3,
        bounds: GridBox,
        palette: Vec<String>,
        old_data: Vec<Vec<u8>>,
    }

    /// A file's blocks as a save, and the rest. Some of the entities that it lists may have been unreadable.
    #[crosses(reply)]
    struct Imported {
        save: Vec<u8>,
        attached: Attached,
        listed_entities: usize,
        sea_blocks: usize,
    }

    /// A palette entry as the running game spells it, and its state if the game has the block.
    #[crosses(request)]
    struct Resolved {
        name: String,
        state: Option<StateId>,
    }

    /// The turns are clockwise as seen from above. The states are not turned yet.
    #[crosses(reply)]
    struct Landing {
        quarter_turns: u8,
        blocks: Vec<Landed>,
    }

    /// A block, and where in the world it goes.
    #[crosses(reply)]
    struct Landed {
        world: IVec3,
        block: FoundBlock,
    }

    /// Whether the cell's block is taken, whether it leaves its water behind, and what the world holds afterwards.
    #[crosses(reply)]
    struct Departure {
        cell: usize,
        taken: bool,
        dried: bool,
        left: Site,
    }

    /// The cell is inside the hull and is drained, or else the arriving block stands in the sea.
    #[crosses(reply)]
    struct Arrival {
        cell: usize,
        drained: bool,
    }
);

mirror!(
    /// How much of a group has arrived at a client, and the size of its mesh.
    #[crosses(reply)]
    struct MeshReport {
        group: GroupId,
        blocks: u32,
        quads: u32,
    }
);

fn translated(
    mut save: Save,
    pose: Pose,
    palette: &[Resolved],
    data: Vec<Vec<u8>>,
) -> Result<Save> {
    if palette.len() != save.palette().len() || ![0, save.data().len()].contains(&data.len()) {
        return Err(Failure::bad_call("the palette or the data is not as long as the save's"));
    }
    save.pose = pose;
    save.palette_mut().iter_mut().zip(palette).for_each(|(old, new)| old.clone_from(&new.name));
    save.data_mut().zip(data).for_each(|(old, new)| *old = new);
    Ok(save)
}

fn region(size: IVec3, sites: &[u8]) -> Result<Region> {
    let are_sites = sites.iter().max().is_none_or(|&most| usize::from(most) < Site::ALL.len());
    let sites = are_sites.then(|| sites.iter().map(|&site| Site::ALL[usize::from(site)]).collect());
    let region = sites.and_then(|sites| Region::new(size.as_uvec3(), sites));
    region.ok_or_else(|| Failure::bad_call("the region needs one site for each of its cells"))
}
