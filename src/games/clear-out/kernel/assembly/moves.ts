import { stacksHolding } from './cells';
import { findGrouped, GROUPED } from './likeness';
import { colourAt, FAR, findGroup, GROUP } from './position';
import { mix } from './seen';

const UNTRIED = memory.data(32, 16);

/** The move that `nextMove` found last. Its tiles are in `GROUP`. */
export let spot = 0;
export let colour = 0;
export let size = 0;

export function startMoves(position: usize): void {
  findGrouped(position);
  v128.store(UNTRIED, v128.load(GROUPED));
  v128.store(UNTRIED, v128.load(GROUPED, FAR), FAR);
}

/** Drops about half of the tiles from which moves are tried, `times` over, unless none would be left. */
export function thinMoves(times: i32): void {
  let near = v128.load(UNTRIED);
  let far = v128.load(UNTRIED, FAR);
  for (let time = 0; time < times; time++) {
    near = v128.and(near, i64x2(nextRandom(), nextRandom()));
    far = v128.and(far, i64x2(nextRandom(), nextRandom()));
  }
  if (!v128.any_true(v128.or(near, far))) return;
  v128.store(UNTRIED, near);
  v128.store(UNTRIED, far, FAR);
}

let randomState: u64 = 0;

export function seedThinning(seed: i32): void {
  randomState = u64(seed) << 32;
}

function nextRandom(): u64 {
  return mix(mix(++randomState));
}

export function nextMove(position: usize): bool {
  const stacks = stacksHolding(v128.load(UNTRIED), v128.load(UNTRIED, FAR));
  if (stacks === 0) return false;
  spot = 16 * ctz(stacks) + ctz(i32(load<u16>(UNTRIED + 2 * ctz(stacks))));
  colour = colourAt(position, spot);
  size = findGroup(position, spot, colour);
  v128.store(UNTRIED, v128.andnot(v128.load(UNTRIED), v128.load(GROUP)));
  v128.store(UNTRIED, v128.andnot(v128.load(UNTRIED, FAR), v128.load(GROUP, FAR)), FAR);
  return true;
}
