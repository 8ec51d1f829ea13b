// Games of the engine against itself. Nothing is pruned, and ties go by a fixed order. So the games follow from the
// evaluation alone, and stay the same when the search is changed.
import {
  bit,
  count,
  emptyCount,
  firstOf,
  flipsOf,
  movesOf,
} from '../../../../src/games/reversi/kernel/assembly/board.ts';
import { score } from '../../../../src/games/reversi/kernel/assembly/index.ts';
import { search, setMidgameCaution } from '../../../../src/games/reversi/kernel/assembly/midgame.ts';
import { readMove, readPosition } from '../../../../src/games/reversi/kernel/assembly/patterns.ts';
import { CERTAIN } from '../../../../src/games/reversi/kernel/assembly/pruning.ts';
import { INFINITE, resetTable } from '../../../../src/games/reversi/kernel/assembly/table.ts';
import { DISC } from '../../../../src/games/reversi/kernel/assembly/weights.ts';
import { randomBelow } from './random.ts';
import { addSample, sampleAt, sampleCount, setSampleCount } from './samples.ts';

/** How much of a label comes from the rest of the game, and not from the position's own search. */
const HINDSIGHT: f32 = 0.65;
/** Earlier positions repeat so often, and later ones matter so little, that one game in eight keeps them. */
const ALWAYS_KEPT_FROM = 54;
const ALWAYS_KEPT_TO = 9;
const TABLE_BITS = 10;

/** For each sample of the game: 1 if its best move led to the next sample with the same side to move, -1 with the other, else 0. */
const SIGNS = memory.data(60);

/** What `study` found for the mover. */
let bestSquare = 0;
let bestScore = 0;

function randomSquare(squares: u64): i32 {
  let left = squares;
  for (let skipped = randomBelow(count(squares)); skipped > 0; skipped--) left &= left - 1;
  return firstOf(left);
}

/** In percent. Mostly the leader errs, which keeps games as close as those that matter. */
function chanceOfRandomMove(value: i32, carelessness: i32): i32 {
  return carelessness + (value > 0 ? (carelessness * value) / (8 * DISC) : -carelessness / 2);
}

/** Makes a move the best one if it beats `bestScore`. */
function tryMove(own: u64, other: u64, square: i32, depth: i32, guess: i32): void {
  const flips = flipsOf(own, other, square);
  const waiter = own | flips | bit(square);
  const empties = emptyCount(own, other);
  if (depth < empties) readMove(empties, square, flips);
  const result =
    depth < empties
      ? -search(other ^ flips, waiter, depth - 1, -INFINITE, -bestScore)
      : -score(other ^ flips, waiter, depth, CERTAIN, -INFINITE, -bestScore, -max(guess, bestScore));
  if (result <= bestScore) return;
  bestScore = result;
  bestSquare = square;
}

/** Tries first the move that looks best at a glance. */
function study(own: u64, other: u64, depth: i32): void {
  const empties = emptyCount(own, other);
  const moves = movesOf(own, other);
  readPosition(own, other, empties);
  setMidgameCaution(CERTAIN);
  bestScore = -INFINITE;
  for (let left = moves; left; left &= left - 1) tryMove(own, other, firstOf(left), 1, 0);
  const favourite = bestSquare;
  const guess = bestScore;
  bestScore = -INFINITE;
  tryMove(own, other, favourite, depth, guess);
  for (let left = moves ^ bit(favourite); left; left &= left - 1)
    tryMove(own, other, firstOf(left), depth, -INFINITE);
}

/** Blends each label of a game into the one before it, from the end back. */
function passLabelsBack(first: i32): void {
  for (let index = sampleCount() - 2; index >= first; index--) {
    const sign = <f32>load<i8>(SIGNS + index - first);
    if (sign) sampleAt(index).label += HINDSIGHT * (sign * sampleAt(index + 1).label - sampleAt(index).label);
  }
}

/** Some moves are random, because a search spends most of its time in positions that good play would never reach. */
function playGame(depth: i32, solvedFrom: i32): void {
  const isKeptWhole = randomBelow(8) === 0;
  const randomUntil = 58 - randomBelow(12);
  const carelessness = 1 + randomBelow(12);
  const first = sampleCount();
  let own = bit(28) | bit(35);
  let other = bit(27) | bit(36);
  resetTable(TABLE_BITS);
  for (let empties = 60; empties >= (isKeptWhole ? 1 : ALWAYS_KEPT_TO) && movesOf(own, other); empties--) {
    const isKept = isKeptWhole || empties <= ALWAYS_KEPT_FROM;
    if (isKept) study(own, other, empties <= solvedFrom ? empties : depth);
    const isRandom =
      !isKept || empties >= randomUntil || randomBelow(100) < chanceOfRandomMove(bestScore, carelessness);
    const square = isRandom ? randomSquare(movesOf(own, other)) : bestSquare;
    const flips = flipsOf(own, other, square);
    const moved = own | flips | bit(square);
    const waited = other ^ flips;
    const turnChanges = movesOf(waited, moved) !== 0;
    if (isKept) {
      store<i8>(SIGNS + sampleCount() - first, isRandom ? 0 : turnChanges ? -1 : 1);
      addSample(own, other, <f32>bestScore);
    }
    own = turnChanges ? waited : moved;
    other = turnChanges ? moved : waited;
  }
  passLabelsBack(first);
}

/** Replaces the samples by the positions of new games. */
export function playGames(games: i32, depth: i32, solvedFrom: i32): void {
  setSampleCount(0);
  for (let game = 0; game < games; game++) playGame(depth, solvedFrom);
}
