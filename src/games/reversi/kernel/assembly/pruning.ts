// Forward pruning: a shallow search that lands far enough outside the window stands in for a deep one.
import { DISC } from './weights.ts';

/** The caution at which nothing is pruned. */
export const CERTAIN = 5;

/** For each lower caution, how many standard deviations count as far enough. */
const DEVIATIONS = memory.data<f32>([1.0, 1.4, 1.9, 2.5, 3.2]);

/** About half as deep, and ending on the same side's move. @inline */
export function probeDepth(depth: i32): i32 {
  return ((depth >> 2) << 1) + (depth & 1);
}

/** How far a search of depth `shallow` may be from one of depth `deep`. */
export function margin(empties: i32, deep: i32, shallow: i32, caution: i32): i32 {
  const perPly: f32 = <f32>max(1.0, 3.6 - 0.055 * <f32>empties);
  const spread = (perPly * sqrt(f32(deep - shallow))) / sqrt(sqrt(f32(shallow + 1)));
  return <i32>(spread * <f32>DISC * load<f32>(DEVIATIONS + 4 * caution));
}
