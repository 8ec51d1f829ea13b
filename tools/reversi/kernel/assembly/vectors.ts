// Arithmetic on 16 floats at an address: one row, or one layer of the network.

export const VECTOR_BYTES = 64;

/** @inline */
function scaled(vector: usize, factor: v128, part: usize): v128 {
  return f32x4.mul(v128.load(vector + part), factor);
}

/** @inline */
function addPart(to: usize, from: usize, factor: v128, part: usize): void {
  v128.store(to + part, f32x4.add(v128.load(to + part), scaled(from, factor, part)));
}

/** @inline */
export function addScaled(to: usize, from: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  addPart(to, from, factors, 0);
  addPart(to, from, factors, 16);
  addPart(to, from, factors, 32);
  addPart(to, from, factors, 48);
}

/** @inline */
function addPartWithin(to: usize, from: usize, factor: v128, limit: v128, part: usize): void {
  const sum = f32x4.add(v128.load(to + part), scaled(from, factor, part));
  v128.store(to + part, f32x4.pmax(f32x4.pmin(sum, limit), f32x4.neg(limit)));
}

/** Like `addScaled`, but no number ends further from zero than `limit`. @inline */
export function addWithin(to: usize, from: usize, factor: f32, limit: f32): void {
  const factors = f32x4.splat(factor);
  const limits = f32x4.splat(limit);
  addPartWithin(to, from, factors, limits, 0);
  addPartWithin(to, from, factors, limits, 16);
  addPartWithin(to, from, factors, limits, 32);
  addPartWithin(to, from, factors, limits, 48);
}

/** @inline */
export function dot(first: usize, second: usize): f32 {
  const parts = f32x4.add(
    f32x4.add(scaled(first, v128.load(second), 0), scaled(first, v128.load(second, 16), 16)),
    f32x4.add(scaled(first, v128.load(second, 32), 32), scaled(first, v128.load(second, 48), 48)),
  );
  return (
    f32x4.extract_lane(parts, 0) +
    f32x4.extract_lane(parts, 1) +
    (f32x4.extract_lane(parts, 2) + f32x4.extract_lane(parts, 3))
  );
}

/** Adds `from` wherever `gate` is positive. @inline */
export function addGated(to: usize, from: usize, gate: usize): void {
  for (let part = 0; part < VECTOR_BYTES; part += 16) {
    const isOpen = f32x4.gt(v128.load(gate + part), f32x4.splat(0));
    v128.store(to + part, f32x4.add(v128.load(to + part), v128.and(v128.load(from + part), isOpen)));
  }
}

/** @inline */
export function copy(to: usize, from: usize): void {
  for (let part = 0; part < VECTOR_BYTES; part += 16) v128.store(to + part, v128.load(from + part));
}
