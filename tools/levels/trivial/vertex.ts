import highest from '../../../bench/vertex/highest.ts';
import leapingRacer from '../../../bench/vertex/leaping-racer.ts';
import type { Bot } from '../../../src/core/bots/bot.ts';
import type { Vertex } from '../../../src/games/vertex/rules.ts';

export const vertexTrivial: Record<string, Bot<Vertex>> = { highest, 'leaping-racer': leapingRacer };
