import {
  count,
  either,
  fromNext,
  fromPrevious,
  lowered,
  none,
  raised,
  stacksHolding,
  withoutLowest,
} from './cells.ts';
import { COLOURS, FAR, occupied, ofColour, plane, stockOf } from './position.ts';

// Colour 1 is saved for a last great group, and colour 2 for the second greatest.
// The order of the weights is that of `features` in ../weights.ts.
export const FEATURES = 24;
export const WEIGHTS = memory.data(257 * FEATURES * 4, 16);

/** The tiles that belong to some group, as `survey` or `worthOf` saw them last. */
export const GROUPED = memory.data(32, 16);

function weigh(weights: usize, feature: usize, amount: i32): f32 {
  return load<f32>(weights + 4 * feature) * f32(amount);
}

function among(cells: v128, farCells: v128, kind: v128, farKind: v128): i32 {
  return inline.always(count(v128.and(cells, kind), v128.and(farCells, farKind)));
}

/** The tiles of one half whose colour has the three bits given for their cell. */
function matching(half: usize, first: v128, second: v128, third: v128): v128 {
  const differing = either(
    v128.xor(plane(half, 0), first),
    v128.xor(plane(half, 1), second),
    v128.xor(plane(half, 2), third),
  );
  return v128.andnot(occupied(half), differing);
}

function likeAbove(half: usize, distance: i32): v128 {
  const first = i16x8.shr_u(plane(half, 0), distance);
  const second = i16x8.shr_u(plane(half, 1), distance);
  return inline.always(matching(half, first, second, i16x8.shr_u(plane(half, 2), distance)));
}

/** The tiles that are like the one in the next stack, at the same height or one up or down. */
function likeNext(half: usize, isFar: bool, up: i32, down: i32): v128 {
  const first = inline.always(nextPlane(half, isFar, 0, up, down));
  const second = inline.always(nextPlane(half, isFar, 1, up, down));
  return inline.always(matching(half, first, second, inline.always(nextPlane(half, isFar, 2, up, down))));
}

function nextPlane(half: usize, isFar: bool, bit: usize, up: i32, down: i32): v128 {
  const next = fromNext(plane(half, bit), isFar ? none() : plane(half + FAR, bit));
  if (up) return lowered(next);
  return down ? raised(next) : next;
}

function markGrouped(upright: v128, farUpright: v128, across: v128, farAcross: v128): void {
  v128.store(GROUPED, v128.or(either(upright, raised(upright), across), fromPrevious(none(), across)));
  v128.store(
    GROUPED,
    v128.or(either(farUpright, raised(farUpright), farAcross), fromPrevious(across, farAcross)),
    FAR,
  );
}

export function survey(near: usize): void {
  const far = near + FAR;
  markGrouped(likeAbove(near, 1), likeAbove(far, 1), likeNext(near, false, 0, 0), likeNext(far, true, 0, 0));
}

/** A guess at the points still to come, good only for comparing positions with as many tiles left. */
export function worthOf(near: usize, tilesLeft: i32): f32 {
  const far = near + FAR;
  const weights = WEIGHTS + tilesLeft * FEATURES * 4;
  const upright = inline.always(likeAbove(near, 1));
  const farUpright = inline.always(likeAbove(far, 1));
  const across = inline.always(likeNext(near, false, 0, 0));
  const farAcross = inline.always(likeNext(far, true, 0, 0));
  inline.always(markGrouped(upright, farUpright, across, farAcross));
  const tiles = occupied(near);
  const farTiles = occupied(far);
  const lone = v128.andnot(tiles, v128.load(GROUPED));
  const farLone = v128.andnot(farTiles, v128.load(GROUPED, FAR));
  const saved = inline.always(ofColour(near, 1));
  const farSaved = inline.always(ofColour(far, 1));
  const second = inline.always(ofColour(near, 2));
  const farSecond = inline.always(ofColour(far, 2));
  const rest = v128.andnot(tiles, v128.or(saved, second));
  const farRest = v128.andnot(farTiles, v128.or(farSaved, farSecond));
  const floor = i16x8.splat(3);
  const slanting = v128.or(
    inline.always(likeNext(near, false, 1, 0)),
    inline.always(likeNext(near, false, 0, 1)),
  );
  const farSlanting = v128.or(
    inline.always(likeNext(far, true, 1, 0)),
    inline.always(likeNext(far, true, 0, 1)),
  );
  const split = v128.andnot(inline.always(likeAbove(near, 2)), upright);
  const farSplit = v128.andnot(inline.always(likeAbove(far, 2)), farUpright);

  return (
    weigh(weights, 0, inline.always(among(lone, farLone, saved, farSaved))) +
    weigh(weights, 1, inline.always(among(lone, farLone, second, farSecond))) +
    weigh(weights, 2, inline.always(among(lone, farLone, rest, farRest))) +
    weigh(weights, 3, inline.always(among(upright, farUpright, saved, farSaved))) +
    weigh(weights, 4, inline.always(among(upright, farUpright, second, farSecond))) +
    weigh(weights, 5, inline.always(among(upright, farUpright, rest, farRest))) +
    weigh(weights, 6, inline.always(among(across, farAcross, saved, farSaved))) +
    weigh(weights, 7, inline.always(among(across, farAcross, second, farSecond))) +
    weigh(weights, 8, inline.always(among(across, farAcross, rest, farRest))) +
    weigh(weights, 9, inline.always(among(v128.and(lone, floor), v128.and(farLone, floor), rest, farRest))) +
    weigh(
      weights,
      10,
      inline.always(among(v128.andnot(slanting, across), v128.andnot(farSlanting, farAcross), rest, farRest)),
    ) +
    weigh(weights, 11, inline.always(among(split, farSplit, rest, farRest))) +
    weigh(
      weights,
      12,
      inline.always(
        among(
          v128.and(across, upright),
          v128.and(farAcross, farUpright),
          lowered(across),
          lowered(farAcross),
        ),
      ),
    ) +
    weigh(weights, 13, popcnt(stacksHolding(tiles, farTiles))) +
    weigh(weights, 14, inline.always(among(rest, farRest, floor, floor))) +
    inline.always(worthOfColours(near, weights))
  );
}

/** How much there is of each colour, and how it is spread over the stacks. */
function worthOfColours(position: usize, weights: usize): f32 {
  let worth: f32 = 0;
  let lastOfAColour = 0;
  for (let colour = 1; colour <= COLOURS; colour++) {
    const stock = stockOf(position, colour);
    if (stock === 0) continue;
    const near = inline.always(ofColour(position, colour));
    const far = inline.always(ofColour(position + FAR, colour));
    const stacks = stacksHolding(near, far);
    const several = stacksHolding(withoutLowest(near), withoutLowest(far));
    const stranded = stacks & ~(several | (stacks << 1) | (stacks >> 1));
    const rank = min(colour - 1, 2);
    worth += weigh(weights, 15 + rank, (stock - 2) * (stock - 2));
    worth += weigh(weights, 18 + rank, popcnt(stacks & ~(stacks << 1)));
    worth += weigh(weights, 21, popcnt(stranded)) + weigh(weights, 22, rank === 0 ? 0 : popcnt(stacks));
    lastOfAColour |= i32(stock === 1);
  }
  return worth + weigh(weights, 23, lastOfAColour);
}
