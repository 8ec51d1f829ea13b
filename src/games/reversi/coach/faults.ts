import { countDiscs } from '../board.ts';
import {
  around,
  corners,
  cornersLost,
  forcesPass,
  frontier,
  lastInRegion,
  movesLeft,
  type Prospect,
  regionOf,
} from './prospect.ts';
import type { Fault } from './reasons.ts';

type Check = (played: Prospect, best: Prospect) => Fault | undefined;

/** A smaller difference in moves or discs explains nothing. */
const CLEAR_GAP = 3;
const FEW_MOVES = 4;

const wipedOut: Check = ({ steps: [, answer], seat }) =>
  answer && countDiscs(answer.after.discs, seat) === 0
    ? { code: 'wiped-out', reply: answer.square }
    : undefined;

/** Only a corner that the opponent does well to take, and that the best move keeps from them. */
const givesCorner: Check = (played, best) => {
  const corner = cornersLost(played).find(
    (lost) =>
      played.replies.includes(lost) && !best.replies.includes(lost) && !cornersLost(best).includes(lost),
  );
  return corner === undefined ? undefined : { code: 'gives-corner', corner };
};

const missesCorner: Check = (played, best) =>
  corners.includes(best.square) && !corners.includes(played.square)
    ? { code: 'misses-corner', corner: best.square }
    : undefined;

const exposesCorner: Check = (played, best) => {
  const corner = cornersLost(played).find(
    (lost) => around(lost).includes(played.square) && !cornersLost(best).includes(lost),
  );
  return corner === undefined ? undefined : { code: 'exposes-corner', corner };
};

const mustPass: Check = (played, best) => {
  const reply = played.steps[1]?.square;
  return reply !== undefined && movesLeft(played) === 0 && movesLeft(best) !== 0
    ? { code: 'must-pass', reply }
    : undefined;
};

const missesPass: Check = (played, best) =>
  forcesPass(best) && played.replies.length > 0 ? { code: 'misses-pass', best: best.square } : undefined;

const losesParity: Check = (played, best) => {
  const squares = regionOf(played.before, played.square).length;
  const opensEvenRegion = squares % 2 === 0 && lastInRegion(played) === 1 - played.seat;
  const bestClosesOddRegion =
    regionOf(best.before, best.square).length % 2 === 1 && lastInRegion(best) === best.seat;
  return opensEvenRegion && bestClosesOddRegion
    ? { code: 'loses-parity', squares, best: best.square }
    : undefined;
};

const runsShort: Check = (played, best) => {
  const [reply, moves, instead] = [played.steps[1]?.square, movesLeft(played), movesLeft(best)];
  if (reply === undefined || moves === undefined || instead === undefined) return undefined;
  return moves <= FEW_MOVES && instead - moves >= CLEAR_GAP
    ? { code: 'runs-short', reply, moves, instead }
    : undefined;
};

const freesOpponent: Check = (played, best) => {
  const [moves, instead] = [played.replies.length, best.replies.length];
  return moves - instead >= CLEAR_GAP ? { code: 'frees-opponent', moves, instead } : undefined;
};

const buildsWall: Check = (played, best) => {
  const [discs, instead] = [frontier(played), frontier(best)];
  return discs - instead >= CLEAR_GAP ? { code: 'builds-wall', discs, instead } : undefined;
};

/** The plainest first. */
const checks = [
  wipedOut,
  givesCorner,
  missesCorner,
  exposesCorner,
  mustPass,
  missesPass,
  losesParity,
  runsShort,
  freesOpponent,
  buildsWall,
];

/** What is wrong with a move that scores less than the best, if anything clear is. */
export function faultOf(played: Prospect, best: Prospect): Fault | undefined {
  return checks.map((check) => check(played, best)).find(Boolean);
}
