// Plays the rest of the game against every listed layout, to find the shot with the fewest misses to come.
// Each position follows the likeliest cell, and a line may take a few detours through other cells
// (limited discrepancy search). Detours are added until the work runs out or nothing is left out.
import { MAX_CELLS } from './board';
import { allowWork, isOutOfWork, spend } from './fleet';
import {
  answerOf,
  layouts,
  layoutWeights,
  MAX_LAYOUTS,
  MAX_TARGETS,
  targetCells,
  targets,
  WATER,
} from './layouts';
import { forgetAll, recall, remember, rememberedDetours, rememberedMisses, UNLIMITED } from './memo';
import { scramble } from './random';

/** How many first shots are compared even with no detour. */
const FIRST_SHOTS: i32 = 8;
/** Sums of the same weights in another order may differ by this share. */
const ROUNDING: f64 = 1e-9;

/** The host's factor on each cell's odds, which decides the order in which cells are tried. */
const preferences = new StaticArray<f64>(MAX_CELLS);
/** The layouts that remain in a position are a range of these. */
const remaining = new StaticArray<i32>(MAX_LAYOUTS);
const answers = new StaticArray<u8>(MAX_LAYOUTS);
const isShot = new StaticArray<bool>(MAX_CELLS);
const weightOnCell = new StaticArray<f64>(MAX_CELLS);
/** For each depth, the cells that could be hit and their weights. */
const candidates = new StaticArray<u8>((MAX_CELLS + 1) * MAX_CELLS);
const candidateWeights = new StaticArray<f64>((MAX_CELLS + 1) * MAX_CELLS);

/** The clock is only a backstop for slow devices, and is read once in so many positions. */
const POSITIONS_PER_GLANCE: u32 = 4096;
let positions: u32 = 0;
let deadline: f64 = 0;

let isComplete: bool = true;
let bestFirstShot: i32 = -1;
let plannedMisses: f64 = 0;
let isPlanExact: bool = false;

export function preferencesAddress(): usize {
  return changetype<usize>(preferences);
}

export function missesOfPlan(): f64 {
  return plannedMisses;
}

export function planIsExact(): bool {
  return isPlanExact;
}

/** The best shot found, or -1 if the work allows no comparison. It must follow `listLayouts`. */
export function lookAhead(work: f64, mostMs: f64): i32 {
  deadline = performance.now() + mostMs;
  let total: f64 = 0;
  for (let layout = 0; layout < layouts; layout++) {
    remaining[layout] = layout;
    total += layoutWeights[layout];
  }
  forgetAll();
  allowWork(work);
  let shot = -1;
  isPlanExact = false;
  for (let detours = 0; !isPlanExact && detours < UNLIMITED; detours++) {
    isComplete = true;
    bestFirstShot = -1;
    const misses = missesFrom(0, layouts, 0, detours, 0);
    if (isOutOfWork() && (shot >= 0 || bestFirstShot < 0)) break;
    shot = bestFirstShot;
    plannedMisses = misses / total;
    isPlanExact = isComplete && !isOutOfWork();
  }
  return shot;
}

