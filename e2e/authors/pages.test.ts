import { expect, test } from 'vitest';
import { filesOf } from './pages.ts';

test('the tutorial builds its game in at most 100 lines, counting blank ones', () => {
  const { 'src/rules.test.ts': _, ...game } = filesOf('writing-a-game');
  const lines = Object.values(game).join('').trimEnd().split('\n');
  expect(Object.keys(game)).toEqual(['src/rules.ts', 'src/screen.tsx', 'src/screen.css', 'src/games.ts']);
  expect(lines.length).toBeLessThanOrEqual(100);
  expect(lines.filter((line) => line.length > 110)).toEqual([]);
});
