// Lets threads search one tree together, each in its own memory. All start from the root. Near it, a thread
// tells the others what it finds, and leaves for last the moves that they are at work on (as in ABDADA).
import { bit, emptyCount } from './board.ts';
import { setStopped, stopped } from './effort.ts';
import { MOVE_BYTES, Move, moveAt, TAKEN, takeBest } from './move-list.ts';
import { hashOf, lookUp, remember } from './table.ts';

/** Shows the others which position this thread is at, and returns the key that this replaces. */
declare function claim(empties: i32, key: i32): i32;
declare function isClaimed(empties: i32, key: i32): bool;
declare function tell(finding: usize): void;
/** Copies in the next finding of another thread, if there is one. */
declare function listen(finding: usize): bool;

/** A search of one position: under way, or finished with a `score` and a `move`. */
@unmanaged
class Finding {
  own: u64;
  other: u64;
  draft: i16;
  alpha: i16;
  beta: i16;
  score: i16;
  move: i32;
  formerClaim: i32;
}

const FINDING_BYTES = 32;
/** The searches under way, from the root down. Those that order moves nest in the others. */
const PATH = memory.data(128 * FINDING_BYTES, 16);
const NEWS = memory.data(FINDING_BYTES, 16);
const NONE = -1;
let pathLength = 0;
/** The place on the path of a search that another thread has finished first. */
let overtaken = NONE;

export let inTeam = false;

export function setInTeam(isIn: bool): void {
  inTeam = isIn;
}

function onPath(place: i32): Finding {
  return changetype<Finding>(PATH + place * FINDING_BYTES);
}

function keyOf(own: u64, other: u64): i32 {
  return i32(hashOf(own, other) >> 32);
}

/** Gives a search the score that the table has for it, if that settles it. */
function settle(search: Finding): bool {
  const known = lookUp(search.own, search.other);
  search.score = known.upper <= search.alpha ? known.upper : known.lower;
  return (
    <i32>known.draft >= <i32>search.draft &&
    (known.upper <= search.alpha || known.lower >= search.beta || known.lower === known.upper)
  );
}

/** Takes in what the others have found. If that settles a search under way, all below it are stopped. */
export function catchUp(): void {
  const news = changetype<Finding>(NEWS);
  let hasNews = false;
  for (; listen(NEWS); hasNews = true)
    remember(news.own, news.other, news.draft, news.alpha, news.beta, news.score, news.move);
  for (let place = 0; hasNews && !stopped && place < pathLength; place++) {
    if (!settle(onPath(place))) continue;
    overtaken = place;
    setStopped(true);
  }
}

export function enter(own: u64, other: u64, draft: i32, alpha: i32, beta: i32): void {
  const search = onPath(pathLength++);
  search.own = own;
  search.other = other;
  search.draft = <i16>draft;
  search.alpha = <i16>alpha;
  search.beta = <i16>beta;
  search.formerClaim = claim(emptyCount(own, other), keyOf(own, other));
}

/** Ends the search last entered, and returns its score: another thread's, if that came first. */
export function leave(score: i32, move: i32): i32 {
  const search = onPath(--pathLength);
  if (pathLength === overtaken) {
    overtaken = NONE;
    setStopped(false);
  } else if (!stopped) {
    search.score = <i16>score;
    search.move = move;
    tell(changetype<usize>(search));
  }
  claim(emptyCount(search.own, search.other), search.formerClaim);
  return stopped ? score : search.score;
}

/** Like `takeBest`, but a move that another thread is at work on comes only when no other is left. */
export function takeFree(own: u64, other: u64, list: usize, end: usize): Move {
  let free: usize = 0;
  let rank = TAKEN;
  for (let at = list; at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    if (move.rank >= rank) continue;
    const key = keyOf(other ^ move.flips, own | move.flips | bit(move.square));
    if (isClaimed(emptyCount(own, other) - 1, key)) continue;
    free = at;
    rank = move.rank;
  }
  if (!free) return takeBest(list, end);
  moveAt(free).rank = TAKEN;
  return moveAt(free);
}
