import { type Context, createContext } from 'preact';
import type { Marks } from '../../core/coach/coach.ts';

/** The coach's marks, for an author's board whose screen does not pass them on. */
export const StageMarks: Context<Marks | undefined> = createContext<Marks | undefined>(undefined);
