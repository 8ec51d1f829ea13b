// AssemblyScript: greedy games for train.ts, played with the kernel's own moves, traits and network.
import { colour, nextMove, size, startMoves } from '../../src/games/clear-out/kernel/assembly/moves';
import { addTile, POSITION_BYTES, removeGroup } from '../../src/games/clear-out/kernel/assembly/position';
import { TRAITS, Trait } from '../../src/games/clear-out/kernel/assembly/traits';
import { NETWORK, ruleOfThumb, stakes, worthOf } from '../../src/games/clear-out/kernel/assembly/worth';

const POSITION = memory.data(i32(POSITION_BYTES), 16);
const CHILD = memory.data(i32(POSITION_BYTES), 16);
const BEST = memory.data(i32(POSITION_BYTES), 16);

export const traitCount: i32 = Trait.Count;
export const traitsAddress = TRAITS;
export const networkAddress = NETWORK;
export { ruleOfThumb, stakes };

export function clearBoard(): void {
  memory.fill(POSITION, 0, POSITION_BYTES);
}

export function putTile(spot: i32, tile: i32): void {
  addTile(POSITION, spot, tile);
}

/** Also leaves the traits of the position to be read. */
export function worth(): f32 {
  return worthOf(POSITION);
}

/** Makes the move that looks best and returns its points, or −1 if there is none. */
export function playGreedily(): i32 {
  let bestValue: f32 = -Infinity;
  let bestPoints = -1;
  startMoves(POSITION);
  while (nextMove(POSITION)) {
    const points = (size - 2) * (size - 2);
    removeGroup(POSITION, CHILD, colour, size, 0);
    const value = f32(points) + worthOf(CHILD);
    if (value <= bestValue) continue;
    bestValue = value;
    bestPoints = points;
    memory.copy(BEST, CHILD, POSITION_BYTES);
  }
  if (bestPoints >= 0) memory.copy(POSITION, BEST, POSITION_BYTES);
  return bestPoints;
}
