// The hash table. An entry holds its whole position, so a hit is never another position's.
import { NO_SQUARE } from './board.ts';
import { SCATTER_A, SCATTER_B } from './masks.ts';

export const INFINITE = 1000;

@unmanaged
export class Entry {
  own: u64;
  other: u64;
  lower: i16;
  upper: i16;
  /** How thorough the search behind the bounds was: see `draftOf`. */
  draft: u16;
  move: u8;
  age: u8;
}

const ENTRY_BYTES = 32;
const BUCKET_BYTES = 2 * ENTRY_BYTES;

let buckets: usize = 0;
let capacity: usize = 0;
let bucketShift: u64 = 63;
let age: u8 = 0;

/** Empties the table and gives it 2^bits entries. */
export function resetTable(bits: i32): void {
  const bytes = (<usize>ENTRY_BYTES) << bits;
  if (bytes > capacity) {
    // The table lies at the end of memory, so it grows in place.
    if (!buckets) buckets = (<usize>memory.size()) << 16;
    if (memory.grow(<i32>((bytes - capacity + 0xffff) >> 16)) < 0) unreachable();
    capacity = bytes;
  }
  memory.fill(buckets, 0, bytes);
  bucketShift = 65 - bits;
}

/** Lets what earlier searches stored give way to new entries. */
export function ageTable(): void {
  age++;
}

/** Depth counts first, then how little was pruned. @inline */
export function draftOf(depth: i32, caution: i32): i32 {
  return (depth << 3) + caution;
}

/** Use the top bits. @inline */
export function hashOf(own: u64, other: u64): u64 {
  return (own * SCATTER_A + rotl(other * SCATTER_B, 32)) * SCATTER_A;
}

/** @inline */
function bucketOf(own: u64, other: u64): usize {
  return buckets + <usize>(hashOf(own, other) >> bucketShift) * BUCKET_BYTES;
}

/** @inline */
function holds(entry: Entry, own: u64, other: u64): bool {
  return ((entry.own ^ own) | (entry.other ^ other)) === 0;
}

const NOTHING_KNOWN = changetype<Entry>(memory.data(ENTRY_BYTES, 8));
NOTHING_KNOWN.move = <u8>NO_SQUARE;

/** The position's entry, or one of draft 0 with no move. The next search may overwrite it. @inline */
export function lookUp(own: u64, other: u64): Entry {
  const bucket = bucketOf(own, other);
  const first = changetype<Entry>(bucket);
  const second = changetype<Entry>(bucket + ENTRY_BYTES);
  return select<Entry>(
    first,
    select<Entry>(second, NOTHING_KNOWN, holds(second, own, other)),
    holds(first, own, other),
  );
}

/** @inline */
function worthOf(entry: Entry): i32 {
  return <i32>entry.draft + (entry.age === age ? 1024 : 0);
}

/** Records what a search between `alpha` and `beta` found. */
export function remember(
  own: u64,
  other: u64,
  draft: i32,
  alpha: i32,
  beta: i32,
  score: i32,
  move: i32,
): void {
  let entry = lookUp(own, other);
  if (entry === NOTHING_KNOWN) {
    const first = changetype<Entry>(bucketOf(own, other));
    const second = changetype<Entry>(changetype<usize>(first) + ENTRY_BYTES);
    entry = worthOf(first) <= worthOf(second) ? first : second;
    entry.own = own;
    entry.other = other;
    entry.draft = 0;
    entry.move = <u8>NO_SQUARE;
  }
  entry.age = age;
  if (draft < <i32>entry.draft) return;
  // Searches that prune can contradict each other; the newer one is believed.
  if (draft > <i32>entry.draft || score < entry.lower || score > entry.upper) {
    entry.draft = <u16>draft;
    entry.lower = <i16>-INFINITE;
    entry.upper = <i16>INFINITE;
  }
  if (score < beta) entry.upper = <i16>score;
  if (score > alpha) {
    entry.lower = <i16>score;
    entry.move = <u8>move;
  }
}
