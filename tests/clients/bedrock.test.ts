import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, assertNear, distance, toWorld, turn, UNTURNED, type Vector, vector } from './geometry';
import { type Group, Host } from './host';

type Xyz = Parameters<typeof vector>[0];
type Metadata = { key: string; value: unknown }[];
type Axes = Partial<Record<'x' | 'y' | 'z' | 'rot_x' | 'rot_y', number>>;

type Packet =
  | {
      name: 'add_entity';
      params: { unique_id: bigint; runtime_id: bigint; entity_type: string; position: Xyz; metadata: Metadata };
    }
  | { name: 'remove_entity'; params: { entity_id_self: bigint } }
  | { name: 'move_entity'; params: { runtime_entity_id: bigint; flags: number; position: Xyz } }
  | { name: 'move_entity_delta'; params: { runtime_entity_id: bigint } & Axes }
  | { name: 'set_entity_motion'; params: { runtime_entity_id: bigint; velocity: Xyz } }
  | { name: 'set_entity_data'; params: { runtime_entity_id: bigint; metadata: Metadata } }
  | { name: 'set_entity_link'; params: { link: { ridden_entity_id: bigint; rider_entity_id: bigint; type: number } } };

interface Actor {
  type: string;
  position: Vector;
  velocity?: Vector;
  data: Record<string, unknown>;
}

// The package's main module needs a native RakNet library; its serializer does not.
const { createProtocol } = require('bedrock-protocol/src/transforms/serializer') as {
  createProtocol(version: string): {
    parsePacketBuffer(type: 'mcpe_packet', bytes: Buffer): { data: Packet };
    createPacketBuffer(type: 'mcpe_packet', packet: Packet): Buffer;
  };
};

const STATES = { stone: 2_144_268_767, planks: 15, glass: 562, water: 86, modded: 100_000 };
const [LEAVES, RIDER, PASSENGER] = [0, 1, 2];
const TELEPORT = 2;

/** What a client would hold after reading our packets with bedrock-protocol's serializer. */
class Actors {
  readonly all = new Map<bigint, Actor>();
  readonly links = new Map<number, { seat: Actor; type: number }>();
  readonly kinds = new Set<string>();
  private readonly protocol;

  constructor(version: string) {
    this.protocol = createProtocol(version);
  }

  read(bytes: Buffer): Packet {
    const packet = this.protocol.parsePacketBuffer('mcpe_packet', bytes).data;
    assert.deepEqual(this.protocol.createPacketBuffer('mcpe_packet', packet), bytes, `${packet.name} written back`);
    this.kinds.add(packet.name);
    this.apply(packet);
    return packet;
  }

  assertShows(group: Group): void {
    const blocks = [...this.all.values()].filter(({ type }) => type === 'minecraft:falling_block');
    assert.equal(blocks.length, group.visible().length);
    for (const { position, state } of group.visible()) {
      const middle = toWorld(group.pose, add(position, [0.5, 0.5, 0.5]));
      const block = blocks.find((actor) => distance(actor.position, middle) < 0.001);
      assert.equal(block?.data.variant, -state, `the block at ${position}`);
    }
  }

  private get(id: bigint): Actor {
    return this.all.get(id) ?? assert.fail(`there is no actor ${id}`);
  }

  private apply({ name, params }: Packet): void {
    const entries = (metadata: Metadata) => Object.fromEntries(metadata.map(({ key, value }) => [key, value]));
    if (name === 'add_entity') {
      assert.ok(params.unique_id === params.runtime_id && !this.all.has(params.unique_id));
      const { entity_type: type, position, metadata } = params;
      this.all.set(params.unique_id, { type, position: vector(position), data: entries(metadata) });
    } else if (name === 'remove_entity') {
      assert.ok(this.all.delete(params.entity_id_self));
    } else if (name === 'set_entity_link') {
      const { ridden_entity_id: seat, rider_entity_id: rider, type } = params.link;
      this.links.set(Number(rider), { seat: this.get(seat), type });
    } else {
      const actor = this.get(params.runtime_entity_id);
      const [x, y, z] = actor.position;
      if (name === 'move_entity') {
        actor.position = vector(params.position);
      } else if (name === 'move_entity_delta') {
        actor.position = [params.x ?? x, params.y ?? y, params.z ?? z];
      } else if (name === 'set_entity_motion') {
        actor.velocity = vector(params.velocity);
      } else {
        Object.assign(actor.data, entries(params.metadata));
      }
    }
  }
}

for (const version of ['1.26.30', '1.26.40', '1.26.45', '1.26.51', '1.26.60']) {
  test(`bedrock-protocol ${version} reads every packet back`, { timeout: 120_000 }, async (context) => {
    const host = new Host(version, 256, STATES);
    context.after(() => host.close());
    const actors = new Actors(version);
    const tick = async () => (await host.tick()).map((bytes) => actors.read(bytes));
    const axesSent = (packets: Packet[]) =>
      packets.flatMap(({ name, params }) =>
        name === 'move_entity_delta'
          ? (['x', 'y', 'z', 'rot_x', 'rot_y'] as const).filter((axis) => params[axis] !== undefined).join()
          : [],
      );

    const cube = host.spawn({ origin: [3.25, 64, -20.5], rotation: UNTURNED }, [3, 3, 3]);
    await tick();
    actors.assertShows(cube);
    const carrier = [...actors.all.values()].find(({ type }) => type === 'minecraft:armor_stand');
    assert.equal(carrier?.data.scale, 0);

    cube.move({ origin: add(cube.pose.origin, [0, 0, 0.25]) });
    assert.deepEqual(axesSent(await tick()), Array(1 + 26).fill('z'));
    assertNear(carrier.velocity ?? assert.fail('no motion'), [0, 0, 0.25]);
    actors.assertShows(cube);

    const seats: [Vector, Vector] = [
      [0.5, 3, 0.5],
      [2.5, 3, 1],
    ];
    cube.seat([41, seats[0]], [42, seats[1]]);
    cube.move({ rotation: turn([0, 1, 0], 1) });
    assert.equal(axesSent(await tick())[0], 'x,z,rot_y');
    for (let n = 1; n <= 20; n++) {
      cube.move({ origin: add(cube.pose.origin, [0.3, 0.1, -0.2]), rotation: turn([1, 2, 3], n * 0.1) });
      await tick();
      actors.assertShows(cube);
    }
    const links = () => [41, 42].map((entity) => actors.links.get(entity)?.type);
    assert.deepEqual(links(), [RIDER, PASSENGER]);
    assertNear(actors.links.get(42)?.seat.position ?? assert.fail('no seat'), toWorld(cube.pose, seats[1]));
    cube.seat([42, seats[1]]);
    await tick();
    assert.deepEqual(links(), [LEAVES, RIDER]);

    cube.move({ origin: [-30, 100, 40] }, 'teleport');
    const jumps = (await tick()).filter((packet) => packet.name === 'move_entity' && packet.params.flags & TELEPORT);
    assert.equal(jumps.length, actors.all.size);
    actors.assertShows(cube);

    cube.remove([1, 2, 1]);
    cube.set([0, 0, 0], STATES.planks);
    cube.label('Skíðblaðnir 🚢', true);
    await tick();
    actors.assertShows(cube);
    const flags = carrier.data.flags as Record<string, boolean>;
    assert.deepEqual([carrier.data.nametag, flags.onfire, flags.can_show_nametag], ['Skíðblaðnir 🚢', true, true]);

    cube.despawn();
    await tick();
    assert.deepEqual([actors.all.size, links(), actors.kinds.size], [0, [LEAVES, LEAVES], 7]);
  });
}
