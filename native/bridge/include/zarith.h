/* Zarith's C interface. UNSTABLE: numbers and layouts may change in any release, so use the header
 * that came with the library. docs/dev/bridge.md explains the encoding of requests and replies. */

#ifndef ZARITH_H
#define ZARITH_H

/* Generated from native/bridge/src/ops. To refresh it: ./dev bindings */

#include <stddef.h>
#include <stdint.h>

// Gives a handle, for this thread only.
// Handle: any
// Request: ()
// Reply: u64
#define ZARITH_LIBRARY_NEW_SERVER 0x507086c2u

// Gives a handle, for this thread only.
// Handle: any
// Request: ()
// Reply: u64
#define ZARITH_LIBRARY_NEW_CLIENT 0x539c787cu

// Drops the handle's object.
// Handle: any
// Request: ()
// Reply: nothing
#define ZARITH_LIBRARY_CLOSE 0x3ca60308u

// The reply to the handle's last operation, again.
// Handle: any
// Request: ()
// Reply: that reply
#define ZARITH_LIBRARY_TAKE_REPLY 0x65a9d412u

// Names the library's version and protocol.
// Handle: any
// Request: ()
// Reply: text
#define ZARITH_LIBRARY_VERSION 0x835baa38u

// Equals the constant of that name in code that was generated from this library.
// Handle: any
// Request: ()
// Reply: u32
#define ZARITH_LIBRARY_DIGEST 0x87a9ec6eu

// How many servers and clients are open in this process.
// Handle: any
// Request: ()
// Reply: u32
#define ZARITH_LIBRARY_COUNT_HANDLES 0xefd1d4f3u

// How many bytes the library has allocated. A release build does not count, and gives 0.
// Handle: any
// Request: ()
// Reply: u64
#define ZARITH_LIBRARY_COUNT_BYTES 0xb42c4e26u

// Logs a line, to show that logging works.
// Handle: any
// Request: (line: text)
// Reply: nothing
#define ZARITH_LIBRARY_LOG 0x81e2dd37u

// Panics while holding the handle's object, to show that panics stay inside.
// Handle: any
// Request: ()
// Reply: nothing
#define ZARITH_LIBRARY_PANIC 0x0d4f903eu

// Makes the place of that name panic so many times, and gives how many panics the last trap
// had left. A release build has no such places.
// Handle: any
// Request: (place: text, times: u32)
// Reply: u32
#define ZARITH_LIBRARY_TRAP 0xa6c1287fu

// Says what states are, by their numbers.
// Handle: server
// Request: (facts: [(u32, facts (text, u16, 5 u8, 2 f32, [6 f32], [6 f32], [6 f32]))])
// Reply: nothing
#define ZARITH_SERVER_SUPPLY_FACTS 0x8edab436u

// Adds a group, which nobody tracks yet.
// Handle: server
// Request: (group: u32, blocks: [(3 i32, u32)], pose: (origin: 3 f64, rotation: 4 f64), flags: u8)
// Reply: nothing
#define ZARITH_SERVER_SPAWN 0xc68e1281u

// Drops the facts of all states.
// Handle: server
// Request: ()
// Reply: nothing
#define ZARITH_SERVER_FORGET_FACTS 0x7a49e03cu

// Gives whether there was such a group.
// Handle: server
// Request: (group: u32)
// Reply: bool
#define ZARITH_SERVER_DESPAWN 0xacf1ab75u

// Gives a group a UUID that the host stores itself. One that is taken changes nothing: the game drops
// such an entity.
// Handle: server
// Request: (group: u32, uuid: u128)
// Reply: nothing
#define ZARITH_SERVER_ADOPT_UUID 0x5ce295d1u

// The loaded group of a UUID.
// Handle: server
// Request: (uuid: u128)
// Reply: optional u32
#define ZARITH_SERVER_FIND_BY_UUID 0xab02795eu

// Nothing if there is no such group.
// Handle: server
// Request: (group: u32)
// Reply: optional (blocks: u32, flags: u8, bounds: optional (min: 3 f32, max: 3 f32))
#define ZARITH_SERVER_DESCRIBE 0x4c1a08efu

// Moves a group. Clients draw it gliding there.
// Handle: server
// Request: (group: u32, pose: (origin: 3 f64, rotation: 4 f64))
// Reply: nothing
#define ZARITH_SERVER_SET_POSE 0xca14453bu

// Moves a group so that it is not drawn on the way.
// Handle: server
// Request: (group: u32, pose: (origin: 3 f64, rotation: 4 f64))
// Reply: nothing
#define ZARITH_SERVER_TELEPORT 0x95086e2eu

// Sets whether entities collide with a group.
// Handle: server
// Request: (group: u32, solid: bool)
// Reply: nothing
#define ZARITH_SERVER_SET_SOLID 0xb681ae44u

// Keeps a group from moving by physics and from splitting, or lets it go.
// Handle: server
// Request: (group: u32, fixed: bool)
// Reply: nothing
#define ZARITH_SERVER_SET_FIXED 0x1c84784au

// Where a group is.
// Handle: server
// Request: (group: u32)
// Reply: optional (origin: 3 f64, rotation: 4 f64)
#define ZARITH_SERVER_POSE 0x50e5a8b3u

// Where a group was, so far of the way between the last two ticks.
// Handle: server
// Request: (group: u32, partial_tick: f64)
// Reply: optional (origin: 3 f64, rotation: 4 f64)
#define ZARITH_SERVER_RENDER_POSE 0xcbbe0675u

// The nearest block that a ray through the world meets.
// Handle: server
// Request: (origin: 3 f64, direction: 3 f64, reach: f64)
// Reply: optional (group: u32, position: 3 i32, side: u8, point: 3 f64)
#define ZARITH_SERVER_PICK 0x3d7a2a60u

// The first block that it meets in each group, the nearest first.
// Handle: server
// Request: (origin: 3 f64, direction: 3 f64, reach: f64)
// Reply: [(group: u32, position: 3 i32, side: u8, point: 3 f64)]
#define ZARITH_SERVER_PICK_EACH 0x951747e0u

// Forgets a player, with all that they were still to get.
// Handle: server
// Request: (player: u32)
// Reply: nothing
#define ZARITH_SERVER_REMOVE_PLAYER 0x85aca4deu

// Sends a player a group, and from now on what happens to it.
// Handle: server
// Request: (player: u32, group: u32)
// Reply: nothing
#define ZARITH_SERVER_START_TRACKING 0xc708e24au

// Sends a player no more about a group.
// Handle: server
// Request: (player: u32, group: u32)
// Reply: nothing
#define ZARITH_SERVER_STOP_TRACKING 0xb4edc63au

// The players who track a group.
// Handle: server
// Request: (group: u32)
// Reply: [u32]
#define ZARITH_SERVER_TRACKERS 0x49ca28e8u

// Acts on one payload from a player. Gives how often to poll for intents, or nothing if the payload
// was dropped unread, as part of a flood.
// Handle: server
// Request: (sender: (player: u32, eye: 3 f64, reach: f64, has_hands: bool), payload: [u8])
// Reply: optional u32
#define ZARITH_SERVER_RECEIVE 0xbd8464b1u

// The next thing a player may do. Commit or drop it before polling again.
// Handle: server
// Request: ()
// Reply: optional one of (0 Mine (player: u32, group: u32, cell: u32, state: u32, world_position: 3 f64, longest_break_ticks: u32), 1 Place (player: u32, group: u32, against: 3 i32, side: u8, point: 3 f32, off_hand: bool), 2 Use (player: u32, group: u32, position: 3 i32, side: u8, off_hand: bool), 3 PutOut (player: u32, group: u32, spot: 3 i32))
#define ZARITH_SERVER_POLL_INTENT 0xcd2062a2u

// Advances all groups by a tick.
// Handle: server
// Request: (game_time: i64)
// Reply: nothing
#define ZARITH_SERVER_TICK 0xf3ab450fu

// What the last tick has done. The groups in `also` are listed as moved in any case.
// Handle: server
// Request: (also: [u32])
// Reply: [one of (0 Detached (group: u32, entity: (place: 3 f64, holders: [3 i32], data_version: i32, is_mirrored: bool, data: [u8])), 1 Moved (group: u32, pose: (origin: 3 f64, rotation: 4 f64), bounds: optional (min: 3 f32, max: 3 f32)), 2 Arrow (event: one of (0 Moved (arrow: u32, group: u32, pose: (point: 3 f64, yaw: f32, pitch: f32)), 1 Freed (arrow: u32, motion: 3 f64), 2 Stranded (arrow: u32, motion: 3 f64))), 3 Decks (changes: (active: [(u32, (min: 3 f64, max: 3 f64))], gone: [u32], leaps: [(group: u32, from: (origin: 3 f64, rotation: 4 f64), to: (origin: 3 f64, rotation: 4 f64), reach: (min: 3 f64, max: 3 f64))])), 4 Aboard (player: u32), 5 StaleLooks (), 6 SignWritten (player: u32, side: (group: u32, position: 3 i32, is_front: bool), lines: [text]), 7 Sightings (), 8 Joints (), 9 Debris (group: u32), 10 Splashed (place: 3 f64, width: f64, speed: f64), 11 Crushed (group: u32, position: 3 i32), 12 Approached (group: u32, actor: optional u128), 13 Collided (contact: (group: u32, cell: 3 i32, other: optional u32, other_cell: 3 i32, place: 3 f64, normal: 3 f64, impulse: f64, speed: f64), culprits: [(actor: optional u128, has_handled: bool)]), 14 Rushing (group: u32, way: (min: 3 f64, max: 3 f64), culprit: (actor: optional u128, has_handled: bool)), 15 Overloaded (collapse: (group: u32, places: [3 i32], states: [u32], players: [u32], actors: [u128], has_stray_cargo: bool)))]
#define ZARITH_SERVER_DRAIN_EVENTS 0xb109c5f8u

