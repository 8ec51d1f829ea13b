// What the look-ahead has already worked out, since misses lead to the same position in any order.
const SLOTS: i32 = 1 << 16;

const keys = new StaticArray<u64>(SLOTS);
export const rememberedMisses = new StaticArray<f64>(SLOTS);
/** The detours that the search was allowed, or `UNLIMITED` if it left nothing out. */
export const rememberedDetours = new StaticArray<u8>(SLOTS);
export const UNLIMITED: i32 = 255;

/** The slot that holds this position, searched with at least these detours, or -1. */
export function recall(key: u64, detours: i32): i32 {
  const slot = <i32>key & (SLOTS - 1);
  return keys[slot] === key && <i32>rememberedDetours[slot] >= detours ? slot : -1;
}

export function remember(key: u64, detours: i32, misses: f64): void {
  const slot = <i32>key & (SLOTS - 1);
  keys[slot] = key;
  rememberedDetours[slot] = <u8>detours;
  rememberedMisses[slot] = misses;
}

export function forgetAll(): void {
  memory.fill(changetype<usize>(keys), 0, SLOTS * sizeof<u64>());
}
