import type { GameEntry } from '../../catalogue/entry.ts';

// Not in the hall until its rules are here.
export const jewelsEntry: GameEntry | undefined = undefined;
