// Move generation for two positions at once, one in each half of a vector.
import { INNER_COLUMNS } from './masks.ts';

/** @inline */
export function pairOf(first: u64, second: u64): v128 {
  return i64x2.replace_lane(i64x2.splat(first), 1, second);
}

/** @inline */
function pastRunsOfPair(own: v128, through: v128, step: i32): v128 {
  const pairs = v128.and(through, i64x2.shl(through, step));
  let up = v128.and(through, i64x2.shl(own, step));
  up = v128.or(up, v128.and(through, i64x2.shl(up, step)));
  up = v128.or(up, v128.and(pairs, i64x2.shl(up, 2 * step)));
  up = v128.or(up, v128.and(pairs, i64x2.shl(up, 2 * step)));
  const lowerPairs = i64x2.shr_u(pairs, step);
  let down = v128.and(through, i64x2.shr_u(own, step));
  down = v128.or(down, v128.and(through, i64x2.shr_u(down, step)));
  down = v128.or(down, v128.and(lowerPairs, i64x2.shr_u(down, 2 * step)));
  down = v128.or(down, v128.and(lowerPairs, i64x2.shr_u(down, 2 * step)));
  return v128.or(i64x2.shl(up, step), i64x2.shr_u(down, step));
}

/** @inline */
export function movesOfPair(own: v128, other: v128): v128 {
  const inner = v128.and(other, i64x2.splat(INNER_COLUMNS));
  const straight = v128.or(pastRunsOfPair(own, inner, 1), pastRunsOfPair(own, other, 8));
  const slanting = v128.or(pastRunsOfPair(own, inner, 7), pastRunsOfPair(own, inner, 9));
  return v128.andnot(v128.or(straight, slanting), v128.or(own, other));
}

/** The mover's moves, and those that the other side would have. @inline */
export function movesOfBoth(own: u64, other: u64): v128 {
  return movesOfPair(pairOf(own, other), pairOf(other, own));
}
