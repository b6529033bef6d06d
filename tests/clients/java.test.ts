import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import minecraftData from 'minecraft-data';
import { add, assertNear, distance, rotate, toWorld, turn, UNTURNED, type Vector, vector } from './geometry';
import { type Block, EYE, type Group, Host, VIEW_DISTANCE } from './host';
import { JavaPlayer } from './java-player';

const BUDGET = 300;
const CORNERS: Vector[] = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

for (const [protocol, version] of [
  [774, '1.21.11'],
  [775, '26.1'],
] as const) {
  describe(`mineflayer on protocol ${protocol}`, { timeout: 300_000 }, () => {
    const data = minecraftData(version);
    const stateOf = (name: string) => data.blocksByName[name]?.defaultState ?? assert.fail(name);
    const [stone, planks] = [stateOf('stone'), stateOf('oak_planks')];
    const states = { stone, planks, glass: stateOf('glass'), water: stateOf('water'), modded: 100_000 };
    let host: Host;
    let player: JavaPlayer;

    const tick = async () => player.relay(await host.tick());
    const names = async () => (await tick()).map(({ name }) => name);
    const carrier = () => player.displays()[0]?.entity.vehicle ?? assert.fail('nothing is shown');
    const spawnCube = () => host.spawn({ origin: [3.25, 64, -20.5], rotation: UNTURNED }, [4, 4, 4]);

    async function ticks(count: number, change: (n: number) => void = () => {}) {
      for (let n = 1; n <= count; n++) {
        change(n);
        await tick();
      }
    }

    /** The displays are these blocks and no others, each with the right place, turn and state. */
    function assertShows(...expected: [Group, Block[]][]) {
      const displays = player.displays();
      assert.equal(displays.length, expected.flatMap(([, blocks]) => blocks).length);
      for (const [{ pose }, blocks] of expected) {
        for (const { position, state } of blocks) {
          const display = displays.find(({ origin }) => distance(origin, toWorld(pose, position)) < 0.001);
          assert.ok(display, `the block at ${position} is not shown in its place`);
          assert.equal(display.state, state === states.modded ? stone : state);
          for (const corner of CORNERS) {
            assertNear(toWorld(display, corner), toWorld(pose, add(position, corner)));
          }
        }
      }
    }

    const assertShowsAll = (group: Group) => assertShows([group, group.visible()]);

    before(async () => {
      assert.equal(data.version.version, protocol);
      host = new Host(protocol, BUDGET, states);
      player = await JavaPlayer.join(version);
    });

    afterEach(async () => {
      for (const group of host.groups) {
        group.despawn();
      }
      host.tell('eye', ...EYE);
      await tick();
      assert.deepEqual(
        player.entities().filter(({ name }) => name === 'block_display'),
        [],
      );
    });

    after(async () => {
      host.close();
      await player.leave();
    });

    it('ends with every display right after moves, turns, a teleport and edits, and none after a despawn', async () => {
      const cube = spawnCube();
      await tick();
      assert.equal(player.displays().length, 4 ** 3 - 2 ** 3);
      assertShowsAll(cube);
      assert.equal(new Set(player.entities().map(({ uuid }) => uuid)).size, player.entities().length);

      await ticks(60, (n) =>
        cube.move({ origin: add(cube.pose.origin, [0.31, -0.013, 0.4]), rotation: turn([1, 5, -2], n * 0.07) }),
      );
      assertShowsAll(cube);
      assert.equal(player.metadata(carrier()).pos_rot_interpolation_duration, 2);

      cube.move({ origin: [-40.125, 90, 30], rotation: turn([1, 0, 0], 2) }, 'teleport');
      const jump = await names();
      assert.ok(jump.includes('sync_entity_position') && !jump.includes('spawn_entity'));
      assert.ok(
        player.displays().every(({ entity }) => player.metadata(entity).transformation_interpolation_duration === 0),
      );
      assertShowsAll(cube);

      cube.remove([1, 3, 1]);
      cube.set([0, 1, 2], states.glass);
      cube.set([3, 1, 1], states.water);
      cube.set([-1, 0, 0], planks);
      cube.set([2, 0, 2], states.modded);
      await tick();
      assert.equal(player.displays().length, 56 - 2 + 3 + 1);
      assertShowsAll(cube);
      cube.set([1, 3, 1], planks);
      await tick();
      assertShowsAll(cube);

      cube.despawn();
      assert.deepEqual(await names(), ['entity_destroy']);
      assert.deepEqual(player.entities(), []);
    });

    it('gets one packet for each step of a straight move, and none at rest', async () => {
      const cube = spawnCube();
      const step: Vector = [0.0731, 0, 0.1013];
      const slide = () => cube.move({ origin: add(cube.pose.origin, step) });
      await tick();
      slide();
      const [velocity] = await tick();
      assertNear(vector(velocity?.fields.velocity as { x: number; y: number; z: number }), step, 0.0001);
      const packets: string[] = [];
      for (let n = 0; n < 450; n++) {
        slide();
        packets.push(`${await names()}`);
      }
      assert.deepEqual(
        packets.filter((sent) => sent !== 'rel_entity_move'),
        ['sync_entity_position'],
      );
      assertShowsAll(cube);
      assert.deepEqual([await names(), await names()], [['entity_velocity'], []]);
    });

    it('is told of leaving the ground, of landing, and of a fast fall', async () => {
      const cube = spawnCube();
      await tick();
      const fall = async (by: number) => {
        cube.move({ origin: add(cube.pose.origin, [0, -by, 0]) });
        const [velocity, move] = await tick();
        assertNear(vector(velocity?.fields.velocity as { x: number; y: number; z: number }), [0, -by, 0]);
        assertShowsAll(cube);
        return [move?.name, move?.fields.onGround];
      };
      assert.deepEqual(await fall(1), ['sync_entity_position', false]);
      assert.deepEqual(await fall(7.5), ['rel_entity_move', false]);
      assert.deepEqual(await fall(0), ['sync_entity_position', true]);
    });

    it('sees the carrier face where the group faces', async () => {
      const middle: Vector = [2, 2, 2];
      const cube = spawnCube();
      const spin = (rotation: typeof UNTURNED, shift: Vector) =>
        cube.move({ rotation, origin: add(add(toWorld(cube.pose, middle), shift), rotate(rotation, middle), -1) });
      const assertFaces = () => {
        const { yaw, pitch } = carrier();
        const look: Vector = [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch)];
        assertNear(look, rotate(cube.pose.rotation, [0, 0, 1]), 0.02);
        assertShowsAll(cube);
      };
      await tick();
      spin(turn([0, 1, 0], 1), [0, 0, 0]);
      assert.ok((await names()).includes('entity_look'));
      assertFaces();
      await ticks(1, () => spin(turn([1, 3, 0], -2), [0, 0.5, 0]));
      assertFaces();
      spin(turn([-1, 1, 0], 0.5), [0, 0.5, 0]);
      assert.ok((await names()).includes('entity_move_look'));
      assertFaces();
    });

    it('reads a name as plain text, and fire', async () => {
      const cube = spawnCube();
      const name = '{"text":"Skíðblaðnir"} 船';
      cube.label(name, true);
      await tick();
      const label = () => {
        const { custom_name, custom_name_visible, shared_flags } = player.metadata(carrier());
        return [custom_name?.value, custom_name_visible, shared_flags];
      };
      assert.deepEqual(label(), [name, true, 1]);
      await ticks(1, () => cube.label('é'.repeat(70_000), false));
      assert.deepEqual(label(), ['é'.repeat(256), true, 0]);
      await ticks(1, () => cube.label('', false));
      assert.deepEqual(label(), [undefined, false, 0]);
    });

    it('takes a seat on a group that it meets late, rides along and gets off', async () => {
      const seat: Vector = [0.5, 4, 3.5];
      const cube = host.spawn({ origin: [500, 64, 0], rotation: UNTURNED }, [4, 4, 4]);
      cube.seat([JavaPlayer.ENTITY_ID, seat]);
      assert.deepEqual(await names(), []);
      host.tell('eye', 500, 70, 0);
      await ticks(5, (n) => cube.move({ origin: [500 + n, 64, 0], rotation: turn([0, 1, 1], n * 0.2) }));
      const { vehicle } = player.bot.entity;
      assertNear(vector(vehicle.position), toWorld(cube.pose, seat));
      cube.seat();
      const unseat = (await tick()).find(({ name }) => name === 'set_passengers');
      assert.deepEqual(unseat?.fields, { entityId: vehicle.id, passengers: [] });
      assert.ok(!player.entities().includes(vehicle));
    });

    it('sees the nearest part of a long ship, all of a boat beside it, and neither from afar', async () => {
      const ship = host.spawn({ origin: [-160.3, 62, 5.1], rotation: turn([0, 1, 0], 0.01) }, [175, 3, 5]);
      const boat = host.spawn({ origin: [0, 64, 30], rotation: UNTURNED }, [5, 2, 2]);
      await tick();
      assertShows([boat, boat.visible()], [ship, ship.visible().slice(0, BUDGET - 20)]);

      const stern: Vector = [-158.2, 66.4, 7.7];
      host.tell('eye', ...stern);
      await tick();
      assertShows([ship, ship.visible(stern).slice(0, BUDGET)]);
      assert.ok(distance(vector(carrier().position), stern) < 32, 'the carrier is in a chunk that the client has');

      const ahead = add(stern, [9, 0, 0]);
      await ticks(10, () => host.tell('eye', ...ahead));
      assertShows([ship, ship.visible(ahead).slice(0, BUDGET)]);

      await ticks(1, () => host.tell('eye', ...add(stern, [-16 * (VIEW_DISTANCE + 3), 0, 0])));
      assert.deepEqual(player.entities(), []);
    });

    it('has one carrier for every 64 to 128 displays, as a moving group grows and shrinks', async () => {
      const raft = host.spawn({ origin: [0, 64, 0], rotation: UNTURNED }, [12, 1, 10]);
      const cells = Array.from({ length: 180 }, (_, n): Vector => [n % 20, 2, Math.floor(n / 20)]);
      const loads = async () => {
        raft.move({ origin: add(raft.pose.origin, [0.11, 0, 0.07]), rotation: raft.pose.rotation });
        await tick();
        assertShowsAll(raft);
        const vehicles = player.displays().map(({ entity }) => entity.vehicle);
        const carriers = [...new Set(vehicles)];
        assert.equal(player.entities().length, vehicles.length + carriers.length, 'a carrier is left over');
        return carriers.map((one) => vehicles.filter((vehicle) => vehicle === one).length).sort((a, b) => b - a);
      };
      assert.deepEqual(await loads(), [120]);
      for (const cell of cells) {
        raft.set(cell, planks);
      }
      assert.deepEqual(await loads(), [128, 128, 44]);
      const thin = (keeps: number) => {
        for (const { position } of raft.visible().filter((_, n) => n % keeps > 0)) {
          raft.remove(position);
        }
      };
      thin(3);
      assert.equal((await loads()).length, 2);
      thin(2);
      assert.deepEqual(await loads(), [50]);
    });

    it('has read each of the nine packets', () => {
      assert.deepEqual([...player.kinds].sort(), [
        'entity_destroy',
        'entity_look',
        'entity_metadata',
        'entity_move_look',
        'entity_velocity',
        'rel_entity_move',
        'set_passengers',
        'spawn_entity',
        'sync_entity_position',
      ]);
    });
  });
}
