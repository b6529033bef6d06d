import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { Server as TcpServer } from 'node:net';
import minecraftData from 'minecraft-data';
import { createServer, type Server, type ServerClient } from 'minecraft-protocol';
import { type Bot, createBot } from 'mineflayer';
import { add, type Pose, vector } from './geometry';

const LOOPBACK = '127.0.0.1';

export type Entity = Bot['entity'];

interface Metadata {
  shared_flags?: number;
  custom_name?: { type: string; value: string };
  custom_name_visible?: boolean;
  pos_rot_interpolation_duration?: number;
  transformation_interpolation_start_delta_ticks?: number;
  transformation_interpolation_duration?: number;
  translation?: { x: number; y: number; z: number };
  left_rotation?: { x: number; y: number; z: number; w: number };
  view_range?: number;
  block_state?: number;
}

/** A block as the client would draw it: the pose of its own unit cube. */
export interface Display extends Pose {
  state: number;
  entity: Entity;
}

/** A mineflayer client, logged in to a server that passes our packets on as they are. */
export class JavaPlayer {
  static readonly ENTITY_ID = 7;

  /** The names of all packets that it has read. */
  readonly kinds = new Set<string>();
  private received: { name: string; fields: Record<string, unknown> }[] = [];
  private pings = 0;

  private constructor(
    private readonly server: Server,
    private readonly connection: ServerClient,
    readonly bot: Bot,
  ) {
    bot._client.on('packet', (fields, { name }, read, whole) => {
      assert.equal(read.length, whole.length, `${name} has bytes left over`);
      this.received.push({ name, fields });
    });
  }

  static async join(version: string): Promise<JavaPlayer> {
    const server = createServer({ host: LOOPBACK, port: 0, version, 'online-mode': false });
    await once(server, 'listening');
    const address = (server as Server & { socketServer: TcpServer }).socketServer.address();
    assert.ok(address && typeof address === 'object');
    const joined = once(server, 'playerJoin');
    const bot = createBot({ host: LOOPBACK, port: address.port, version, username: 'sailor', auth: 'offline' });
    const loggedIn = once(bot, 'login');
    const [connection] = await joined;
    connection.write('login', { ...minecraftData(version).loginPacket, entityId: JavaPlayer.ENTITY_ID });
    await loggedIn;
    const player = new JavaPlayer(server, connection, bot);
    await player.relay([]);
    player.kinds.clear();
    return player;
  }

  /** Returns once the client has handled them all, with what it read. */
  async relay(packets: Buffer[]) {
    this.received = [];
    for (const packet of packets) {
      this.connection.writeRaw(packet);
    }
    const read = once(this.bot._client, 'ping');
    this.connection.write('ping', { id: ++this.pings });
    await read;
    const received = this.received.filter(({ name }) => name !== 'ping' && name !== 'keep_alive');
    assert.ok(this.pings === 1 || received.length === packets.length, 'the client dropped a packet');
    for (const { name } of received) {
      this.kinds.add(name);
    }
    return received;
  }

  /** All but the player's own. */
  entities(): Entity[] {
    return Object.values(this.bot.entities).filter((entity) => entity !== this.bot.entity);
  }

  metadata(entity: Entity): Metadata {
    const keys = this.bot.registry.entitiesByName[entity.name ?? '']?.metadataKeys ?? [];
    return Object.fromEntries(keys.map((key, index) => [key, entity.metadata[index]]));
  }

  /** Mineflayer leaves passengers where they spawned; the game puts them where their vehicle is. */
  displays(): Display[] {
    return this.entities().flatMap((entity) => {
      const { block_state: state, translation, left_rotation: rotation } = this.metadata(entity);
      if (state === undefined) {
        return [];
      }
      assert.equal(entity.name, 'block_display');
      assert.ok(translation && rotation && this.entities().includes(entity.vehicle));
      assert.deepEqual([entity.yaw, Math.abs(entity.pitch)], [Math.PI, 0], 'it faces +z, so it adds no turn');
      const origin = add(vector(entity.vehicle.position), vector(translation));
      return [{ state, entity, origin, rotation: [...vector(rotation), rotation.w] as const }];
    });
  }

  async leave(): Promise<void> {
    const ended = once(this.bot, 'end');
    this.bot.end();
    await ended;
    this.server.close();
  }
}