// All payloads that wait. Send them before changing who tracks what.
// Handle: server
// Request: ()
// Reply: [(to_trackers: bool, id: u32, payload: [u8])]
#define ZARITH_SERVER_DRAIN_OUTGOING 0xe1da1a8bu

// What one tick of a flight meets first. `is_first` if it began after the groups last moved.
// Handle: server
// Request: (from: 3 f64, to: 3 f64, is_first: bool)
// Reply: optional (pin: (group: u32, point: 3 f32, heading: 3 f32), block: 3 i32, point: 3 f64, side: u8, face: u8)
#define ZARITH_ARROWS_STRIKE 0x15bc4cdcu

// Gives where the arrow then is, unless the block is no longer there.
// Handle: server
// Request: (arrow: u32, pin: (group: u32, point: 3 f32, heading: 3 f32), block: 3 i32)
// Reply: optional (point: 3 f64, yaw: f32, pitch: f32)
#define ZARITH_ARROWS_PIN 0xcf2e18e9u

// Lets go of an arrow.
// Handle: server
// Request: (arrow: u32)
// Reply: nothing
#define ZARITH_ARROWS_UNPIN 0x3b7dad96u

// Whether a resting group is above a cell of the world.
// Handle: server
// Request: (cell: 3 i32)
// Reply: bool
#define ZARITH_ARROWS_IS_SHELTERED 0xca804c95u

// Gives a group these in place of what it had, but for those that find no block. Gives how many
// entities it has kept.
// Handle: server
// Request: (group: u32, attached: (ticks: [(position: 3 i32, is_fluid: bool, delay: i32, priority: i32)], entities: [(place: 3 f64, holders: [3 i32], data_version: i32, is_mirrored: bool, data: [u8])]))
// Reply: u32
#define ZARITH_ATTACHED_ATTACH 0x3b52ced1u

// Gives a group these ticks in place of those that it had.
// Handle: server
// Request: (group: u32, ticks: [(position: 3 i32, is_fluid: bool, delay: i32, priority: i32)])
// Reply: nothing
#define ZARITH_ATTACHED_SET_TICKS 0x0a706110u

// A group's ticks.
// Handle: server
// Request: (group: u32)
// Reply: [(position: 3 i32, is_fluid: bool, delay: i32, priority: i32)]
#define ZARITH_ATTACHED_TICKS_OF 0x33110c1au

// What a group has.
// Handle: server
// Request: (group: u32)
// Reply: (ticks: [(position: 3 i32, is_fluid: bool, delay: i32, priority: i32)], entities: [(place: 3 f64, holders: [3 i32], data_version: i32, is_mirrored: bool, data: [u8])])
#define ZARITH_ATTACHED_ATTACHED_TO 0xd91d1310u

// Whether the simulation moves it, or else code.
// Handle: server
// Request: (group: u32)
// Reply: bool
#define ZARITH_BODIES_IS_SIMULATED 0x54b60da9u

// Hands it to the simulation, which continues its last motion, or takes it back.
// Handle: server
// Request: (group: u32, simulated: bool)
// Reply: nothing
#define ZARITH_BODIES_SET_SIMULATED 0xa2cf82a9u

// Whether it is simulated, and at rest.
// Handle: server
// Request: (group: u32)
// Reply: bool
#define ZARITH_BODIES_IS_ASLEEP 0x779f7968u

// Stops it, or wakes it.
// Handle: server
// Request: (group: u32, asleep: bool)
// Reply: nothing
#define ZARITH_BODIES_SET_ASLEEP 0xd480d905u

// What it weighs.
// Handle: server
// Request: (group: u32)
// Reply: (kilograms: f64, centre: 3 f64)
#define ZARITH_BODIES_MASS 0xc7690a48u

// The three columns of its inertia tensor about the centre of mass.
// Handle: server
// Request: (group: u32)
// Reply: [3 f64]
#define ZARITH_BODIES_INERTIA 0x1d72ac5cu

// For a driven group, how it moved over the last tick.
// Handle: server
// Request: (group: u32)
// Reply: (linear: 3 f64, angular: 3 f64)
#define ZARITH_BODIES_VELOCITY 0x8aee5335u

// A huge one is cut down to the speed cap.
// Handle: server
// Request: (group: u32, velocity: (linear: 3 f64, angular: 3 f64))
// Reply: nothing
#define ZARITH_BODIES_SET_VELOCITY 0x07cea57du

// It acts at a point of the world, or with none at the centre of mass.
// Handle: server
// Request: (group: u32, impulse: 3 f64, point: optional 3 f64)
// Reply: nothing
#define ZARITH_BODIES_APPLY_IMPULSE 0x2a1cba8du

// The same for a force, during the coming tick.
// Handle: server
// Request: (group: u32, force: 3 f64, point: optional 3 f64)
// Reply: nothing
#define ZARITH_BODIES_APPLY_FORCE 0xfabcc423u

// It acts during the coming tick.
// Handle: server
// Request: (group: u32, torque: 3 f64)
// Reply: nothing
#define ZARITH_BODIES_APPLY_TORQUE 0xd0324333u

// At first it is 1.
// Handle: server
// Request: (group: u32, gravity_scale: f64)
// Reply: nothing
#define ZARITH_BODIES_SET_GRAVITY_SCALE 0xb94d848cu

// Sets how well it grips what it touches.
// Handle: server
// Request: (group: u32, friction: f64)
// Reply: nothing
#define ZARITH_BODIES_SET_FRICTION 0xd53a7de5u

// Whose it is.
// Handle: server
// Request: (group: u32)
// Reply: optional u128
#define ZARITH_BODIES_OWNER 0x17f50706u

// Its saves and the pieces that split off it keep the owner.
// Handle: server
// Request: (group: u32, owner: optional u128)
// Reply: nothing
#define ZARITH_BODIES_SET_OWNER 0x364bf74eu

// The states of a group's blocks and wheels.
// Handle: server
// Request: (group: u32)
// Reply: [u32]
#define ZARITH_BUILDS_STATES 0xcd1c40b8u

// `anchor` is where the group's entity is, and `names` has each of its states as text.
// Handle: server
// Request: (group: u32, data_version: i32, anchor: 3 f64, names: [(u32, text)])
// Reply: [u8]
#define ZARITH_BUILDS_SAVE 0x6f5d6293u

// Checks a save, and gives what the game must translate before loading it.
// Handle: server
// Request: (save: [u8], game_data_version: i32)
// Reply: (data_version: i32, pose: (origin: 3 f64, rotation: 4 f64), anchor: 3 f64, bounds: (min: 3 f32, max: 3 f32), palette: [text], old_data: [[u8]])
#define ZARITH_BUILDS_INSPECT 0x8bbd0c7au

// Adds a saved group. `palette` and `data` answer to those of its inspection, entry by entry.
// Handle: server
// Request: (group: u32, save: [u8], pose: (origin: 3 f64, rotation: 4 f64), stand_in: u32, palette: [(name: text, state: optional u32)], data: [[u8]])
// Reply: nothing
#define ZARITH_BUILDS_LOAD 0x79a3ef69u

// Makes a save of a Sponge, Litematica or structure block file.
// Handle: server
// Request: (file: [u8])
// Reply: (save: [u8], attached: (ticks: [(position: 3 i32, is_fluid: bool, delay: i32, priority: i32)], entities: [(place: 3 f64, holders: [3 i32], data_version: i32, is_mirrored: bool, data: [u8])]), listed_entities: u32, sea_blocks: u32)
#define ZARITH_BUILDS_IMPORT_STRUCTURE 0x0c583f2fu

// Mirrors a save east for west, but for its states, and then turns it clockwise about its entity.
// Handle: server
// Request: (save: [u8], mirrors: bool, quarter_turns: u8)
// Reply: [u8]
#define ZARITH_BUILDS_REORIENT 0x10fbd164u

// Makes a Sponge version 3 file of a save, and of entities that are up to date.
// Handle: server
// Request: (save: [u8], entities: [(place: 3 f64, holders: [3 i32], data_version: i32, is_mirrored: bool, data: [u8])])
// Reply: [u8]
#define ZARITH_BUILDS_EXPORT_SPONGE 0xa01b3d8du

