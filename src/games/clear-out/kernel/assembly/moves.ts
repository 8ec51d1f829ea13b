import { stacksHolding } from './cells';
import { findGrouped, GROUPED } from './likeness';
import { colourAt, FAR, findGroup, GROUP } from './position';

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
