import { either, fromNext, fromPrevious, lowered, none, raised } from './cells';
import { FAR, occupied, plane } from './position';

/** The tiles that belong to some group, as `markGrouped` left them. */
export const GROUPED = memory.data(32, 16);

/** The tiles of one half whose colour has the three bits given for their cell. */
function matching(half: usize, first: v128, second: v128, third: v128): v128 {
  const differing = either(
    v128.xor(plane(half, 0), first),
    v128.xor(plane(half, 1), second),
    v128.xor(plane(half, 2), third),
  );
  return v128.andnot(occupied(half), differing);
}

export function likeAbove(half: usize, distance: i32): v128 {
  const first = i16x8.shr_u(plane(half, 0), distance);
  const second = i16x8.shr_u(plane(half, 1), distance);
  return inline.always(matching(half, first, second, i16x8.shr_u(plane(half, 2), distance)));
}

/** The tiles that are like the one in the next stack, at the same height or one up or down. */
export function likeNext(half: usize, isFar: bool, up: i32, down: i32): v128 {
  const first = inline.always(nextPlane(half, isFar, 0, up, down));
  const second = inline.always(nextPlane(half, isFar, 1, up, down));
  return inline.always(matching(half, first, second, inline.always(nextPlane(half, isFar, 2, up, down))));
}

function nextPlane(half: usize, isFar: bool, bit: usize, up: i32, down: i32): v128 {
  const next = fromNext(plane(half, bit), isFar ? none() : plane(half + FAR, bit));
  if (up) return lowered(next);
  return down ? raised(next) : next;
}

export function markGrouped(upright: v128, farUpright: v128, across: v128, farAcross: v128): void {
  v128.store(GROUPED, v128.or(either(upright, raised(upright), across), fromPrevious(none(), across)));
  v128.store(
    GROUPED,
    v128.or(either(farUpright, raised(farUpright), farAcross), fromPrevious(across, farAcross)),
    FAR,
  );
}

export function findGrouped(near: usize): void {
  const far = near + FAR;
  markGrouped(likeAbove(near, 1), likeAbove(far, 1), likeNext(near, false, 0, 0), likeNext(far, true, 0, 0));
}