// Where a group's blocks go when it is set upright and snapped to the world's grid.
// Handle: server
// Request: (group: u32)
// Reply: (quarter_turns: u8, blocks: [(world: 3 i32, block: (position: 3 i32, cell: u32, state: u32, data: optional [u8], unknown_state: optional text))])
#define ZARITH_BUILDS_LANDING 0x11bf011fu

// The cells that change when all but the sea leaves a box. `sites` has a `Site` for each cell,
// with x running fastest, then z. The rim is only read.
// Handle: server
// Request: (size: 3 i32, sites: [u8])
// Reply: [(cell: u32, taken: bool, dried: bool, left: u8)]
#define ZARITH_BUILDS_DEPART 0x40507907u

// The cells of such a box whose water changes when blocks arrive in some.
// Handle: server
// Request: (size: 3 i32, sites: [u8], arriving: [u32])
// Reply: [(cell: u32, drained: bool)]
#define ZARITH_BUILDS_ARRIVE 0x047e608au

// What a player's client last said of a group with the flag `REPORTS_MESH`.
// Handle: server
// Request: (player: u32)
// Reply: optional (group: u32, blocks: u32, quads: u32)
#define ZARITH_BUILDS_MESH_REPORT 0x4134636au

// The cells of the world that lie behind groups, each with the strength that rays lose on the way.
// Handle: server
// Request: (centre: 3 f64, power: f64)
// Reply: [(3 i32, f64)]
#define ZARITH_COVER_SHADOW 0x44a3d17du

// Whether a group lies between each point and an explosion.
// Handle: server
// Request: (centre: 3 f64, power: f64, points: [3 f64])
// Reply: [bool]
#define ZARITH_COVER_HIDDEN 0xb74d2630u

// The grid positions at which a fiery explosion leaves fire, if they are empty after it.
// Handle: server
// Request: (centre: 3 f64, power: f64, seed: u64)
// Reply: [(group: u32, spot: 3 i32)]
#define ZARITH_COVER_SCORCHED 0xcd35b80fu

// What each of the boxes holds.
// Handle: server
// Request: (boxes: [(group: u32, min: 3 i32, max: 3 i32)])
// Reply: [(pose: (origin: 3 f64, rotation: 4 f64), blocks: [(position: 3 i32, cell: u32, state: u32, data: optional [u8], unknown_state: optional text)])]
#define ZARITH_EDITS_READ 0x657d2d27u

// Makes all the edits, in order, or none. Gives how many blocks came, went or changed.
// Handle: server
// Request: (group: u32, edits: [one of (0 Set (position: 3 i32, state: u32, data: optional [u8]), 1 SetState (position: 3 i32, state: u32), 2 SetData (position: 3 i32, data: optional [u8]), 3 Remove (position: 3 i32, cause: one of (0 Mined (player: u32), 1 Burned (), 2 Other ())))])
// Reply: u32
#define ZARITH_EDITS_APPLY 0x5b422119u

// The same for each batch by itself. Gives for each whether it was made.
// Handle: server
// Request: (batches: [(group: u32, edits: [one of (0 Set (position: 3 i32, state: u32, data: optional [u8]), 1 SetState (position: 3 i32, state: u32), 2 SetData (position: 3 i32, data: optional [u8]), 3 Remove (position: 3 i32, cause: one of (0 Mined (player: u32), 1 Burned (), 2 Other ())))])])
// Reply: [bool]
#define ZARITH_EDITS_APPLY_EACH 0x1268187fu

// Seeds the odds of all fire.
// Handle: server
// Request: (seed: u64)
// Reply: nothing
#define ZARITH_FIRE_SEED 0x6fa7eb1cu

// Gives false if the spot is taken or burns already, or if nothing there holds fire.
// Handle: server
// Request: (group: u32, spot: 3 i32, lighter: optional u32)
// Reply: bool
#define ZARITH_FIRE_IGNITE 0x1d2a8b84u

// As `ignite`, but with no `lighter` the group's fire becomes nobody's.
// Handle: server
// Request: (group: u32, spot: 3 i32, lighter: optional u32)
// Reply: bool
#define ZARITH_FIRE_IGNITE_FROM_AFAR 0x24ccd0b0u

// Gives whether there was a fire.
// Handle: server
// Request: (group: u32, spot: 3 i32)
// Reply: bool
#define ZARITH_FIRE_PUT_OUT 0x64112aa0u

// The grid positions at which a group burns, for tests to hold against what clients show.
// Handle: server
// Request: (group: u32)
// Reply: [3 i32]
#define ZARITH_FIRE_SPOTS 0xec2fce86u

// Has the next step carry out the `allowed`, and gives the positions in the world whose climate it needs.
// Handle: server
// Request: (allowed: [(group: u32, spot: 3 i32, there: 3 i32, fuel: u32, fuel_there: 3 i32, age: u8, blame: (lighter: optional u32, keeper: optional u128))])
// Reply: [3 i32]
#define ZARITH_FIRE_NEEDS 0xc640960eu

// Advances all fire by a tick, in which `world_fires` have had their turns.
// Handle: server
// Request: (difficulty: u8, climates: [(3 i32, u8)], world_fires: [(position: 3 i32, age: u8, is_fed: bool, is_humid: bool)])
// Reply: (burns: [(group: u32, position: 3 i32, state: u32, lighter: optional u32)], quenched: [3 f64], catches: [(group: u32, spot: 3 i32, there: 3 i32, fuel: u32, fuel_there: 3 i32, age: u8, blame: (lighter: optional u32, keeper: optional u128))], embers: [(point: 3 f64, least_odds: u8, age: u8, blame: (lighter: optional u32, keeper: optional u128))])
#define ZARITH_FIRE_STEP 0x8506ee70u

// The groups that burn, each with the box in which an entity can touch its fire.
// Handle: server
// Request: ()
// Reply: [(u32, (min: 3 f64, max: 3 f64))]
#define ZARITH_FIRE_BURNING 0x8c3c9df1u

// Those of the entities that touch fire, ascending.
// Handle: server
// Request: (near: [(group: u32, entity: u32, bounds: (min: 3 f64, max: 3 f64))])
// Reply: [u32]
#define ZARITH_FIRE_TOUCHING 0x8e91f070u

// Has a group float level at a height of its grid or, failing that, with the helm's deck dry. Gives false
// for what is too heavy to be a boat.
// Handle: server
// Request: (group: u32, helm: 3 i32, waterline: optional f64)
// Reply: bool
#define ZARITH_FLOATING_TRIM 0x3d4a6c4au

// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in the last tick.
// Handle: server
// Request: (feet: 3 f64, eye_height: f64, trails: bool)
// Reply: optional (depth: f64, covers_eyes: bool, sea_from: f64, sea_to: f64)
#define ZARITH_FLOATING_BILGE 0xfb34ac46u

// Sets whether flowing water and lava push groups.
// Handle: server
// Request: (are_on: bool)
// Reply: nothing
#define ZARITH_FLOATING_SET_CURRENTS 0x59a67e51u

// Says who stands or sits on groups, in place of all that was said before.
// Handle: server
// Request: (riders: [(group: u32, spot: 3 f64, kilograms: f64)])
// Reply: nothing
#define ZARITH_FLOATING_WEIGH_RIDERS 0x45a07800u

// Whether a group has been trimmed.
// Handle: server
// Request: (group: u32)
// Reply: bool
#define ZARITH_FLOATING_IS_TRIMMED 0x593074e9u

// What a pair's contact of the last tick would do to their blocks, if the `spared` cannot be harmed.
// Handle: server
// Request: (group: u32, other: optional u32, spared: [u32])
// Reply: optional (blows: [(group: u32, position: 3 i32, wear: f64)], follow_through: f64)
#define ZARITH_IMPACTS_ASSESS 0xe0b96bedu

// Lets a pair go on with a share of the speed that they met at.
// Handle: server
// Request: (group: u32, other: optional u32, share: f64)
// Reply: nothing
#define ZARITH_IMPACTS_FOLLOW_THROUGH 0x9e61dd90u

// The blocks that have withstood the last explosion, but not unhurt.
// Handle: server
// Request: ()
// Reply: [(group: u32, position: 3 i32, wear: f64)]
#define ZARITH_IMPACTS_NEAR_MISSES 0x01c866ebu

// Weakens blocks for a while. Blows that break theirs are ignored.
// Handle: server
// Request: (blows: [(group: u32, position: 3 i32, wear: f64)])
// Reply: nothing
#define ZARITH_IMPACTS_WEAR 0x6c408a40u

// For each entity, the half hearts that the last tick has cost it.
// Handle: server
// Request: (near: [(group: u32, entity: u32, mount: u32, bounds: (min: 3 f64, max: 3 f64), motion: 3 f64)])
// Reply: [optional f64]
#define ZARITH_IMPACTS_INJURIES 0x637ba832u

