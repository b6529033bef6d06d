use fastnbt::{Value, nbt};
use zarith_formats::{Attached, Tick, read_whole, write_sponge_with};

use crate::files::{self, encode, ints, with};

fn attached(root: &Value) -> Attached {
    read_whole(&encode(root)).unwrap().1
}

fn pig(key: &str, [x, y, z]: [f64; 3]) -> Value {
    Value::List(vec![with(nbt!({ "Pos": [x, y, z], "Age": 3 }), key, nbt!("minecraft:pig"))])
}

#[test]
fn each_format_counts_an_entity_from_its_own_corner() {
    let in_world = with(files::sponge_v2(), "Offset", ints(&[100, 64, -20]));
    let roots = [
        with(in_world.clone(), "Entities", pig("Id", [100.5, 65.0, -18.25])),
        with(in_world, "Entities", pig("Id", [0.5, 1.0, 1.75])),
        with(files::sponge_v3(), "Schematic/Entities", pig("Id", [0.5, 1.0, 1.75])),
        // The region runs backward from its corner along x and z.
        with(files::litematic_v6(), "Regions/a/Entities", pig("id", [-0.5, 1.0, -0.25])),
        with(
            files::vanilla(),
            "entities",
            nbt!([{ "pos": [0.5, 1.0, 1.75], "nbt": { "id": "minecraft:pig", "Age": 3 } }]),
        ),
    ];
    for root in roots {
        let (structure, Attached { entities, .. }) = read_whole(&encode(&root)).unwrap();
        assert_eq!(entities[0].position, [0.5, 1.0, 1.75]);
        let written = write_sponge_with(&structure, &entities).unwrap();
        assert_eq!(read_whole(&written).unwrap().1.entities, entities);
        let mut data: Value = fastnbt::from_bytes(&entities[0].nbt).unwrap();
        assert_eq!(*files::at(&mut data, "id"), nbt!("minecraft:pig"));
        assert_eq!(*files::at(&mut data, "Age"), nbt!(3));
    }
}

#[test]
fn a_malformed_entity_is_counted_and_the_build_is_read() {
    for entities in [nbt!([7]), pig("Name", [0.0; 3]), pig("Id", [f64::NAN, 0.0, 0.0])] {
        let found = attached(&with(files::sponge_v2(), "Entities", entities));
        assert_eq!(found, Attached { unread_entities: 1, ..Attached::default() });
    }
}

#[test]
fn litematica_has_scheduled_ticks() {
    let ticks = nbt!([{ "x": 1, "y": 0, "z": 2, "Time": 7, "Priority": -1, "SubTick": 90_i64 }]);
    let found = attached(&with(files::litematic_v6(), "Regions/a/PendingBlockTicks", ticks));
    let tick = Tick { position: [1, 0, 2], is_fluid: false, delay: 7, priority: -1, order: 90 };
    assert_eq!(found.ticks, [tick]);
}
