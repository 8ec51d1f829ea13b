// biome-ignore-all lint/correctness/noPrecisionLoss: AssemblyScript reads these as 64-bit integers.
// A set of squares is one bit a square, from a1 (the lowest) along each row to h8.

export const COLUMN_A: u64 = 0x0101010101010101;
export const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;
export const OUTER_ROWS: u64 = 0xff000000000000ff;
export const BORDER: u64 = 0xff818181818181ff;
export const CORNERS: u64 = 0x8100000000000081;
export const H8: u64 = 0x8000000000000000;
export const FIRST_QUADRANT: u64 = 0x0f0f0f0f;

/** Multiplying column a by this gathers it in the top byte. */
export const COLUMN_TO_BYTE: u64 = 0x0102040810204080;

/** Odd numbers that scatter bits well, for hashing. */
export const SCATTER_A: u64 = 0x9e3779b97f4a7c15;
export const SCATTER_B: u64 = 0xc2b2ae3d27d4eb4f;