// Joins two ends as they stand, and gives the joint's UUID. The first must be on a group.
// Handle: server
// Request: (first: (group: optional u32, block: 3 i32, point: 3 f64), second: (group: optional u32, block: 3 i32, point: 3 f64), kind: one of (0 Weld (), 1 Ball (), 2 Hinge (axis: 3 f64), 3 Slider (axis: 3 f64), 4 Rope (length: f64), 5 Spring (length: f64, frequency: f64, damping: f64)), limits: optional (min: f64, max: f64), breaking_force: optional f64, passes_through: bool)
// Reply: u128
#define ZARITH_JOINTS_LINK 0x8776bf90u

// Links with a rope that is paid for with a lead.
// Handle: server
// Request: (first: (group: optional u32, block: 3 i32, point: 3 f64), second: (group: optional u32, block: 3 i32, point: 3 f64), length: f64)
// Reply: u128
#define ZARITH_JOINTS_TIE_LEAD 0xbaa7bcb7u

// Drives a hinge, a slider or a rope's winch. Both ends must be loaded.
// Handle: server
// Request: (joint: u128, motor: one of (0 Off (), 1 Speed (speed: f64, force: f64), 2 Position (target: f64, speed: f64, force: f64)))
// Reply: nothing
#define ZARITH_JOINTS_SET_MOTOR 0x057400f3u

// Gives whether a loaded group had that joint.
// Handle: server
// Request: (joint: u128)
// Reply: bool
#define ZARITH_JOINTS_UNLINK 0x94337b1eu

// Ends the joints of a group that is about to go for good.
// Handle: server
// Request: (group: u32)
// Reply: nothing
#define ZARITH_JOINTS_UNLINK_ALL 0xca7b65ccu

// A joint with an end on a loaded group.
// Handle: server
// Request: (joint: u128)
// Reply: optional (id: u128, first: (group: optional u32, block: 3 i32, point: 3 f64), second: (group: optional u32, block: 3 i32, point: 3 f64), awaits: optional u128, position: f64, force: f64, is_lead: bool)
#define ZARITH_JOINTS_JOINT 0x3db53097u

// The joints of one group, or of all.
// Handle: server
// Request: (group: optional u32)
// Reply: [(id: u128, first: (group: optional u32, block: 3 i32, point: 3 f64), second: (group: optional u32, block: 3 i32, point: 3 f64), awaits: optional u128, position: f64, force: f64, is_lead: bool)]
#define ZARITH_JOINTS_JOINTS 0xc7c03251u

// The joints that have ended since the last call.
// Handle: server
// Request: ()
// Reply: [(id: u128, place: 3 f64, is_lead: bool)]
#define ZARITH_JOINTS_TAKE_ENDED_JOINTS 0x52fc8441u

// The groups to save as one: those tied to an `edited` one, or to one whose joints have changed.
// Handle: server
// Request: (edited: [u32])
// Reply: [u32]
#define ZARITH_JOINTS_TAKE_TIED_GROUPS 0x190f1185u

// Names the level. A group that was saved in another loses its joints.
// Handle: server
// Request: (name: text)
// Reply: nothing
#define ZARITH_JOINTS_SET_DIMENSION 0x94e40120u

// A tick's share of the blocks that need a new update tag.
// Handle: server
// Request: ()
// Reply: [(group: u32, position: 3 i32, state: u32, data: [u8])]
#define ZARITH_LOOKS_TAKE_STALE_LOOKS 0x27684330u

// Says what clients may know of these blocks' data.
// Handle: server
// Request: (tags: [(group: u32, position: 3 i32, tag: [u8])])
// Reply: nothing
#define ZARITH_LOOKS_SET_UPDATE_TAGS 0x401f8f5fu

// Opens or shuts a block's lid, for all who see it now or later.
// Handle: server
// Request: (group: u32, position: 3 i32, is_open: bool)
// Reply: nothing
#define ZARITH_LOOKS_SET_LID 0xf2c4b770u

// Tells a group's trackers of something that a block does once.
// Handle: server
// Request: (group: u32, position: 3 i32, action: u8, parameter: u8)
// Reply: nothing
#define ZARITH_LOOKS_SEND_BLOCK_EVENT 0x5f79db2cu

// Opens a player's editor on a sign with this update tag. Gives false if another player is at it.
// Handle: server
// Request: (player: u32, side: (group: u32, position: 3 i32, is_front: bool), tag: [u8])
// Reply: bool
#define ZARITH_LOOKS_EDIT_SIGN 0xa1ea505bu

// A named value of a block, or with none of the group.
// Handle: server
// Request: (group: u32, block: optional 3 i32, name: text)
// Reply: optional [u8]
#define ZARITH_MODS_MOD_VALUE 0x891f2bb7u

// Sets such a value, or removes it. Gives whether that is a change.
// Handle: server
// Request: (group: u32, block: optional 3 i32, name: text, value: optional [u8])
// Reply: bool
#define ZARITH_MODS_SET_MOD_VALUE 0xed88580au

// The blocks that have one of the states.
// Handle: server
// Request: (group: u32, states: [u32])
// Reply: [(position: 3 i32, state: u32)]
#define ZARITH_MODS_BLOCKS_OF 0x14ef8e69u

// Applies forces during the coming tick, unless the group is driven.
// Handle: server
// Request: (group: u32, pushes: [(position: 3 i32, force: 3 f64)])
// Reply: nothing
#define ZARITH_MODS_PUSH_BLOCKS 0x7624281cu

// Whether a point of the world is under the water of a room, if it is in one: of this group, or else of
// another.
// Handle: server
// Request: (group: u32, point: 3 f64)
// Reply: optional bool
#define ZARITH_MODS_IS_FLOODED 0xad4b365cu

// Makes groups of the pieces, largest first, under these unused ids.
// Handle: server
// Request: (group: u32, pieces: [u32])
// Reply: nothing
#define ZARITH_PHYSICS_COMMIT_SPLIT 0x81cfd77fu

// Groups keep their velocity, and driven ones still move.
// Handle: server
// Request: (paused: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SET_PAUSED 0x51d0385au

// Lets groups break under their weight, with the host's consent, and trunks topple.
// Handle: server
// Request: (is_on: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SET_COLLAPSING 0x925b2525u

// Answers the event `Overloaded`.
// Handle: server
// Request: (group: u32, is_allowed: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SETTLE_COLLAPSE 0xacec16ecu

// Sets the work that a tick may do, where a small group in free fall costs 0.25.
// Handle: server
// Request: (budget: u32)
// Reply: nothing
#define ZARITH_PHYSICS_SET_BUDGET 0x595ab06du

// Sets the m/s that no simulated group exceeds: 1 to 80.
// Handle: server
// Request: (speed: f64)
// Reply: nothing
#define ZARITH_PHYSICS_SET_SPEED_LIMIT 0x6fcdb17eu

// At most `count` of the groups that are awake, the costliest first.
// Handle: server
// Request: (count: u32)
// Reply: [(group: u32, work: f64, pace: f64)]
#define ZARITH_PHYSICS_COSTLIEST 0xe2850317u

// Wakes a group that came to rest by itself, so that it falls if its support has gone.
// Handle: server
// Request: (group: u32)
// Reply: nothing
#define ZARITH_PHYSICS_CHECK_SUPPORT 0x2f18fa94u

// Says that a box holds a group that is not loaded, or takes that back. Groups that touch it wait.
// Handle: server
// Request: (min: 3 f64, max: 3 f64, is_absent: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SET_ABSENT 0x03088651u

// Stops a simulated group until it is let go, also across saves.
// Handle: server
// Request: (group: u32, frozen: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SET_FROZEN 0xc87cd906u

// Whether a group has been stopped so.
// Handle: server
// Request: (group: u32)
// Reply: bool
#define ZARITH_PHYSICS_IS_FROZEN 0x227d4913u

// Gives blocks, by name, other densities than the usual. Each call replaces the last.
// Handle: server
// Request: (densities: [(text, f64)])
// Reply: nothing
#define ZARITH_PHYSICS_SET_DENSITIES 0xb517ae9au

// Figures about the simulation.
// Handle: server
// Request: ()
// Reply: (awake: u32, waiting: u32, asleep: u32, sections: u32, pace: f64)
#define ZARITH_PHYSICS_STATS 0x4a94cf9fu

// The sections of terrain that moving groups lack.
// Handle: server
// Request: ()
// Reply: [3 i32]
#define ZARITH_PHYSICS_TERRAIN_NEEDS 0x3ce5bda7u

// Hands over sections of terrain.
// Handle: server
// Request: (sections: [(position: 3 i32, palette: [u32], indices: [u8])])
// Reply: nothing
#define ZARITH_PHYSICS_SUPPLY_TERRAIN 0xa876bdbdu

// Reports the chunks that were loaded or unloaded, as positions whose height does not count, and
// the blocks that have changed. Gives how many sections are still mirrored.
// Handle: server
// Request: (chunks: [3 i32], blocks: [(3 i32, u32)])
// Reply: u32
#define ZARITH_PHYSICS_CHANGE_TERRAIN 0x653f418bu

