import { expect, test } from 'vitest';
import { ladderTable, trivialUpsets } from './report.ts';

const plan = { presets: ['plain'], trivial: { greedy: null } };
const levels = ['weak', 'fair', 'good'];
const [won, lost] = [
  [0, 0, 1, 0, 1],
  [1, 0, 1, 0, 0],
];
const results = { plain: { 'fair weak': won, 'weak greedy': lost, 'fair greedy': won, 'good greedy': lost } };

test("a level's row has its rating, its score against the one below, and against each trivial bot", () => {
  expect(ladderTable(plan, levels, results, { plain: { fair: 1500 } })).toContain(
    '| `fair` | 1500 | 75.0 ± 25.0 (4) | 75 |',
  );
});

test('only a loss to a bot that the level below beats is an upset', () => {
  expect(trivialUpsets(plan, levels, results)).toEqual([expect.stringContaining('good scores 25.0')]);
});
