// The first ply of the search, which is here so that it can score any number of moves.
import type { Cell } from '../../../core/rules/grid.ts';
import { movesIn, type Sides, sidesAfter, sidesAfterPass } from './bitboard.ts';
import { CERTAIN, DISC, INFINITE, type Kernel } from './kernel.ts';
import type { Stage } from './stages.ts';

export interface Candidate {
  readonly square: Cell;
  readonly after: Sides;
  /** For the side that plays it. Only an upper bound for a move that is not among the best. */
  readonly score: number;
}

export interface ScoredMove {
  readonly square: Cell;
  /** The expected final disc difference for the mover, with empty squares going to the winner. */
  readonly score: number;
  /** Starts with `square`. Passes are left out. */
  readonly line: readonly Cell[];
}

const FIRST_WINDOW = 2 * DISC;

export function candidatesIn(kernel: Kernel, sides: Sides): Candidate[] {
  return movesIn(kernel, sides).map((square) => ({
    square,
    after: sidesAfter(kernel, sides, square),
    score: 0,
  }));
}

function scoreBetween(
  kernel: Kernel,
  { after, score }: Candidate,
  { depth, caution }: Stage,
  alpha: number,
  beta: number,
): number {
  return 0 - kernel.score(after.own, after.other, depth - 1, caution, -beta, -alpha, -score);
}

/** The move's score, or a bound if that is no more than `floor`. It looks near the last score first. */
function scoreAbove(kernel: Kernel, candidate: Candidate, stage: Stage, floor: number): number {
  let guess = Math.max(candidate.score, floor);
  for (let window = FIRST_WINDOW; ; window *= 2) {
    const alpha = Math.max(floor, guess - window);
    const beta = Math.min(INFINITE, guess + window);
    guess = scoreBetween(kernel, { ...candidate, score: guess }, stage, alpha, beta);
    if (kernel.wasStopped() || guess <= floor || (guess > alpha && guess < beta)) return guess;
  }
}

/**
 * Searches the candidates in order, and returns them best first with true scores for the first `lines`.
 * None at or below `lowest` gets a true score. If the search is stopped, it returns only those that were finished.
 */
export function searchStage(
  kernel: Kernel,
  candidates: readonly Candidate[],
  stage: Stage,
  lines: number,
  lowest = -INFINITE,
): Candidate[] {
  const best: Candidate[] = [];
  const rest: Candidate[] = [];
  for (const candidate of candidates) {
    const floor = best[lines - 1]?.score ?? lowest;
    let score =
      floor === -INFINITE ? candidate.score : scoreBetween(kernel, candidate, stage, floor, floor + 1);
    if (score > floor) score = scoreAbove(kernel, { ...candidate, score }, stage, floor);
    if (kernel.wasStopped()) break;
    (score > floor ? best : rest).push({ ...candidate, score });
    best.sort((a, b) => b.score - a.score);
  }
  return [...best, ...rest];
}

/** The line that the hash table expects after a move, for as far as it knows. Passes are left out. */
function expectedLine(kernel: Kernel, { square, after }: Candidate, length: number): Cell[] {
  const line = [square];
  for (let sides = after; line.length < length; ) {
    if (movesIn(kernel, sides).length === 0) sides = sidesAfterPass(sides);
    const next = kernel.rememberedMove(sides.own, sides.other);
    if (!movesIn(kernel, sides).includes(next)) break;
    line.push(next);
    sides = sidesAfter(kernel, sides, next);
  }
  return line;
}

/** Perfect play to the end after a move whose score is exact. Each step is proven, not just recalled. */
function perfectLine(kernel: Kernel, first: Candidate, empties: number): Cell[] {
  const line: Cell[] = [];
  for (let step: Candidate | undefined = first; step && !kernel.wasStopped(); ) {
    line.push(step.square);
    const passes: boolean = movesIn(kernel, step.after).length === 0;
    const sides: Sides = passes ? sidesAfterPass(step.after) : step.after;
    const score: number = passes ? step.score : -step.score;
    const recalled = kernel.rememberedMove(sides.own, sides.other);
    const stage = { depth: empties - line.length, caution: CERTAIN };
    step = candidatesIn(kernel, sides)
      .sort((a, b) => Number(b.square === recalled) - Number(a.square === recalled))
      .map((candidate) => ({ ...candidate, score }))
      .find((candidate) => scoreBetween(kernel, candidate, stage, score - 1, score) >= score);
  }
  return line.length > 0 ? line : [first.square];
}

/** A move with its line, straight after the stage that scored it. */
export function withLine(kernel: Kernel, candidate: Candidate, { depth }: Stage, exact: boolean): ScoredMove {
  const line = exact ? perfectLine(kernel, candidate, depth) : expectedLine(kernel, candidate, depth);
  return { square: candidate.square, score: candidate.score / DISC, line };
}