// The next group that has come apart. Its parts stay attached unless it is committed before the tick.
// Handle: server
// Request: ()
// Reply: optional (group: u32, pieces: u32)
#define ZARITH_PHYSICS_POLL_SPLIT 0xf3cb4294u

// The sections of terrain that an explosion must know.
// Handle: server
// Request: (centre: 3 f64, power: f64)
// Reply: [3 i32]
#define ZARITH_PHYSICS_EXPLOSION_NEEDS 0x26477aefu

// Has an explosion push groups on the coming tick, and gives the blocks that it would break.
// Handle: server
// Request: (centre: 3 f64, power: f64, seed: u64)
// Reply: [(group: u32, position: 3 i32)]
#define ZARITH_PHYSICS_EXPLODE 0x8f16eb96u

// Says that a group is there on purpose, even if it once broke off another.
// Handle: server
// Request: (group: u32)
// Reply: nothing
#define ZARITH_PHYSICS_KEEP_DEBRIS 0x5768c2e1u

// Turning it off lets go of what the player holds.
// Handle: server
// Request: (player: u32, on: bool)
// Reply: nothing
#define ZARITH_PHYSICS_SET_DRAG_MODE 0xfb444ad0u

// Says where a player in drag mode is and looks.
// Handle: server
// Request: (player: u32, eye: 3 f64, reach: f64, look: 3 f64, is_sneaking: bool)
// Reply: nothing
#define ZARITH_PHYSICS_UPDATE_AIM 0xa7413dfcu

// Gives false if the group is driven, held or out of reach.
// Handle: server
// Request: (player: u32, group: u32)
// Reply: bool
#define ZARITH_PHYSICS_PICK_UP 0xb704f6a3u

// What groups make of one move.
// Handle: server
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), motion: 3 f64, terrain: optional (region: (min: 3 f64, max: 3 f64), boxes: [(min: 3 f64, max: 3 f64)]))
// Reply: one of (0 (shift: 3 f64, stride: optional (motion: 3 f64, velocity: (x: f64, y: f64), is_blocked: bool), inherited: 3 f64, ride: optional (group: u32, moves_astray: u8), climbs: bool, is_among_blocks: bool), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_RIDING_WALK 0xc22c6668u

// Nothing if no group moves it. Trackers hear where on its group the entity is.
// Handle: server
// Request: (entity: u32, body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), terrain: optional (region: (min: 3 f64, max: 3 f64), boxes: [(min: 3 f64, max: 3 f64)]))
// Reply: one of (0 optional (shift: 3 f64, yaw: f64, velocity: 3 f64), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_RIDING_CARRY 0x1ce405c7u

// Where a player, or the `entity` that they steer, is on a group, if their client's claim fits where the game has it. Once a tick.
// Handle: server
// Request: (player: u32, entity: u32, body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)))
// Reply: one of (0 optional (spot: (group: u32, feet: 3 f32), feet: 3 f64, carried: 3 f64, climbs: bool), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_RIDING_CHECK_ABOARD 0x01a57c4cu

// A move to `target` that a player's client has made, where their group is now. Nothing if their spot has not lately been there.
// Handle: server
// Request: (player: u32, body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), target: 3 f64)
// Reply: optional (spot: (group: u32, feet: 3 f32), from: 3 f64, to: 3 f64, velocity: 3 f64)
#define ZARITH_RIDING_PASSAGE 0xf5657b70u

// The blocks of groups that a body stands on and in.
// Handle: server
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)))
// Reply: one of (0 (support: optional u32, ground: optional u32, ground_acts: bool, bed: optional u32, inside: optional u32, stands: bool, touches: [(state: u32, acts: bool, fluid: u8, is_full: bool, bottom: f64, is_central: bool)]), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_RIDING_FOOTING 0x1a0ac0a4u

// Whether a body is in a group's blocks.
// Handle: server
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)))
// Reply: one of (0 bool, 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_RIDING_IS_CRAMPED 0x940b4cb8u

// What keeps a body on its spot of a group that leaps between two poses.
// Handle: server
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), from: (origin: 3 f64, rotation: 4 f64), to: (origin: 3 f64, rotation: 4 f64))
// Reply: optional (shift: 3 f64, yaw: f64, velocity: 3 f64)
#define ZARITH_RIDING_TRANSPLANT 0x26f20e77u

// Has a player's client hold them still for three seconds, or until it can put them on a spot.
// Gives where that is in the world, if the group is here.
// Handle: server
// Request: (player: u32, spot: optional (group: u32, feet: 3 f32))
// Reply: optional 3 f64
#define ZARITH_RIDING_BOARD 0x513944ecu

// What a group's owner has decided.
// Handle: server
// Request: (group: u32)
// Reply: (is_ship: bool, is_unlocked: bool, is_evicted: bool, crew: [u128])
#define ZARITH_RIGHTS_DEED 0xf5ad688fu

// Its saves and the pieces that split off it keep the deed.
// Handle: server
// Request: (group: u32, deed: (is_ship: bool, is_unlocked: bool, is_evicted: bool, crew: [u128]))
// Reply: nothing
#define ZARITH_RIGHTS_SET_DEED 0xb2a4a7ffu

// From now on pushes, landings and the approaches of other groups need the host's consent.
// Handle: server
// Request: ()
// Reply: nothing
#define ZARITH_RIGHTS_GUARD_GROUPS 0xb8a48b09u

// The group that a player's last packet would push or land on.
// Handle: server
// Request: (player: u32)
// Reply: optional u32
#define ZARITH_RIGHTS_TOUCHED 0xa85c4449u

// Carries that out, or drops it. Gives whether it was a push that moved the group.
// Handle: server
// Request: (player: u32, is_allowed: bool)
// Reply: bool
#define ZARITH_RIGHTS_SETTLE_TOUCH 0xfef5854cu

// Says that a player steers or has pushed a group. They answer for it until it comes to rest.
// Handle: server
// Request: (group: u32, actor: u128)
// Reply: nothing
#define ZARITH_RIGHTS_HANDLE_GROUP 0x673aa1d9u

// Answers the event `Approached`.
// Handle: server
// Request: (group: u32, actor: optional u128, is_allowed: bool)
// Reply: nothing
#define ZARITH_RIGHTS_ALLOW_APPROACH 0xf171b06eu

// The simulated groups that the last explosion may push.
// Handle: server
// Request: ()
// Reply: [u32]
#define ZARITH_RIGHTS_BLOWN 0xdbf16f6eu

// Keeps the last explosion from pushing some groups and their pieces. `actor` answers for the rest.
// Handle: server
// Request: (spared: [u32], actor: u128)
// Reply: nothing
#define ZARITH_RIGHTS_SPARE_FROM_BLAST 0x8fe58a02u

// From now on this player's payloads are the game's own packets, which show at most so many blocks.
// Handle: server
// Request: (player: u32, protocol: u32, blocks: u32)
// Reply: nothing
#define ZARITH_TRACKING_ADD_VANILLA_PLAYER 0x537b95acu

// Says where these players are. From the next tick on, sightings tell what they see.
// Handle: server
// Request: (viewpoints: [(player: u32, eye: 3 f64, reach: f64, chunks: u32)])
// Reply: nothing
#define ZARITH_TRACKING_SET_VIEWPOINTS 0x16f02136u

// Start or stop tracking before polling the next: a player who has had their fill of spawns waits a tick.
// Handle: server
// Request: ()
// Reply: optional (player: u32, group: u32, sees: bool)
#define ZARITH_TRACKING_POLL_SIGHTING 0x9e16330cu

// Sets the name tag that players without the mod see.
// Handle: server
// Request: (group: u32, name: optional text)
// Reply: nothing
#define ZARITH_TRACKING_SET_NAME 0x6d10479du

// `lead` is the one who drives a vehicle that has no helm.
// Handle: server
// Request: (group: u32, passengers: [(entity: u32, seat: 3 f32)], lead: optional u32)
// Reply: nothing
#define ZARITH_TRACKING_SET_PASSENGERS 0x8a04edd4u

// Replaces a group's seat and wheels, or with no plan takes them off.
// Handle: server
// Request: (group: u32, plan: optional (seat: optional 3 f32, facing: u8, wheel_state: u32, settings: [(text, f64)], wheels: optional [[(text, f64)]], parts: [(text, [(text, f64)])], passenger_seats: [3 f32]))
// Reply: nothing
#define ZARITH_VEHICLES_SET 0xf7dcdb55u

// What a helm would make of blocks that are no group yet. Its driver looks toward `facing`.
// Handle: server
// Request: (blocks: [(3 i32, u32)], helm: 3 i32, facing: u8)
// Reply: (drive: u8, lack: optional u8, sails: u32, wheels: u32, air: u32, air_needed: u32)
#define ZARITH_VEHICLES_SURVEY 0x36e243cbu

