import type { TargetSetter } from '../../../core/puzzles/targets.ts';
import { timeFor } from '../course.ts';
import type { Trails } from '../rules.ts';

/** The medals are the stars. */
export const targets: TargetSetter<Trails> = async ({ state: { par } }) => [
  timeFor('bronze', par),
  timeFor('silver', par),
  timeFor('gold', par),
];
