import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match } from '../core/match/match.ts';
import { scoreOf } from '../core/puzzles/play-alone.ts';
import { reaches, starsFor } from '../core/puzzles/targets.ts';
import { readOptions } from '../core/rules/options.ts';
import { playMoves } from '../testing/play.ts';
import { catalogue } from './catalogue.ts';

describe.each(catalogue.filter((entry) => entry.journey).map((entry) => [entry.game.id, entry]))(
  'the journey of %s',
  (id, { game, journey }) => {
    test('has 60 different boards for one, each of which can be played to three stars', async () => {
      const boards = await journey.load();
      const solutions = JSON.parse(
        readFileSync(new URL(`./${id}/puzzle/solutions.json`, import.meta.url), 'utf8'),
      );
      expect(new Set(boards.map(({ seed }) => seed)).size).toBe(60);
      boards.forEach(({ seed, options, targets }, index) => {
        expect(readOptions(game, options)).toMatchObject({ ok: true, value: options });
        expect(game.seats(options)).toBe(1);
        const solved = playMoves(Match.start(game, options, seed), solutions[index]);
        expect(starsFor(solved, scoreOf(solved), targets), `board ${index + 1}`).toBe(3);
        expect([reaches(solved, targets[0], targets[1]), reaches(solved, targets[1], targets[2])]).toEqual([
          false,
          false,
        ]);
      });
    });

    test('words each of its ideas in every language', async () => {
      const ideas = [...new Set((await journey.load()).map(({ idea }) => idea))];
      for (const load of Object.values(journey.text)) expect(Object.keys(await load())).toEqual(ideas);
    });
  },
);
