import { randomBelow } from './random.ts';

/** A position in which the mover has a move, and what it is worth in eighths of a disc. */
@unmanaged
export class Sample {
  own: u64;
  other: u64;
  label: f32;
}

const SAMPLE_BYTES = 20;
const MOST_SAMPLES = 2_000_000;

const samples = heap.alloc(SAMPLE_BYTES * MOST_SAMPLES);
let count = 0;

export function sampleCount(): i32 {
  return count;
}

export function setSampleCount(to: i32): void {
  if (to > MOST_SAMPLES) unreachable();
  count = to;
}

/** @inline */
export function sampleAt(index: i32): Sample {
  return changetype<Sample>(samples + SAMPLE_BYTES * index);
}

export function addSample(own: u64, other: u64, label: f32): void {
  setSampleCount(count + 1);
  const sample = sampleAt(count - 1);
  sample.own = own;
  sample.other = other;
  sample.label = label;
}

export function shuffleSamples(): void {
  for (let last = count - 1; last > 0; last--) {
    const a = sampleAt(last);
    const b = sampleAt(randomBelow(last + 1));
    const own = a.own;
    const other = a.other;
    const label = a.label;
    a.own = b.own;
    a.other = b.other;
    a.label = b.label;
    b.own = own;
    b.other = other;
    b.label = label;
  }
}
