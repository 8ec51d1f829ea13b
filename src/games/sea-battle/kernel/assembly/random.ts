// SplitMix64.
let state: u64 = 0;

export function seed(high: u32, low: u32): void {
  state = joined(high, low);
}

export function scramble(word: u64): u64 {
  word = (word ^ (word >> 30)) * joined(0xbf58476d, 0x1ce4e5b9);
  word = (word ^ (word >> 27)) * joined(0x94d049bb, 0x133111eb);
  return word ^ (word >> 31);
}

/** From 0 up to, but not including, 1. */
export function fraction(): f64 {
  state += joined(0x9e3779b9, 0x7f4a7c15);
  return <f64>(<i64>(scramble(state) >> 24)) / <f64>((<u64>1) << 40);
}

function joined(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low;
}