// The same for a group.
// Handle: server
// Request: (group: u32, helm: 3 i32, facing: u8)
// Reply: (drive: u8, lack: optional u8, sails: u32, wheels: u32, air: u32, air_needed: u32)
#define ZARITH_VEHICLES_SURVEY_GROUP 0x8ebb2d98u

// Makes that vehicle of a group. It follows the group's blocks from now on.
// Handle: server
// Request: (group: u32, helm: 3 i32, facing: u8)
// Reply: (drive: u8, lack: optional u8, sails: u32, wheels: u32, air: u32, air_needed: u32)
#define ZARITH_VEHICLES_FIT_HELM 0xe508433cu

// The blocks of a ready-made vehicle, which faces south.
// Handle: server
// Request: (drive: u8)
// Reply: (blocks: [(position: 3 i32, name: text)], bay: (min: 3 f32, max: 3 f32))
#define ZARITH_VEHICLES_STOCK 0x7ed5f07eu

// Where the driver of the stock car sits.
// Handle: server
// Request: ()
// Reply: 3 f32
#define ZARITH_VEHICLES_CAR_SEAT 0xd9e0038fu

// Makes a vehicle of a group of those blocks.
// Handle: server
// Request: (group: u32, drive: u8, wheel_state: u32)
// Reply: nothing
#define ZARITH_VEHICLES_FIT_STOCK 0xbc299582u

// Nothing unless the group is a vehicle.
// Handle: server
// Request: (group: u32)
// Reply: optional (seat: optional 3 f32, passenger_seats: [3 f32], helm: optional 3 i32, facing: u8, drive: u8, gauges: (speed: f64, rpm: f64, gear: i8, steering: f64, throttle: f64, supply: f64, condition: u8))
#define ZARITH_VEHICLES_STATUS 0xe75820eau

// Acts on one payload from the server.
// Handle: client
// Request: (payload: [u8])
// Reply: nothing
#define ZARITH_CLIENT_RECEIVE 0xa9bf0e40u

// All payloads that wait to go to the server.
// Handle: client
// Request: ()
// Reply: [[u8]]
#define ZARITH_CLIENT_DRAIN_OUTGOING 0xb3eb9df6u

// The state of a live block.
// Handle: client
// Request: (group: u32, cell: u32)
// Reply: optional u32
#define ZARITH_CLIENT_STATE_OF 0xb5f2e45cu

// The state of the block at a grid position.
// Handle: client
// Request: (group: u32, position: 3 i32)
// Reply: optional u32
#define ZARITH_CLIENT_STATE_AT 0xda16428fu

// Where a group's blocks are in its grid.
// Handle: client
// Request: (group: u32)
// Reply: [3 i32]
#define ZARITH_CLIENT_POSITIONS 0x36e93de2u

// Removes a block at once and asks the server to. Gives whether there was such a block.
// Handle: client
// Request: (group: u32, cell: u32)
// Reply: bool
#define ZARITH_CLIENT_BREAK_BLOCK 0x3322154cu

// Asks the server to use a block, or the held item on a side of it. Gives whether there is such a block.
// Handle: client
// Request: (group: u32, cell: u32, side: u8, off_hand: bool)
// Reply: bool
#define ZARITH_CLIENT_USE_BLOCK 0x3636a7abu

// The same for putting the held block against it. The side and the point are in the grid's frame.
// Handle: client
// Request: (group: u32, cell: u32, side: u8, point: 3 f32, off_hand: bool)
// Reply: bool
#define ZARITH_CLIENT_PLACE_BLOCK 0x49163cb8u

// Asks the server to put out the fire at a grid position. Gives whether there is one.
// Handle: client
// Request: (group: u32, spot: 3 i32)
// Reply: bool
#define ZARITH_CLIENT_PUT_OUT 0x9f74842au

// Whether the player is in drag mode, where using a block picks its group up.
// Handle: client
// Request: ()
// Reply: bool
#define ZARITH_CLIENT_IS_IN_DRAG_MODE 0xd87f28f5u

// Asks the server to throw the group that the player holds, or to drop it. Gives whether there is one.
// Handle: client
// Request: (thrown: bool)
// Reply: bool
#define ZARITH_CLIENT_RELEASE 0x8721a0c4u

// Where a passenger's seat is drawn at the end of this tick, once the server has said where it is.
// Handle: client
// Request: (group: u32, entity: u32)
// Reply: optional 3 f64
#define ZARITH_CLIENT_SEAT 0xa56abbc4u

// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in this tick.
// Handle: client
// Request: (feet: 3 f64, eye_height: f64, trails: bool)
// Reply: optional (depth: f64, covers_eyes: bool, sea_from: f64, sea_to: f64)
#define ZARITH_AMBIENCE_BILGE 0x86e4c77du

// The number of the fluid at a point: a group's own, or none in a dry room. Without an answer the world's counts.
// Handle: client
// Request: (point: 3 f64, partial_tick: f64)
// Reply: optional u8
#define ZARITH_AMBIENCE_FLUID_AT 0x10bbc10eu

// How far a camera gets from the eye, if a block stops it.
// Handle: client
// Request: (eye: 3 f64, direction: 3 f64, reach: f64, partial_tick: f64)
// Reply: optional f64
#define ZARITH_AMBIENCE_CAMERA_STOP 0x24bec89du

// How the drawn groups light a point, if any does.
// Handle: client
// Request: (point: 3 f64, partial_tick: f64)
// Reply: optional (lamps: u8, exposure: u8, shade: optional u8)
#define ZARITH_AMBIENCE_LIGHTING 0xc2e2fc11u

// The drawn groups that have rooms.
// Handle: client
// Request: ()
// Reply: [(group: u32, bounds: (min: 3 f64, max: 3 f64), puddles: [(corner: 3 f32, size: f32, lamps: u8, sky: u8)])]
#define ZARITH_AMBIENCE_HULLS 0x95858731u

// The corners of quads, in a group's grid, that hide a fluid's surface at a height of the world inside its rooms.
// Handle: client
// Request: (group: u32, partial_tick: f64, surface: f64)
// Reply: [3 f32]
#define ZARITH_AMBIENCE_SEA_MASK 0x4f7911a2u

// Tells the others how far the player has got with a block, 0 to 9, or that they have stopped.
// Handle: client
// Request: (group: u32, cell: u32, stage: optional u8)
// Reply: nothing
#define ZARITH_AMBIENCE_REPORT_CRACKS 0x92159797u

// The cracks that other players are making.
// Handle: client
// Request: ()
// Reply: [(group: u32, position: 3 i32, state: u32, stage: u8)]
#define ZARITH_AMBIENCE_CRACKS 0xe3b264cau

// Brings a group's vertices up to date. Unless `micros` is negative, it leaves for later what takes
// longer than that, and starts at the bricks nearest the eye.
// Handle: client
// Request: (group: u32, eye_x: f64, eye_y: f64, eye_z: f64, micros: i32)
// Reply: one of (0 Absent (), 1 Done (written: [(u32, u32)]), 2 Grow (quads: u32), 3 Needs (lacking: ([u32], [(u32, u32)], 3 i32, [(u32, u8)], [3 i32])))
#define ZARITH_DRAWING_FILL 0x17cad14fu

// The same with packed quads for the vertex shader, which a move does not change.
// Handle: client
// Request: (group: u32, eye_x: f64, eye_y: f64, eye_z: f64, micros: i32)
// Reply: one of (0 Absent (), 1 Done (written: [(u32, u32)]), 2 Grow (quads: u32), 3 Needs (lacking: ([u32], [(u32, u32)], 3 i32, [(u32, u8)], [3 i32])))
#define ZARITH_DRAWING_PACK 0xd23e8d7fu

// Answers what `fill` has needed for a group, list by list.
// Handle: client
// Request: (group: u32, supplies: ([(u32, facts (text, u16, 5 u8, 2 f32, [6 f32], [6 f32], [6 f32]), model (2 bool, optional (8 f32, 2 u8), [(20 f32, 6 u8)]))], [(u32, u32, u8)], [(u32, u8, u32)], [(3 i32, light)]))
// Reply: nothing
#define ZARITH_DRAWING_SUPPLY 0xd698c4cdu

// Advances playback, break predictions and relighting. Gives the groups that it then holds, ascending.
// Handle: client
// Request: ()
// Reply: [u32]
#define ZARITH_DRAWING_TICK 0xe81db3b4u

// Every group that has arrived whole, ascending, as drawn so long after the last tick.
// Handle: client
// Request: (partial_tick: f64)
// Reply: [(u32, (origin: 3 f64, rotation: 4 f64), u32, bool, optional (min: 3 f32, max: 3 f32))]
#define ZARITH_DRAWING_SURVEY 0x8a2e4c2bu

// The same for one.
// Handle: client
// Request: (group: u32, partial_tick: f64)
// Reply: optional (u32, (origin: 3 f64, rotation: 4 f64), u32, bool, optional (min: 3 f32, max: 3 f32))
#define ZARITH_DRAWING_VIEW 0x813dec68u

