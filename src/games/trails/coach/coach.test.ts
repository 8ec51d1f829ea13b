import { describe, expect, it } from 'vitest';
import { turnOf } from '../../../core/match/player.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { say } from '../../../core/wording/messages.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { trailsEntry } from '../../trails.ts';
import { timeOf } from '../course.ts';
import { trailsOn } from '../diagram.ts';
import { trails } from '../rules.ts';
import { randomRun } from '../run.ts';
import { coach } from './coach.ts';
import { secondsByLeg } from './legs.ts';

const en = await trailsEntry.coach.text.en();

const ridge = trailsOn(`
  C ^ F
  . " .
  F ~ =`);
const loop = trailsOn(`
  C . F .
  . . . .
  F . . F`);
const turnAt = (match) => turnOf(sightOf(match, match.toMove[0]), match.toMove[0], match.options);

async function review(start, moves) {
  const judgements = [];
  let match = start;
  for (const text of moves) {
    const turn = turnAt(match);
    match = playMoves(match, [text]);
    const { move, events } = match.steps().at(-1);
    judgements.push(
      await coach.judge({ turn, move, events, after: match.game.view(match.state, turn.seat) }, {}),
    );
  }
  return judgements;
}

async function lastWord(game, moves) {
  const start = startMatch(game);
  const { reason } = (await review(start, moves)).at(-1);
  return say(en.reasons, reason, start.options).replaceAll('\u00a0', ' ');
}

describe('the Trails coach', () => {
  it('blames slow ground', async () => {
    expect(await lastWord(ridge, ['b1'])).toBe(
      'The mountain on B1 takes 60 s. The faster way is over the dirt on A2.',
    );
  });

  it('blames the order of the flags', async () => {
    expect(await lastWord(loop, ['b1 c1 d1 d2 d3 c3', 'c2 b2 a2', 'a1'])).toMatch(
      /^The step to A1 leaves the fastest way/,
    );
    expect(await lastWord(loop, ['a2 a3 b3 c3', 'c2'])).toBe(
      'The step to C2 makes for the flag on C1, but it is faster to take D3 first.',
    );
  });

  it('gives the seconds lost on each leg', async () => {
    const judgements = await review(startMatch(ridge), ['b1', 'c1 c2', 'c3 b3 a3', 'a2 a1']);
    expect(en.summary(judgements)).toEqual(['Lost on each leg: 21\u00a0s, 23\u00a0s, 0\u00a0s.']);
    expect(judgements.map(({ grade }) => grade)).toEqual(['inaccuracy', 'best', 'inaccuracy', 'best']);
    expect(judgements.at(-1).evaluation).toBe(-44);
  });

  it('shows a drawn race as level, however slow it was', async () => {
    const slow = 'b1 c1 c2 b2 a2 a3 a2 a1';
    const judgements = await review(startMatch(ridge, { preset: 'race' }), [slow, slow]);
    expect(judgements.map(({ evaluation }) => evaluation)).toEqual([-21, 0]);
  });

  it.each(['solo', 'race', 'expedition'])(
    'finds losses that add up to the gap from par in %s',
    async (preset) => {
      for (const seed of 'abcd') {
        const start = startMatch(trails, { preset, seed });
        const { course, par } = start.state;
        const route = randomRun(course, fastRandom(seed));
        const moves = preset === 'race' ? [route] : route.map((cell) => [cell]);
        const judgements = await review(
          start,
          moves.map((move) => trails.formatMove(move, start.options)),
        );
        const losses = judgements.map(({ loss }) => loss);
        expect(Math.min(...losses)).toBeGreaterThanOrEqual(0);
        expect(losses.reduce((a, b) => a + b)).toBe(timeOf(course, route) - par);
        expect(secondsByLeg(judgements).reduce((a, b) => a + b)).toBe(timeOf(course, route) - par);
      }
    },
  );

  it.each(['solo', 'large', 'race', 'expedition'])('gives hints that run par in %s', async (preset) => {
    let match = startMatch(trails, { preset });
    while (!match.outcome) {
      const hint = await coach.hint(turnAt(match), {});
      expect(hint.area).toEqual(expect.arrayContaining(hint.cells));
      match = playMoves(match, [hint.move]);
    }
    expect(trails.scores(match.view(0))[0]).toBe(match.state.par);
  });
});
