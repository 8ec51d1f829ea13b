// The candidates for each number of tiles left. A candidate is its value above the link that leads to it.
export const LAYERS = 257;
const SIZES = memory.data(LAYERS * 4, 4);
const BARS = memory.data(LAYERS * 4, 4);
let candidates: usize = 0;
let width = 0;

/** A candidate has been turned away for lack of room, so the search proves nothing. */
export let narrowed = false;

/** Empties the layers and returns their end. */
export function placeLayers(start: usize, beamWidth: i32): usize {
  candidates = start;
  width = beamWidth;
  narrowed = false;
  for (let layer = 0; layer < LAYERS; layer++) {
    store<i32>(SIZES + 4 * layer, 0);
    store<i32>(BARS + 4 * layer, i32.MIN_VALUE);
  }
  return startOf(LAYERS);
}

function startOf(layer: i32): usize {
  return candidates + layer * width * 16;
}

export function sizeOf(layer: i32): i32 {
  return load<i32>(SIZES + 4 * layer);
}

export function linkAt(layer: i32, index: i32): u32 {
  return load<u32>(startOf(layer) + 8 * index);
}

export function hasRoomFor(layer: i32, value: i32): bool {
  return value > load<i32>(BARS + 4 * layer);
}

/** A layer fills to twice the width before it is cut back, which keeps the cost of each entry constant. */
export function enter(layer: i32, value: i32, link: u32): void {
  const size = sizeOf(layer);
  store<i64>(startOf(layer) + 8 * size, (i64(value) << 32) | i64(link));
  store<i32>(SIZES + 4 * layer, size + 1);
  if (size + 1 === 2 * width) keepBest(layer, width);
}

/** Quickselect. */
export function keepBest(layer: i32, kept: i32): void {
  if (sizeOf(layer) <= kept) return;
  const last = startOf(layer) + 8 * (kept - 1);
  let low = startOf(layer);
  let high = low + 8 * (sizeOf(layer) - 1);
  while (low < high) {
    const pivot = load<i64>(last);
    let up = low;
    let down = high;
    while (up <= down) {
      while (load<i64>(up) > pivot) up += 8;
      while (load<i64>(down) < pivot) down -= 8;
      if (up > down) break;
      const swapped = load<i64>(up);
      store<i64>(up, load<i64>(down));
      store<i64>(down, swapped);
      up += 8;
      down -= 8;
    }
    if (down < last) low = up;
    if (last < up) high = down;
  }
  store<i32>(SIZES + 4 * layer, kept);
  store<i32>(BARS + 4 * layer, load<i32>(last, 4));
  narrowed = true;
}