// The nearest block that a ray meets: its group, cell, state and position; the side; the point in the grid
// and in the world, the distance, and whether it is a fire on that side of the block.
// Handle: client
// Request: (x: f64, y: f64, z: f64, toward_x: f64, toward_y: f64, toward_z: f64, reach: f64, partial_tick: f64, skipped: [u32])
// Reply: optional ((u32, u32, u32, 3 i32), u8, (3 f64, 3 f64, f64, bool))
#define ZARITH_DRAWING_PICK 0x547899c8u

// What the camera can see of a group, or without one everything: runs of quads, each with its
// layer, the first quad and their number; special blocks, each with its packed light.
// Handle: client
// Request: (group: u32, partial_tick: f64, camera: optional (eye: 3 f64, view_projection: 16 f32))
// Reply: ([(u8, (u32, u32))], [(3 i32, u32, u32)])
#define ZARITH_DRAWING_DRAW 0x22a60354u

// Says that the light or the blocks of sections have changed.
// Handle: client
// Request: (sections: [3 i32])
// Reply: nothing
#define ZARITH_DRAWING_INVALIDATE_LIGHT 0x2b0573f5u

// Drops a group's mesh.
// Handle: client
// Request: (group: u32)
// Reply: nothing
#define ZARITH_DRAWING_FORGET_MESH 0x5c646b4du

// Drops all that was supplied about states, and every mesh, as is due after a resource reload.
// Handle: client
// Request: ()
// Reply: nothing
#define ZARITH_DRAWING_FORGET_STATES 0x8df7980cu

// `face_shades` holds a brightness for each side. If anything differs, all is meshed afresh.
// Handle: client
// Request: (smooth_light: bool, face_shades: 6 f32)
// Reply: nothing
#define ZARITH_DRAWING_SET_SETTINGS 0x2a03dda0u

// Sets how many threads share large meshing jobs, the calling one included. At first it is 1.
// Handle: client
// Request: (threads: i32)
// Reply: nothing
#define ZARITH_DRAWING_SET_THREADS 0xf03156b5u

// Says what the driver asks for, and how many gears to shift up. Only a change is sent. Gives nothing if
// the group has no driver's seat.
// Handle: client
// Request: (group: u32, controls: (accelerate: f32, right: f32, handbrake: bool, lift: f32), shifts: i32)
// Reply: optional (gauges: (speed: f64, rpm: f64, gear: i8, steering: f64, throttle: f64, supply: f64, condition: u8), drive: u8, flies: bool, height: f64, bearing: f64)
#define ZARITH_DRIVING_DRIVE 0x22c14ea7u

// The vehicles whose drives are at work.
// Handle: client
// Request: ()
// Reply: [(drive: u8, gauges: (speed: f64, rpm: f64, gear: i8, steering: f64, throttle: f64, supply: f64, condition: u8), place: 3 f64)]
#define ZARITH_DRIVING_RUNNING 0x6d8b3e18u

// Nothing unless the group has a helm.
// Handle: client
// Request: (group: u32)
// Reply: optional (block: 3 i32, helmsman: optional u32)
#define ZARITH_DRIVING_HELM 0xe14a0807u

// As `wheels`, for the pieces of the wheel on a helm. The state means nothing.
// Handle: client
// Request: (group: u32, partial_tick: f64)
// Reply: (u32, [12 f32])
#define ZARITH_DRIVING_HELM_WHEEL 0xa3014d30u

// Says that the player has left the seat.
// Handle: client
// Request: ()
// Reply: nothing
#define ZARITH_DRIVING_STOP_DRIVING 0x4504e55du

// The state of a group's wheels, and for each of their blocks where the model's x, y, z and corner
// are in the grid.
// Handle: client
// Request: (group: u32, partial_tick: f64)
// Reply: (u32, [12 f32])
#define ZARITH_DRIVING_WHEELS 0xff0b559fu

// What the block at a grid position shows, if anything.
// Handle: client
// Request: (group: u32, position: 3 i32)
// Reply: optional (is_open: bool, tag: [u8])
#define ZARITH_FITTINGS_LOOK 0x2994ce5du

// All since the last call, oldest first.
// Handle: client
// Request: ()
// Reply: [one of (0 All (), 1 Changed (group: u32, position: 3 i32), 2 Event (group: u32, position: 3 i32, action: u8, parameter: u8), 3 EditSign (group: u32, position: 3 i32, state: u32, is_front: bool, tag: [u8]))]
#define ZARITH_FITTINGS_TAKE_LOOK_NEWS 0xed1b7c7eu

// Sends what the player has typed in the editor of a sign. Gives false unless it is four lines that fit.
// Handle: client
// Request: (position: 3 i32, lines: [text])
// Reply: bool
#define ZARITH_FITTINGS_WRITE_SIGN 0x45ad664au

// The state of the block at a grid position.
// Handle: client
// Request: (group: u32, position: 3 i32)
// Reply: optional u32
#define ZARITH_FITTINGS_STATE_AT 0x80758f2du

// The state of the block that a passenger's seat is in.
// Handle: client
// Request: (group: u32, entity: u32)
// Reply: optional u32
#define ZARITH_FITTINGS_STATE_AT_SEAT 0x2539a274u

// What burns, as of the last tick.
// Handle: client
// Request: ()
// Reply: [(group: u32, frame: 4 f64, all: [(spot: 3 i32, sides: u8)])]
#define ZARITH_SCENERY_FLAMES 0x9c6085f5u

// The arrows as a frame draws them.
// Handle: client
// Request: (partial_tick: f64)
// Reply: (freed: [(u32, 3 f32)], pinned: [(u32, (point: 3 f64, yaw: f32, pitch: f32))])
#define ZARITH_SCENERY_ARROWS 0x13c73727u

// The groups that ropes hang from.
// Handle: client
// Request: ()
// Reply: [u32]
#define ZARITH_SCENERY_ROPED_GROUPS 0xfad16359u

// For each rope of a group as a frame draws it, the cell of the world where it starts, and rings of four
// corners along it, in the grid.
// Handle: client
// Request: (group: u32, partial_tick: f64)
// Reply: [(3 i32, [3 f32])]
#define ZARITH_SCENERY_ROPES 0xe53f1d82u

// The chunks whose cover has changed. Call it after each tick.
// Handle: client
// Request: ()
// Reply: one of (0 [(chunk_x: i32, chunk_z: i32, tile: optional (rain: 256 i16, steps: 2048 i16), relit: optional (min: 3 i32, max: 3 i32))], 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_SCENERY_UPDATE_SHADE 0x84c8bbbfu

// Loads the light around a packed group for up to `micros`. Gives pages for the atlas, each with its x and
// y; sections to supply before calling again; the sampling; the group's table if it is new, and its
// uniforms; the epoch and the number of the templates. After a panic, call `forget_pages`.
// Handle: client
// Request: (group: u32, partial_tick: f64, eye_x: f64, eye_y: f64, eye_z: f64, micros: i32, has_table: bool)
// Reply: ([(u32, u32, [u8])], [3 i32], u8, ([u8], [u8]), (u64, u32))
#define ZARITH_SHADER_LIGHT 0x8112d6eau

// The packed templates from number `first` on.
// Handle: client
// Request: (first: u32)
// Reply: [u8]
#define ZARITH_SHADER_TEMPLATES 0x84b08f5cu

// The next part of a new order of a group's translucent quads, if one is due: how many quads all of it
// has at most, how many come before this part, whether it is the last, and six u32 indices a quad.
// Handle: client
// Request: (group: u32, partial_tick: f64, eye_x: f64, eye_y: f64, eye_z: f64, culls: bool, starts_over: bool)
// Reply: optional (u32, u32, bool, [u8])
#define ZARITH_SHADER_SORT 0xe07d3d5eu

// Says that the atlas is gone. Every page and table will come again.
// Handle: client
// Request: ()
// Reply: nothing
#define ZARITH_SHADER_FORGET_PAGES 0x7faee3afu

// Says what states are, by their numbers.
// Handle: client
// Request: (facts: [(u32, facts (text, u16, 5 u8, 2 f32, [6 f32], [6 f32], [6 f32]))])
// Reply: nothing
#define ZARITH_WALKING_SUPPLY_FACTS 0xb4864f38u

// Call it after each tick.
// Handle: client
// Request: ()
// Reply: (changes: (active: [(u32, (min: 3 f64, max: 3 f64))], gone: [u32], leaps: [(group: u32, from: (origin: 3 f64, rotation: 4 f64), to: (origin: 3 f64, rotation: 4 f64), reach: (min: 3 f64, max: 3 f64))]), is_boarding: bool, riders: [(entity: u32, group: u32, from: 3 f64, carried: 3 f64, to: 3 f64, goal: 3 f64)])
#define ZARITH_WALKING_SURVEY 0x9f69950du

