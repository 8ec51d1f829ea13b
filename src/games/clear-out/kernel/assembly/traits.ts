// What is counted in a position. Colours count by rank: the commonest, the second, and the rest.
// "Other" is all but the commonest.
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
} from './cells';
import { GROUPED, likeAbove, likeNext, markGrouped } from './likeness';
import { COLOURS, FAR, occupied, ofColour, stockOf } from './position';

export enum Trait {
  Stacks,
  Steps,
  LastOfAColour,
  Stranded,
  FirstPromise,
  FirstLone,
  FirstUpright,
  FirstAcross,
  FirstBridges,
  FirstIslands,
  SecondPromise,
  SecondLone,
  SecondUpright,
  SecondAcross,
  RestLone,
  RestUpright,
  RestAcross,
  RestLow,
  Hopeless,
  OtherStacks,
  OtherIslands,
  Count,
}

const TRAITS = memory.data(4 * Trait.Count, 16);

export function trait(name: i32): i32 {
  return load<i32>(TRAITS + 4 * name);
}

function note(name: i32, amount: i32): void {
  store<i32>(TRAITS + 4 * name, amount);
}

function noteShared(name: i32, cells: v128, farCells: v128, kind: v128, farKind: v128): void {
  note(name, inline.always(count(v128.and(cells, kind), v128.and(farCells, farKind))));
}

/** Fills `TRAITS` and `GROUPED`. */
export function describe(near: usize): void {
  const far = near + FAR;
  const ranking = inline.always(describeColours(near));
  const first = inline.always(ofColour(near, ranking & 7));
  const farFirst = inline.always(ofColour(far, ranking & 7));
  const second = inline.always(ofColour(near, ranking >> 3));
  const farSecond = inline.always(ofColour(far, ranking >> 3));
  const tiles = occupied(near);
  const farTiles = occupied(far);
  const rest = v128.andnot(tiles, v128.or(first, second));
  const farRest = v128.andnot(farTiles, v128.or(farFirst, farSecond));
  const low = i16x8.splat(3);
  note(Trait.Stacks, popcnt(stacksHolding(tiles, farTiles)));
  note(
    Trait.Steps,
    inline.always(
      count(v128.xor(tiles, fromNext(tiles, farTiles)), v128.xor(farTiles, fromNext(farTiles, none()))),
    ),
  );
  inline.always(noteShared(Trait.RestLow, rest, farRest, low, low));

  const upright = inline.always(likeAbove(near, 1));
  const farUpright = inline.always(likeAbove(far, 1));
  inline.always(noteShared(Trait.FirstUpright, upright, farUpright, first, farFirst));
  inline.always(noteShared(Trait.SecondUpright, upright, farUpright, second, farSecond));
  inline.always(noteShared(Trait.RestUpright, upright, farUpright, rest, farRest));

  const across = inline.always(likeNext(near, false, 0, 0));
  const farAcross = inline.always(likeNext(far, true, 0, 0));
  inline.always(noteShared(Trait.FirstAcross, across, farAcross, first, farFirst));
  inline.always(noteShared(Trait.SecondAcross, across, farAcross, second, farSecond));
  inline.always(noteShared(Trait.RestAcross, across, farAcross, rest, farRest));
  note(Trait.FirstBridges, popcnt(stacksHolding(v128.and(across, first), v128.and(farAcross, farFirst))));

  inline.always(markGrouped(upright, farUpright, across, farAcross));
  const lone = v128.andnot(tiles, v128.load(GROUPED));
  const farLone = v128.andnot(farTiles, v128.load(GROUPED, FAR));
  inline.always(noteShared(Trait.FirstLone, lone, farLone, first, farFirst));
  inline.always(noteShared(Trait.SecondLone, lone, farLone, second, farSecond));
  inline.always(noteShared(Trait.RestLone, lone, farLone, rest, farRest));

  // A lone tile is hopeless if a fall of one row would bring it no partner.
  const rising = inline.always(likeNext(near, false, 1, 0));
  const farRising = inline.always(likeNext(far, true, 1, 0));
  const sinking = inline.always(likeNext(near, false, 0, 1));
  const farSinking = inline.always(likeNext(far, true, 0, 1));
  const slanting = v128.or(rising, sinking);
  const farSlanting = v128.or(farRising, farSinking);
  const met = v128.or(raised(rising), lowered(sinking));
  const farMet = v128.or(raised(farRising), lowered(farSinking));
  const hopeless = v128.andnot(
    lone,
    either(slanting, fromPrevious(none(), met), inline.always(oneApart(near))),
  );
  const farHopeless = v128.andnot(
    farLone,
    either(farSlanting, fromPrevious(met, farMet), inline.always(oneApart(far))),
  );
  inline.always(noteShared(Trait.Hopeless, hopeless, farHopeless, v128.not(first), v128.not(farFirst)));
}

function oneApart(half: usize): v128 {
  const lower = inline.always(likeAbove(half, 2));
  return v128.or(lower, i16x8.shl(lower, 2));
}

/** The points for taking a whole colour at once. */
function promiseOf(stock: i32): i32 {
  return stock < 2 ? 0 : (stock - 2) * (stock - 2);
}

/** Runs of neighbouring stacks. */
function islandsOf(stacks: i32): i32 {
  return popcnt(stacks & ~(stacks << 1));
}

/** Notes how much there is of each colour and how it is spread. Returns the second colour × 8 + the first. */
function describeColours(position: usize): i32 {
  // A colour's stock, stacks and number in one word, which sorts by stock. No tile has the colour 7.
  let first = 7;
  let second = 7;
  let last = 0;
  let stranded = 0;
  let spread = 0;
  let islands = 0;
  for (let colour = 1; colour <= COLOURS; colour++) {
    const stock = stockOf(position, colour);
    if (stock === 0) continue;
    const near = inline.always(ofColour(position, colour));
    const far = inline.always(ofColour(position + FAR, colour));
    const stacks = stacksHolding(near, far);
    const several = stacksHolding(withoutLowest(near), withoutLowest(far));
    last |= i32(stock === 1);
    stranded += popcnt(stacks & ~(several | (stacks << 1) | (stacks >> 1)));
    spread += popcnt(stacks);
    islands += islandsOf(stacks);
    const entry = (stock << 19) | (stacks << 3) | colour;
    second = max(second, min(first, entry));
    first = max(first, entry);
  }
  const firstStacks = (first >> 3) & 0xffff;
  note(Trait.LastOfAColour, last);
  note(Trait.Stranded, stranded);
  note(Trait.FirstPromise, promiseOf(first >> 19));
  note(Trait.SecondPromise, promiseOf(second >> 19));
  note(Trait.OtherStacks, spread - popcnt(firstStacks));
  note(Trait.FirstIslands, islandsOf(firstStacks));
  note(Trait.OtherIslands, islands - islandsOf(firstStacks));
  return ((second & 7) << 3) | (first & 7);
}
