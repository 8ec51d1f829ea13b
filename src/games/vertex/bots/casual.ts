import type { Bot } from '../../../core/bot.ts';
import { APEX } from '../board.ts';
import { movesOf, type Vertex } from '../rules.ts';
import { headFor } from './head-for.ts';

/** Races straight for the apex, and never looks at the other side. */
export const casual: Bot<Vertex> = {
  chooseMove: ({ view }, { random }) => headFor(APEX, view.chips, movesOf(view), random),
};
