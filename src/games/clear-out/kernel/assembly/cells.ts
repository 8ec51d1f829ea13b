// A set of cells is two vectors, for stacks 0–7 and 8–15: a 16-bit lane a stack, bit 0 on the floor.

export function count(near: v128, far: v128): i32 {
  return countHalf(near) + countHalf(far);
}

function countHalf(cells: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(cells, 0)) + popcnt(i64x2.extract_lane(cells, 1)));
}

export function raised(cells: v128): v128 {
  return i16x8.shl(cells, 1);
}

export function lowered(cells: v128): v128 {
  return i16x8.shr_u(cells, 1);
}

/** Each stack of `cells` takes the content of the next; `following` supplies the last. */
export function fromNext(cells: v128, following: v128): v128 {
  return i16x8.shuffle(cells, following, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** Each stack of `cells` takes the content of the previous; `preceding` supplies the first. */
export function fromPrevious(preceding: v128, cells: v128): v128 {
  return i16x8.shuffle(preceding, cells, 7, 8, 9, 10, 11, 12, 13, 14);
}

export function none(): v128 {
  return i16x8(0, 0, 0, 0, 0, 0, 0, 0);
}

export function either(first: v128, second: v128, third: v128): v128 {
  return v128.or(v128.or(first, second), third);
}

export function withoutLowest(cells: v128): v128 {
  return v128.and(cells, i16x8.sub(cells, i16x8.splat(1)));
}

/** A bit for each stack that holds any of the cells. */
export function stacksHolding(near: v128, far: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(near, none()), i16x8.eq(far, none()))) ^ 0xffff;
}
