import type { GameEntry } from '../../catalogue/entry.ts';

// Not in the hall until its rules are here.
export const trailsEntry: GameEntry | undefined = undefined;
