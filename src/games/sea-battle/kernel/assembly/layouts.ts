// Every fleet that agrees with the shots, written out for the look-ahead. Only ships afloat are kept.
import { cells, firstCell, MAX_CELLS, strideOf } from './board';
import { isHit, ships } from './clues';
import { forEachBerth } from './count';
import { forEachCover } from './cover';
import { allowWork, isOutOfWork, isSunk, laidBerth, laidClass, lengthOf } from './fleet';

export const MAX_LAYOUTS: i32 = 16384;
/** No more cells than this may be left to hit. */
export const MAX_TARGETS: i32 = 16;

export let layouts: i32 = 0;
/** How many cells are left to hit, which is the same in every layout. */
export let targets: i32 = 0;
export const layoutWeights = new StaticArray<f64>(MAX_LAYOUTS);
/** By layout, then target: the cells left to hit, ship by ship. */
export const targetCells = new StaticArray<u8>(MAX_LAYOUTS * MAX_TARGETS);
/** By layout, then cell: 0 for water, or the ship's length (4 bits), its first target (4) and the end of its targets. */
const shipsOnCells = new StaticArray<u16>(MAX_LAYOUTS * MAX_CELLS);

let mostLayouts: i32 = 0;

/** Answers false if there are more than `most`, or it takes more than `work`. */
export function listLayouts(most: i32, work: f64): bool {
  layouts = 0;
  mostLayouts = min(most, MAX_LAYOUTS);
  allowWork(work);
  forEachCover(listFree);
  return !isOutOfWork();
}

export const WATER: i32 = 0;
export const WOUND: i32 = 1;

/** `WATER`, `WOUND`, or `WOUND` plus the length of the ship that sinks. `isShot` already holds the cell. */
export function answerOf(layout: i32, cell: i32, isShot: StaticArray<bool>): i32 {
  const ship = <i32>shipsOnCells[layout * cells + cell];
  if (ship === 0) return WATER;
  for (let target = (ship >> 4) & 15; target < ship >> 8; target++) {
    if (!isShot[targetCells[layout * MAX_TARGETS + target]]) return WOUND;
  }
  return WOUND + (ship & 15);
}

function listFree(level: i32, weight: f64): f64 {
  if (level < ships) return forEachBerth(level, weight, listFree);
  if (layouts === mostLayouts || !writeLayout(weight)) allowWork(-1);
  return 0;
}

function writeLayout(weight: f64): bool {
  const row = layouts * MAX_TARGETS;
  shipsOnCells.fill(0, layouts * cells, (layouts + 1) * cells);
  targets = 0;
  for (let level = 0; level < ships; level++) {
    if (isSunk[laidClass[level]]) continue;
    const length = lengthOf[laidClass[level]];
    const first = targets;
    for (let part = 0; part < length; part++) {
      const cell = firstCell(laidBerth[level]) + part * strideOf(laidBerth[level]);
      if (isHit[cell]) continue;
      if (targets === MAX_TARGETS) return false;
      targetCells[row + targets++] = <u8>cell;
    }
    for (let target = first; target < targets; target++) {
      shipsOnCells[layouts * cells + targetCells[row + target]] = <u16>(
        (length | (first << 4) | (targets << 8))
      );
    }
  }
  layoutWeights[layouts++] = weight;
  return true;
}
