import { SCATTER_A, SCATTER_B } from '../../../../src/games/reversi/kernel/assembly/masks.ts';

let state: u64 = 0;

export function seedRandom(seed: u32): void {
  state = <u64>seed * SCATTER_B;
}

export function randomBelow(limit: i32): i32 {
  state += SCATTER_A;
  let mixed = (state ^ (state >> 31)) * SCATTER_B;
  mixed = (mixed ^ (mixed >> 29)) * SCATTER_A;
  return <i32>(((mixed >> 32) * <u64>limit) >> 32);
}
