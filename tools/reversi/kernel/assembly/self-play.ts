import {
  bit,
  count,
  emptyCount,
  firstOf,
  flipsOf,
  movesOf,
  NO_SQUARE,
} from '../../../../src/games/reversi/kernel/assembly/board.ts';
import { begin, rememberedMove, score } from '../../../../src/games/reversi/kernel/assembly/index.ts';
import { CERTAIN } from '../../../../src/games/reversi/kernel/assembly/pruning.ts';
import { INFINITE } from '../../../../src/games/reversi/kernel/assembly/table.ts';
import { DISC } from '../../../../src/games/reversi/kernel/assembly/weights.ts';
import { randomBelow } from './random.ts';
import { addSample, sampleAt, sampleCount } from './samples.ts';

/** How much of a label comes from the rest of the game, and not from the position's own search. */
const HINDSIGHT: f32 = 0.8;
const SEARCH_CAUTION = 0;
/** Earlier positions repeat so often that only one game in eight keeps them. */
const ALWAYS_KEPT_FROM = 55;

/** For each sample of the game: 1 if the same side moved next, -1 if the other did, 0 after a random move. */
const LINKS = memory.data(64);

function randomSquare(squares: u64): i32 {
  let left = squares;
  for (let skipped = randomBelow(count(squares)); skipped > 0; skipped--) left &= left - 1;
  return firstOf(left);
}

/** In percent. Mostly the leader errs, which keeps games as close as those that matter. */
function chanceOfRandomMove(value: i32, carelessness: i32): i32 {
  return carelessness + (value > 0 ? (carelessness * value) / (8 * DISC) : -carelessness / 2);
}

function perfectMove(own: u64, other: u64, value: i32): i32 {
  let square = rememberedMove(own, other);
  for (let left = movesOf(own, other); square === NO_SQUARE; left &= left - 1) {
    const flips = flipsOf(own, other, firstOf(left));
    const waiter = own | flips | bit(firstOf(left));
    if (score(other ^ flips, waiter, 64, CERTAIN, -value, 1 - value, -value) <= -value)
      square = firstOf(left);
  }
  return square;
}

/** Blends each label with the one after it, from the end of the game back. */
function passLabelsBack(first: i32): void {
  for (let index = sampleCount() - 2; index >= first; index--) {
    const link = <f32>load<i8>(LINKS + index - first);
    const sample = sampleAt(index);
    if (link) sample.label += HINDSIGHT * (link * sampleAt(index + 1).label - sample.label);
  }
}

/**
 * Plays a game and adds its positions to the samples. Some moves are random, because a search
 * spends most of its time in positions that good play would never reach.
 */
export function playGame(depth: i32, solvedFrom: i32): void {
  const first = sampleCount();
  const keptFrom = randomBelow(8) ? ALWAYS_KEPT_FROM : 60;
  const randomUntil = 58 - randomBelow(10);
  const carelessness = 1 + randomBelow(12);
  let own = bit(28) | bit(35);
  let other = bit(27) | bit(36);
  let value = 0;
  begin();
  while (movesOf(own, other)) {
    const empties = emptyCount(own, other);
    const isSolved = empties <= solvedFrom;
    let square = NO_SQUARE;
    if (empties <= keptFrom) {
      value = score(
        own,
        other,
        isSolved ? empties : depth,
        isSolved ? CERTAIN : SEARCH_CAUTION,
        -INFINITE,
        INFINITE,
        value,
      );
      addSample(own, other, <f32>value);
      const isRandom = empties >= randomUntil || randomBelow(100) < chanceOfRandomMove(value, carelessness);
      if (!isRandom) square = isSolved ? perfectMove(own, other, value) : rememberedMove(own, other);
    }
    let link = square === NO_SQUARE || isSolved ? 0 : -1;
    if (square === NO_SQUARE) square = randomSquare(movesOf(own, other));
    const flips = flipsOf(own, other, square);
    own |= flips | bit(square);
    other ^= flips;
    if (movesOf(other, own)) {
      const waiter = own;
      own = other;
      other = waiter;
      value = -value;
    } else link = -link;
    if (empties <= keptFrom) store<i8>(LINKS + sampleCount() - 1 - first, link);
  }
  passLabelsBack(first);
}