// What groups make of one move. The server hears of the place, pushes and landings of the local player, or of what they steer.
// Handle: client
// Request: (is_player: bool, body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), motion: 3 f64, terrain: optional (region: (min: 3 f64, max: 3 f64), boxes: [(min: 3 f64, max: 3 f64)]))
// Reply: one of (0 (shift: 3 f64, stride: optional (motion: 3 f64, velocity: (x: f64, y: f64), is_blocked: bool), inherited: 3 f64, ride: optional (group: u32, moves_astray: u8), climbs: bool, is_among_blocks: bool), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_WALKING_WALK 0x5563d6b5u

// Nothing if no group moves it.
// Handle: client
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)), terrain: optional (region: (min: 3 f64, max: 3 f64), boxes: [(min: 3 f64, max: 3 f64)]))
// Reply: one of (0 optional (shift: 3 f64, yaw: f64, velocity: 3 f64), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_WALKING_CARRY 0xeca4b44fu

// The blocks of groups that a body stands on and in.
// Handle: client
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)))
// Reply: one of (0 (support: optional u32, ground: optional u32, ground_acts: bool, bed: optional u32, inside: optional u32, stands: bool, touches: [(state: u32, acts: bool, fluid: u8, is_full: bool, bottom: f64, is_central: bool)]), 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_WALKING_FOOTING 0x1745e6cau

// Whether a body is in a group's blocks.
// Handle: client
// Request: (body: (feet: 3 f64, width: f64, height: f64, velocity: 3 f64, step_height: f64, on_ground: bool, holds_edges: bool, gait: (descends: bool, treads_snow: bool, treads_lava: bool, plunges: bool, is_wary: bool), ride: optional (group: u32, moves_astray: u8)))
// Reply: one of (0 bool, 1 one of (0 States (states: [u32]), 1 Terrain (region: (min: 3 f64, max: 3 f64))))
#define ZARITH_WALKING_IS_CRAMPED 0x41a9afe7u

// Tells the server that the local player rides nothing, for one who is no longer walked.
// Handle: client
// Request: ()
// Reply: nothing
#define ZARITH_WALKING_DISEMBARK 0x0e7734a3u

#define ZARITH_TINT_FLUID_INDEX 254

#define ZARITH_LIMITS_GRID_REACH 4096
#define ZARITH_LIMITS_WORLD_REACH 32000000
#define ZARITH_LIMITS_EXPLOSION_POWER 64
#define ZARITH_LIMITS_LEAST_DENSITY 10
#define ZARITH_LIMITS_MOST_DENSITY 25000

#define ZARITH_BLOCK_FLAGS_SOFT 1
#define ZARITH_BLOCK_FLAGS_DARKENS 2
#define ZARITH_BLOCK_FLAGS_EMISSIVE 4
#define ZARITH_BLOCK_FLAGS_SKIPS_FACES 8
#define ZARITH_BLOCK_FLAGS_CLIMBABLE 16
#define ZARITH_BLOCK_FLAGS_REPLACEABLE 32
#define ZARITH_BLOCK_FLAGS_BURNS_FOREVER 64
#define ZARITH_BLOCK_FLAGS_ENVELOPE 4096
#define ZARITH_BLOCK_FLAGS_BURNER 8192
#define ZARITH_BLOCK_FLAGS_WHEEL 16384
#define ZARITH_BLOCK_FLAGS_FROZEN 2048
#define ZARITH_BLOCK_FLAGS_FLIMSY 32768

#define ZARITH_GROUP_FLAGS_SOLID 1
#define ZARITH_GROUP_FLAGS_SOFT_BLOCKS_SOLID 2
#define ZARITH_GROUP_FLAGS_CULLS_INNER_SOFT 4
#define ZARITH_GROUP_FLAGS_REPORTS_MESH 32

#define ZARITH_CLIMATE_SPREADS 1
#define ZARITH_CLIMATE_RAIN 2
#define ZARITH_CLIMATE_HUMID 4
#define ZARITH_CLIMATE_WATER 8
#define ZARITH_CLIMATE_LAVA 16

#define ZARITH_FLUID_IDS_NONE 0
#define ZARITH_FLUID_IDS_WATER 1
#define ZARITH_FLUID_IDS_LAVA 2

#define ZARITH_VERTEX_LAYOUT_VERTEX_BYTES 28
#define ZARITH_VERTEX_LAYOUT_QUAD_BYTES 112
#define ZARITH_VERTEX_LAYOUT_COLOUR_OFFSET 12
#define ZARITH_VERTEX_LAYOUT_UV_OFFSET 16
#define ZARITH_VERTEX_LAYOUT_LIGHT_OFFSET 24

#define ZARITH_SHADER_LAYOUT_QUAD_BYTES 24
#define ZARITH_SHADER_LAYOUT_TEMPLATE_BYTES 104
#define ZARITH_SHADER_LAYOUT_UNIFORM_BYTES 112
#define ZARITH_SHADER_LAYOUT_PAGE_WIDTH 289
#define ZARITH_SHADER_LAYOUT_PAGE_HEIGHT 17
#define ZARITH_SHADER_LAYOUT_ATLAS_WIDTH 2048
#define ZARITH_SHADER_LAYOUT_ATLAS_HEIGHT 4096

#define ZARITH_SAMPLING_WAITING 0
#define ZARITH_SAMPLING_FULL 1
#define ZARITH_SAMPLING_SIMPLE 2
#define ZARITH_SAMPLING_NO_ROOM 3

#define ZARITH_LAYER_SOLID 0
#define ZARITH_LAYER_CUTOUT 1
#define ZARITH_LAYER_TRANSLUCENT 2

#define ZARITH_SITE_AIR 0
#define ZARITH_SITE_BLOCK 1
#define ZARITH_SITE_WATERLOGGED 2
#define ZARITH_SITE_WATER 3
#define ZARITH_SITE_LAVA 4
#define ZARITH_SITE_FLOW 5

#define ZARITH_DRIVE_BOAT 0
#define ZARITH_DRIVE_CAR 1
#define ZARITH_DRIVE_MOTORCYCLE 2
#define ZARITH_DRIVE_HOVER 3
#define ZARITH_DRIVE_AIRSHIP 4
#define ZARITH_DRIVE_PLANE 5
#define ZARITH_DRIVE_HELICOPTER 6
#define ZARITH_DRIVE_ROCKET 7

#define ZARITH_CONDITION_NORMAL 0
#define ZARITH_CONDITION_AFLOAT 1
#define ZARITH_CONDITION_AGROUND 2
#define ZARITH_CONDITION_OVERTURNED 3
#define ZARITH_CONDITION_HOLED 4
#define ZARITH_CONDITION_OVERLOADED 5
#define ZARITH_CONDITION_STALLED 6

#define ZARITH_LACK_FIRE 0
#define ZARITH_LACK_ENVELOPE 1
#define ZARITH_LACK_LIFT 2
#define ZARITH_LACK_LOW_WHEELS 3


// The least that a reply buffer holds.
#define ZARITH_MIN_REPLY_BYTES 256

// How a call ended. All after `Panic` are refusals, which change nothing.
enum ZarithStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // It worked.
  ZARITH_STATUS_OK,
  // The operation, the handle, the thread, a buffer or the request was wrong. Nothing ran.
  ZARITH_STATUS_BAD_CALL,
  // A bug stopped the operation. No block has changed, and the object has recovered.
  ZARITH_STATUS_PANIC,
  // The other side of the connection speaks another protocol.
  ZARITH_STATUS_VERSION_MISMATCH,
  // There is no such group or block.
  ZARITH_STATUS_NOT_FOUND,
  // It would pass one of the limits.
  ZARITH_STATUS_OVER_LIMIT,
  // A packet, a save or a file cannot be read.
  ZARITH_STATUS_UNREADABLE,
  // The group is not simulated, or cannot be.
  ZARITH_STATUS_NOT_SIMULATED,
  // An argument is out of its range, or does not fit the others.
  ZARITH_STATUS_BAD_VALUE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ZarithStatus ZarithStatus;
#else
typedef uint32_t ZarithStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Takes one log line of `length` bytes of UTF-8, with no terminator, on any thread. `level` is 1
// for an error, 2 for a warning and 3 for information.
typedef void (*ZarithLogCallback)(uint32_t level, const uint8_t *line, size_t length);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Runs the operation `op` on the object `handle`, and sets `*reply_length`.
//
// If that exceeds `reply_capacity`, the operation has run but nothing was written: fetch the reply
// with `ZARITH_LIBRARY_TAKE_REPLY`. On any status but `Ok`, the reply is a message in UTF-8, cut to fit.
//
// # Safety
// Each pointer must be null, or valid for its length until the call returns.
ZarithStatus zarith_call(uint32_t op,
                         uint64_t handle,
                         const uint8_t *request,
                         size_t request_length,
                         uint8_t *reply,
                         size_t reply_capacity,
                         size_t *reply_length,
                         uint8_t *vertices,
                         size_t vertex_bytes);

// Sends log lines and panic reports to `callback`, or drops them if it is null.
//
// # Safety
// `callback` must stay callable from any thread, and must not unwind.
void zarith_set_log(ZarithLogCallback callback);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ZARITH_H */
