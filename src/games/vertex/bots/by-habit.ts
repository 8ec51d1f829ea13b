import type { Bot } from '../../../core/bot.ts';
import { pick } from '../../../core/random.ts';
import type { Vertex } from '../rules.ts';
import { fieldOf } from '../search/field.ts';
import { habits } from '../search/habits.ts';

function byHabit(name: keyof typeof habits): Bot<Vertex> {
  return {
    chooseMove: ({ view: { chips, hand, powers }, seat }, { random }) =>
      pick(habits[name](fieldOf(chips), seat, hand, powers), random),
  };
}

export const beginner = byHabit('collector');
export const casual = byHabit('racer');
