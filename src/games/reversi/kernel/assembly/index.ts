// What the host calls. Scores are in eighths of a disc, for the side whose turn it is, even if it must pass.
import { emptyCount, flipsOf, movesOf } from './board.ts';
import { nodeCount, resetEffort, setStopped, stopped } from './effort.ts';
import { setEndgameCaution, solve } from './endgame.ts';
import { forgetLateEndgames } from './late-endgame.ts';
import { forgetKillers, search, setMidgameCaution } from './midgame.ts';
import { readPosition } from './patterns.ts';
import { stableDiscs } from './stability.ts';
import { ageTable, lookUp, resetTable } from './table.ts';
import { setInTeam } from './team.ts';
import { DISC, spreadWeights, weightCount, weights } from './weights.ts';

export { nodeCount, setInTeam, setStopped, spreadWeights, stableDiscs, weightCount, weights };

export function legalMoves(own: u64, other: u64): u64 {
  return movesOf(own, other);
}

export function flips(own: u64, other: u64, square: i32): u64 {
  return flipsOf(own, other, square);
}

/** Forgets every earlier search, and gives the hash table 2^bits entries. */
export function forget(bits: i32): void {
  resetTable(bits);
  forgetLateEndgames();
  forgetKillers();
}

export function begin(): void {
  resetEffort();
  ageTable();
}

export function wasStopped(): bool {
  return stopped;
}

/** The best move that the table knows of, or 64. */
export function rememberedMove(own: u64, other: u64): i32 {
  return lookUp(own, other).move;
}

/** Closes in on the final score by asking again and again whether it is above a guess. */
function solveBetween(own: u64, other: u64, alpha: i32, beta: i32, guess: i32): i32 {
  let lower = -64;
  let upper = 64;
  let score = 2 * <i32>nearest(<f32>guess / f32(DISC * 2));
  while (lower < upper && DISC * lower < beta && DISC * upper > alpha && !stopped) {
    // Scores are even, so each question is about an odd number, inside the window.
    const lowest = max(lower + 1, (alpha >> 3) | 1);
    const highest = min(upper - 1, (((beta + DISC - 1) >> 3) - 1) | 1);
    const line = max(lowest, min(highest, score - 1));
    score = solve(own, other, line, movesOf(own, other));
    if (score > line) lower = score;
    else upper = score;
  }
  return DISC * (DISC * upper <= alpha ? upper : lower);
}

/**
 * The score at `depth` if it lies between `alpha` and `beta`, and otherwise a bound on it.
 * A depth that reaches the end of the game solves it, starting from `guess`.
 */
export function score(
  own: u64,
  other: u64,
  depth: i32,
  caution: i32,
  alpha: i32,
  beta: i32,
  guess: i32,
): i32 {
  const empties = emptyCount(own, other);
  readPosition(own, other, empties);
  setMidgameCaution(depth < empties ? caution : 0);
  setEndgameCaution(caution);
  return depth < empties
    ? search(own, other, depth, alpha, beta)
    : solveBetween(own, other, alpha, beta, guess);
}
