import { describe, expect, test } from 'vitest';
import { anyLegalMove } from '../core/bots/bot.ts';
import { namedLevel } from '../core/bots/ladder.ts';
import { Match } from '../core/match/match.ts';
import { seedFromText } from '../core/match/seed.ts';
import { fastRandom } from '../core/rules/random.ts';
import { playMoves } from '../testing/play.ts';
import { catalogue } from './catalogue.ts';
import { languages } from './trails/messages/compiled/index.ts';

describe.each(catalogue.flatMap((entry) => languages.map((language) => [entry.game.id, language, entry])))(
  '%s in %s',
  (_, language, entry) => {
    test('has words for each of its presets and named levels', async () => {
      const text = await entry.text[language]();
      expect(Object.keys(text.presets)).toEqual(Object.keys(entry.game.presets));
      const levels = Object.keys(entry.bots);
      expect(Object.keys(text.levels)).toEqual(levels.filter((level) => namedLevel(levels, level) === level));
    });

    test('has a lesson in which each move that a step accepts can be played', async () => {
      const lesson = await entry.lesson[language]();
      let match = playMoves(
        Match.start(entry.game, lesson.options, seedFromText(lesson.seed)),
        lesson.opening ?? [],
      );
      for (const { moves, replies = [] } of lesson.steps) {
        expect(match.toMove).toContain(lesson.seat);
        const legal = entry.game.legalMoves(match.view(lesson.seat), lesson.seat);
        const some = [
          ...legal,
          anyLegalMove(entry.game, match.view(lesson.seat), lesson.seat, fastRandom(1)),
        ];
        const accepted = moves ?? some.map((move) => entry.game.formatMove(move, lesson.options));
        const before = match;
        for (const move of accepted) {
          match = playMoves(before.append({ kind: 'move', seat: lesson.seat, at: 0, move }).value, replies);
        }
      }
      expect(match.played[lesson.seat]).toBeGreaterThanOrEqual(lesson.steps.length);
    });
  },
);
