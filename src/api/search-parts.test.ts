import { expect, test } from 'vitest';
import { levelRatings, levelsOf, loadBot } from '../catalogue/bots.ts';
import { entryFor } from '../catalogue/versions.ts';
import { decisionAt } from '../core/coach/review.ts';
import { fastRandom } from '../core/rules/random.ts';
import { translate } from '../core/wording/translations.ts';
import { purse } from '../testing/fixtures/purse.ts';
import { playMoves, startMatch } from '../testing/play.ts';
import { createEntry } from './entry.ts';

const parts = { game: purse, screen: async () => ({ Board: () => null }), text: { en: { title: 'Purse' } } };
const thinking = () => ({ random: fastRandom(1), ms: 20 });
const decision = decisionAt(playMoves(startMatch(purse), ['add']), 0);

test('the rules alone give a ladder and a coach, and `mcts` still plays by name', async () => {
  const entry = createEntry(parts);
  expect(levelsOf(entry).join(' ')).toMatch(/^beginner beginner-2 .*casual .*club .*strong .*expert$/);
  for (const name of [...levelsOf(entry), 'mcts']) {
    const bot = await loadBot(entry, name);
    expect(purse.legalMoves()).toContain(await bot.chooseMove(decision.turn, thinking()));
  }
  expect(purse.legalMoves()).toContain(
    (await (await entry.coach.load()).hint(decision.turn, thinking())).move,
  );
});

test("an author's own levels stand in place of the ladder, and without `sample` there is no search", () => {
  const own = createEntry({ ...parts, bots: { easy: async () => null } });
  expect([levelsOf(own), Boolean(own.coach)]).toEqual([['easy'], true]);
  const blind = createEntry({ ...parts, game: { ...purse, sample: undefined } });
  expect([levelsOf(blind), blind.coach]).toEqual([[], undefined]);
});

test('an older game is played and coached by its own rules', async () => {
  const older = { ...purse, legalMoves: () => ['add', 'hide1'] };
  const games = [createEntry({ ...parts, game: { ...purse, version: 2 }, earlier: [older] })];
  const entry = entryFor(games, { game: 'purse', rules: 1 }).value;
  const { best } = await (await entry.coach.load()).judge(decision, thinking());
  const move = await (await loadBot(entry, 'club')).chooseMove(decision.turn, thinking());
  expect(older.legalMoves()).toEqual(expect.arrayContaining([best, move]));
});

test("the coach speaks the player's language, and an author's reason falls back to English", async () => {
  const text = { en: { title: 'Purse', reasons: { bold: ({ move }) => `${move} is bold.` } } };
  const entry = createEntry({ ...parts, text, merits: { bold: () => true } });
  const { graphForTwo, reasons } = await translate(entry.coach.text, 'fr');
  expect([graphForTwo, reasons.bold({ move: 'ROLL' })]).toEqual([
    expect.stringContaining('Joueur 1'),
    'ROLL is bold.',
  ]);
});

test('ratings serve every preset for two', async () => {
  const game = { ...purse, presets: { ...purse.presets, long: { goal: 20 } } };
  const entry = createEntry({ ...parts, game, ratings: { standard: { casual: 1500, club: 1700 } } });
  expect(await levelRatings(entry, { goal: 20 })).toEqual({ casual: 1500, club: 1700 });
});

test.each([
  [{ game: { ...purse, sample: undefined }, evaluate: () => 0 }, '`evaluate` of purse is for the search'],
  [{ evaluate: 3 }, '`evaluate` of purse must be a function'],
  [{ merits: { bold: true } }, "`merits['bold']` of purse must be a function"],
  [{ faults: { rash: () => true } }, 'The reason “rash” of purse needs a function in `text.en.reasons`'],
  [{ ratings: { huge: { casual: 1500 } } }, '“huge”, which is no preset'],
  [{ ratings: { standard: { master: 1500 } } }, '“master”, which is no level'],
  [{ ratings: { standard: { casual: '1500' } } }, 'no number for “casual”'],
])('a part that could not work is refused by name, case %#', (more, message) => {
  expect(() => createEntry({ ...parts, ...more })).toThrow(message);
});
