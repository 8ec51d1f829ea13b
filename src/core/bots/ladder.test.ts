import { expect, test, vi } from 'vitest';
import { ladderBots, namedLevel } from './ladder.ts';

const ladder = {
  settings: { easy: 0, 'easy-2': 1, 'easy-3': 2, hard: 9 },
  botWith: (depth) => ({ chooseMove: () => depth }),
};

test('names the steps weakest first, without loading any', () => {
  const load = vi.fn();
  expect(Object.keys(ladderBots({ easy: 3, hard: 1 }, load))).toEqual(['easy', 'easy-2', 'easy-3', 'hard']);
  expect(load).not.toHaveBeenCalled();
});

test('gives each step the bot with its setting', async () => {
  const bots = await Promise.all(
    Object.values(ladderBots({ easy: 3, hard: 1 }, async () => ladder)).map((load) => load()),
  );
  expect(bots.map((bot) => bot.chooseMove())).toEqual([0, 1, 2, 9]);
});

test('says which step has no setting', async () => {
  await expect(ladderBots({ hard: 2 }, async () => ladder)['hard-2']()).rejects.toThrow('hard-2');
});

test('finds the name that a step bears, and leaves other numbered names whole', () => {
  const levels = ['easy', 'easy-2', 'depth-4'];
  expect(levels.map((level) => namedLevel(levels, level))).toEqual(['easy', 'easy', 'depth-4']);
});