/** The misses still to come, summed over a range of layouts by weight. `hitsKey` stands for the hits on the way. */
function missesFrom(from: i32, to: i32, depth: i32, detours: i32, hitsKey: u64): f64 {
  if (depth > 0 && to - from === 1) return 0;
  let key = hitsKey;
  let total: f64 = 0;
  for (let index = from; index < to; index++) {
    key += scramble(remaining[index] + 1);
    total += layoutWeights[remaining[index]];
  }
  spend(4 + to - from);
  if (++positions % POSITIONS_PER_GLANCE === 0 && performance.now() > deadline) allowWork(-1);
  const slot = depth > 0 ? recall(key, detours) : -1;
  if (slot >= 0) {
    if (<i32>rememberedDetours[slot] !== UNLIMITED) isComplete = false;
    return rememberedMisses[slot];
  }

  const row = depth * MAX_CELLS;
  const count = findCandidates(from, to, row);
  if (count === 0) return 0;
  const wasComplete = isComplete;
  isComplete = true;
  let fewest: f64 = Infinity;
  let heaviest: f64 = 0;
  for (let rank = 0; rank < count; rank++) heaviest = max(heaviest, candidateWeights[row + rank]);
  // A sure hit has to be shot some time, and tells the most if it is shot now.
  const isSure = heaviest >= total * (1 - ROUNDING);
  const tried = isSure ? 1 : count;
  for (let rank = 0; rank < tried; rank++) {
    bringBestForward(row + rank, row + count, isSure);
    const missed = total - candidateWeights[row + rank];
    if (fewestPossible(missed, heaviest) >= fewest * (1 - ROUNDING)) continue;
    const cost = depth === 0 && rank < FIRST_SHOTS ? 0 : detoursFor(rank);
    if (cost > detours) {
      isComplete = false;
      break;
    }
    const cell = <i32>candidates[row + rank];
    const misses = missed + missesAfter(cell, from, to, depth + 1, detours - cost, hitsKey);
    if (isOutOfWork()) break;
    if (misses >= fewest * (1 - ROUNDING)) continue;
    fewest = misses;
    if (depth === 0) bestFirstShot = cell;
  }
  if (!isOutOfWork()) remember(key, isComplete ? UNLIMITED : detours, fewest);
  isComplete = isComplete && wasComplete;
  return fewest;
}

function missesAfter(cell: i32, from: i32, to: i32, depth: i32, detours: i32, hitsKey: u64): f64 {
  isShot[cell] = true;
  for (let index = from; index < to; index++) {
    answers[remaining[index]] = <u8>answerOf(remaining[index], cell, isShot);
  }
  spend(to - from);
  let misses: f64 = 0;
  while (from < to && !isOutOfWork()) {
    const answer = <i32>answers[remaining[from]];
    const end = gather(answer, from, to);
    const key = answer === WATER ? hitsKey : hitsKey + scramble(MAX_LAYOUTS + 1 + cell);
    misses += missesFrom(from, end, depth, detours, key);
    from = end;
  }
  isShot[cell] = false;
  return misses;
}

/** Moves the layouts that gave an answer to the front of a range, and says where they end. */
function gather(answer: i32, from: i32, to: i32): i32 {
  for (let index = from; index < to; index++) {
    const layout = remaining[index];
    if (<i32>answers[layout] !== answer) continue;
    remaining[index] = remaining[from];
    remaining[from++] = layout;
  }
  return from;
}

function findCandidates(from: i32, to: i32, row: i32): i32 {
  let count = 0;
  for (let index = from; index < to; index++) {
    const layout = remaining[index];
    for (let target = 0; target < targets; target++) {
      const cell = targetCells[layout * MAX_TARGETS + target];
      if (isShot[cell]) continue;
      if (weightOnCell[cell] === 0) candidates[row + count++] = cell;
      weightOnCell[cell] += layoutWeights[layout];
    }
  }
  for (let rank = 0; rank < count; rank++) {
    candidateWeights[row + rank] = weightOnCell[candidates[row + rank]];
    weightOnCell[candidates[row + rank]] = 0;
  }
  spend((((to - from) * targets) >> 1) + 2 * count);
  return count;
}

function bringBestForward(first: i32, end: i32, byOddsAlone: bool): void {
  let best = first;
  let bestWorth: f64 = 0;
  for (let index = first; index < end; index++) {
    const worth = candidateWeights[index] * (byOddsAlone ? 1 : preferences[candidates[index]]);
    if (worth <= bestWorth) continue;
    best = index;
    bestWorth = worth;
  }
  const cell = candidates[best];
  const weight = candidateWeights[best];
  candidates[best] = candidates[first];
  candidateWeights[best] = candidateWeights[first];
  candidates[first] = cell;
  candidateWeights[first] = weight;
  spend((end - first) >> 2);
}

/** A lower bound: at best, each later shot hits as many layouts as the heaviest cell does now. */
function fewestPossible(missed: f64, heaviest: f64): f64 {
  const shots = ceil(missed / heaviest);
  return shots * missed - (heaviest * shots * (shots - 1)) / 2;
}

function detoursFor(rank: i32): i32 {
  if (rank === 0) return 0;
  if (rank < 4) return 1;
  return rank < 12 ? 2 : 3;
}
