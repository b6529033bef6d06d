import assert from 'node:assert/strict';

export type Vector = readonly [number, number, number];
export type Quaternion = readonly [number, number, number, number];

export interface Pose {
  origin: Vector;
  rotation: Quaternion;
}

export const UNTURNED: Quaternion = [0, 0, 0, 1];

export function vector({ x, y, z }: { x: number; y: number; z: number }): Vector {
  return [x, y, z];
}

export function add(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function distance(a: Vector, b: Vector): number {
  return Math.hypot(...add(a, b, -1));
}

export function turn(axis: Vector, radians: number): Quaternion {
  return [...add([0, 0, 0], axis, Math.sin(radians / 2) / Math.hypot(...axis)), Math.cos(radians / 2)];
}

export function rotate([x, y, z, w]: Quaternion, v: Vector): Vector {
  const cross = (u: Vector): Vector => [y * u[2] - z * u[1], z * u[0] - x * u[2], x * u[1] - y * u[0]];
  return add(add(v, cross(v), 2 * w), cross(cross(v)), 2);
}

export function toWorld(pose: Pose, point: Vector): Vector {
  return add(pose.origin, rotate(pose.rotation, point));
}

export function assertNear(actual: Vector, expected: Vector, tolerance = 0.001): void {
  assert.ok(distance(actual, expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
