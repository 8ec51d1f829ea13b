import type { PastGame } from '../../../core/bots/bot.ts';
import type { Decision, Hint, Judgement } from '../../../core/coach/coach.ts';
import type { Turn } from '../../../core/match/player.ts';
import type { Seed } from '../../../core/match/seed.ts';
import type { Targets } from '../../../core/puzzles/targets.ts';

/** What the worker can be asked, and its answers. Bots and coaches are given views, never a match. */
export interface Questions {
  move: {
    readonly asked: { readonly level: string; readonly turn: Turn; readonly pastGames?: readonly PastGame[] };
    readonly answer: string;
  };
  hint: { readonly asked: { readonly turn: Turn }; readonly answer: Hint | undefined };
  targets: {
    readonly asked: { readonly options: object; readonly seed: Seed };
    readonly answer: Targets | undefined;
  };
  even: { readonly asked: object; readonly answer: number | undefined };
  judge: {
    readonly asked: { readonly decision: Decision; readonly ms: number };
    readonly answer: Judgement | undefined;
  };
}

export type BotRequest = {
  [Kind in keyof Questions]: {
    readonly kind: Kind;
    readonly game: string;
    readonly rules: number;
    /** Of the bot's or coach's own random choices, so that a request holds all that its answer is drawn from. */
    readonly randomSeed: string;
  } & Questions[Kind]['asked'];
}[keyof Questions];
