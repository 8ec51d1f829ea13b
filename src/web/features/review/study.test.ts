import { expect, it, vi } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { reversi } from '../../../games/reversi/rules.ts';
import { playRandomly, startMatch } from '../../../testing/play.ts';
import { Study } from './study.ts';

const blunder = { best: 'a1', loss: 20, grade: 'blunder', evaluation: 0, marks: { seat: 0 } };
const sound = { ...blunder, loss: 0, grade: 'best' };

/** At a turning point of a review whose coach, if asked again, likes every move. */
function atTurningPoint() {
  const match = playRandomly(startMatch(reversi), fastRandom(1), 2);
  const study = new Study(match, 0, [{ ask: async () => sound }]);
  study.analysis.judgements.value = [blunder, sound];
  study.analysis.rough.value = true;
  study.goTo(0);
  expect(study.quizzing).toBe(true);
  return study;
}

it('stops asking for a better move once more thought has cleared the move made', () => {
  const study = atTurningPoint();
  study.analysis.judgements.value = [sound, sound];
  expect(study.quizzing).toBe(false);
});

it.each([
  ['nothing about a review that was refined', true, []],
  ['only for the careful pass of one that was left early', false, ['even', 'judge']],
])('asks the coach %s', async (_, refined, asked) => {
  const match = playRandomly(startMatch(reversi), fastRandom(1), 2);
  const ask = vi.fn(async (kind) => (kind === 'even' ? 0 : sound));
  const { analysis } = new Study(match, 0, [{ ask }]);
  const proven = { ...blunder, exact: true };
  analysis.restore({ judgements: [proven, sound], even: 0, refined });
  await analysis.run(match, 0, [{ ask }], new AbortController().signal);
  expect(ask.mock.calls.map(([kind]) => kind)).toEqual(asked);
  expect([analysis.judgements.value, analysis.progress.value]).toEqual([[proven, sound], 1]);
});

it('never takes the very move that it faults for the answer', async () => {
  const study = atTurningPoint();
  study.play(study.steps[0].text, 0);
  await vi.waitFor(() => expect(study.trial.value.judged).toBe(true));
  expect([study.trial.value.judgement.grade, study.quizzing]).toEqual(['blunder', true]);
});
