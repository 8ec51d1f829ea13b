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
import { addSample, sampleAt, sampleCount, setSampleCount } from './samples.ts';

/** How much of a label comes from the rest of the game, and not from the position's own search. */
const HINDSIGHT: f32 = 0.8;
const SEARCH_CAUTION = 0;
/** Earlier positions repeat so often that only one game in eight keeps them. */
const ALWAYS_KEPT_FROM = 55;

const MOST_GAMES = 2000;
const NO_SAMPLE = -1;

@unmanaged
class Game {
  own: u64;
  other: u64;
  /** For the mover, by the last search. */
  value: i32;
  keptFrom: i32;
  randomUntil: i32;
  carelessness: i32;
  /** The sample whose best move led here, and 1 if the same side is to move, else -1. */
  source: i32;
  sign: i32;
}

const GAME_BYTES = 40;
const GAMES = heap.alloc(GAME_BYTES * MOST_GAMES);
/** For each sample, the `source` and `sign` that its game had then. */
const LINKS = heap.alloc(8 * 60 * MOST_GAMES);

function gameAt(index: i32): Game {
  return changetype<Game>(GAMES + GAME_BYTES * index);
}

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

/** Blends each label into the one before it, from the ends of the games back. */
function passLabelsBack(): void {
  for (let index = sampleCount() - 1; index >= 0; index--) {
    const source = load<i32>(LINKS + 8 * index);
    if (source === NO_SAMPLE) continue;
    const sign = <f32>load<i32>(LINKS + 8 * index, 4);
    sampleAt(source).label += HINDSIGHT * (sign * sampleAt(index).label - sampleAt(source).label);
  }
}

function startGame(game: Game): void {
  game.own = bit(28) | bit(35);
  game.other = bit(27) | bit(36);
  game.value = 0;
  game.keptFrom = randomBelow(8) ? ALWAYS_KEPT_FROM : 60;
  game.randomUntil = 58 - randomBelow(10);
  game.carelessness = 1 + randomBelow(12);
  game.source = NO_SAMPLE;
}

/** Adds the position to the samples, and returns its best move unless this one is to be random. */
function study(game: Game, depth: i32, solvedFrom: i32): i32 {
  const empties = emptyCount(game.own, game.other);
  const isSolved = empties <= solvedFrom;
  game.value = score(
    game.own,
    game.other,
    isSolved ? empties : depth,
    isSolved ? CERTAIN : SEARCH_CAUTION,
    -INFINITE,
    INFINITE,
    game.value,
  );
  store<i32>(LINKS + 8 * sampleCount(), game.source);
  store<i32>(LINKS + 8 * sampleCount(), game.sign, 4);
  addSample(game.own, game.other, <f32>game.value);
  const isRandom =
    empties >= game.randomUntil || randomBelow(100) < chanceOfRandomMove(game.value, game.carelessness);
  game.source = isRandom || isSolved ? NO_SAMPLE : sampleCount() - 1;
  if (isRandom) return NO_SQUARE;
  return isSolved ? perfectMove(game.own, game.other, game.value) : rememberedMove(game.own, game.other);
}

function playMove(game: Game, square: i32): void {
  const flips = flipsOf(game.own, game.other, square);
  const moved = game.own | flips | bit(square);
  const waited = game.other ^ flips;
  const turnChanges = movesOf(waited, moved) !== 0;
  game.own = turnChanges ? waited : moved;
  game.other = turnChanges ? moved : waited;
  game.sign = turnChanges ? -1 : 1;
  game.value *= game.sign;
}

/**
 * Replaces the samples by the positions of new games. Some moves are random, because a search spends
 * most of its time in positions that good play would never reach. The games advance side by side,
 * so that the weights of one phase stay in the processor's cache.
 */
export function playGames(games: i32, depth: i32, solvedFrom: i32): void {
  if (games > MOST_GAMES) unreachable();
  setSampleCount(0);
  for (let index = 0; index < games; index++) startGame(gameAt(index));
  for (let empties = 60; empties > 0; empties--) {
    for (let index = 0; index < games; index++) {
      const game = gameAt(index);
      const moves = movesOf(game.own, game.other);
      if (!moves) continue;
      begin();
      const best = empties <= game.keptFrom ? study(game, depth, solvedFrom) : NO_SQUARE;
      playMove(game, best === NO_SQUARE ? randomSquare(moves) : best);
    }
  }
  passLabelsBack();
}
