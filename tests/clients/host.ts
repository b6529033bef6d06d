import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { add, distance, type Pose, toWorld, type Vector } from './geometry';

export const EYE: Vector = [8, 70, 8];
export const VIEW_DISTANCE = 4;

const SIDES: Vector[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** The numbers that the host has for some blocks. */
export type States = Record<'stone' | 'planks' | 'glass' | 'water' | 'modded', number>;

export interface Block {
  position: Vector;
  state: number;
}

/** The example `vanilla_host`: the real server, with one player who lacks the mod. */
export class Host {
  readonly groups = new Set<Group>();
  private readonly process = spawn(
    process.env.ZARITH_VANILLA_HOST ?? assert.fail('run these tests with ./dev clients'),
    {
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  private readonly lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  private nextId = 100;

  constructor(
    version: string | number,
    budget: number,
    readonly states: States,
  ) {
    for (const [name, state] of Object.entries(states)) {
      this.tell('state', state, `${name === 'modded' ? 'othermod' : 'minecraft'}:${name}`);
    }
    this.tell('join', version, budget, VIEW_DISTANCE);
    this.tell('eye', ...EYE);
  }

  tell(...words: (string | number)[]): void {
    this.process.stdin.write(`${words.join(' ')}\n`);
  }

  /** Spawns a box of stone. */
  spawn(pose: Pose, [width, height, depth]: Vector): Group {
    const group = new Group(this, this.nextId++, pose);
    for (let n = 0; n < width * height * depth; n++) {
      group.set([n % width, Math.floor(n / width) % height, Math.floor(n / width / height)], this.states.stone);
    }
    return group;
  }

  async tick(): Promise<Buffer[]> {
    this.tell('tick');
    const line = await this.lines.next();
    assert.ok(!line.done, 'the host has stopped');
    return line.value.split(' ').flatMap((hex) => (hex ? [Buffer.from(hex, 'hex')] : []));
  }

  close(): void {
    this.process.stdin.end();
  }
}

/** A group of the host's, with our own record of what it should look like. */
export class Group {
  private readonly blocks = new Map<string, Block>();

  constructor(
    private readonly host: Host,
    private readonly id: number,
    public pose: Pose,
  ) {
    this.tell('spawn', ...pose.origin, ...pose.rotation);
    host.groups.add(this);
  }

  move(change: Partial<Pose>, how: 'move' | 'teleport' = 'move'): void {
    this.pose = { ...this.pose, ...change };
    this.tell(how, ...this.pose.origin, ...this.pose.rotation);
  }

  set(position: Vector, state: number): void {
    this.blocks.set(`${position}`, { position, state });
    this.tell('set', ...position, state);
  }

  remove(position: Vector): void {
    this.blocks.delete(`${position}`);
    this.tell('remove', ...position);
  }

  label(name: string, burning: boolean): void {
    this.tell('label', Number(burning), name);
  }

  seat(...passengers: [entity: number, seat: Vector][]): void {
    this.tell('seat', passengers.length, ...passengers.flat(2));
  }

  despawn(): void {
    this.tell('despawn');
    this.host.groups.delete(this);
  }

  /** The blocks that light can reach and an entity can draw, nearest to `eye` first. */
  visible(eye = EYE): Block[] {
    const { glass, water } = this.host.states;
    const isOpen = (at: Vector) => [undefined, glass, water].includes(this.blocks.get(`${at}`)?.state);
    const range = ({ position }: Block) => distance(toWorld(this.pose, add(position, [0.5, 0.5, 0.5])), eye);
    return [...this.blocks.values()]
      .filter(({ position, state }) => state !== water && SIDES.some((side) => isOpen(add(position, side))))
      .sort((a, b) => range(a) - range(b));
  }

  private tell(command: string, ...words: (string | number)[]): void {
    this.host.tell(command, this.id, ...words);
  }
}
