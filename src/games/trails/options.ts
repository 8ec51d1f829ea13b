import * as v from 'valibot';
import { wholeNumber } from '../../core/rules/options.ts';

export interface TrailsOptions {
  readonly columns: number;
  readonly rows: number;
  readonly flags: number;
  /** Two runners take the same course, unseen by each other. */
  readonly race: boolean;
  /** An easy map is the first that is drawn. On a hard one, always running to the nearest flag misses bronze. */
  readonly difficulty?: 'easy' | 'hard';
  /** The slowest land that the map may have, if not mountain. */
  readonly slowest?: 'grass' | 'water' | 'ice';
}

/** The least and the most of each option. */
export const limits = { columns: [6, 20], rows: [5, 16], flags: [2, 8] } as const;

const solo: TrailsOptions = { columns: 10, rows: 7, flags: 4, race: false };

export const presets = {
  solo,
  large: { columns: 16, rows: 12, flags: 7, race: false },
  race: { ...solo, race: true },
  expedition: { columns: 10, rows: 14, flags: 8, race: false, difficulty: 'hard' },
} as const satisfies Record<string, TrailsOptions>;

export const optionsSchema: v.GenericSchema<unknown, TrailsOptions> = v.strictObject({
  columns: wholeNumber(...limits.columns),
  rows: wholeNumber(...limits.rows),
  flags: wholeNumber(...limits.flags),
  race: v.boolean(),
  difficulty: v.exactOptional(v.picklist(['easy', 'hard'])),
  slowest: v.exactOptional(v.picklist(['grass', 'water', 'ice'])),
});
