import { describe, expect, it } from 'vitest';
import { turnOf } from '../../../core/match/player.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { seaBattleEntry } from '../../sea-battle.ts';
import { checkFleet } from '../fleet.ts';
import { seaBattle } from '../rules.ts';
import { textBoard } from './text-board.ts';

const en = await seaBattleEntry.text.en();

const paint = (_, text) => text;
const ships = [
  { name: 'cruiser', length: 3 },
  { name: 'destroyer', length: 2 },
];
const smallBattle = () =>
  playMoves(startMatch(seaBattle, { preset: 'no-touch', options: { size: 6, ships, firstShot: 0 } }), [
    'a1-c1 e4-e5',
    'd6-f6 a1-a2',
    ...['a1', 'a2', 'f1', 'b1', 'a6'],
  ]);

async function converse(match, answers) {
  const prompts = [];
  const refusals = [];
  const move = await textBoard.askMove(turnOf(sightOf(match, 0), 0, match.options), {
    text: en,
    paint,
    random: fastRandom(1),
    show: () => {},
    ask: async (prompt) => answers[prompts.push(prompt) - 1],
    decline: ({ code }) => refusals.push(code),
  });
  return { move, prompts, refusals };
}

describe('Sea Battle in the terminal', () => {
  it('draws both boards, without the enemy’s ships', () => {
    const match = smallBattle();
    expect(textBoard.draw(match.view(0), 0, match.options, en, paint).map((line) => line.trimEnd())).toEqual([
      'Turn 2',
      '   Enemy waters      Your fleet',
      '   a b c d e f       a b c d e f',
      ' 1 ■ x ~ ~ ~ ·     1 # ● # ~ ~ ~',
      ' 2 ■ x ~ ~ ~ ~     2 x ~ x ~ ~ ~',
      ' 3 x x ~ ~ ~ ~     3 ~ ~ ~ ~ ~ ~',
      ' 4 ~ ~ ~ ~ ~ ~     4 ~ ~ ~ ~ # ~',
      ' 5 ~ ~ ~ ~ ~ ~     5 ~ ~ ~ ~ # ~',
      ' 6 ~ ~ ~ ~ ~ ~     6 · ~ ~ ~ ~ ~',
      '# ship   · miss   ● hit   ■ sunk   x ruled out',
      'Enemy waters, 1 ship afloat (cruiser 3)',
      'Your fleet, 2 ships afloat (cruiser 3, destroyer 2)',
    ]);
  });

  it('draws one board in a hunt', () => {
    const start = startMatch(seaBattle, { preset: 'hunt', options: { size: 6, ships } });
    const lines = textBoard.draw(start.view(0), 0, start.options, en, paint);
    expect([...lines.slice(0, 3), ...lines.slice(-2)]).toEqual([
      '   Enemy waters',
      '   a b c d e f',
      ' 1 ~ ~ ~ ~ ~ ~',
      '· miss   ● hit',
      'Enemy waters, 2 ships afloat (cruiser 3, destroyer 2)',
    ]);
  });

  it('asks for High Seas ships by their ends, smallest first, and again after a bad entry', async () => {
    const match = startMatch(seaBattle, { preset: 'high-seas' });
    const answers = ['D3 F3', 'B2 B1', 'A0 C0', 'J7 J9', 'F3 F6', 'D5 H5', 'A9 E9'];
    const { move, prompts, refusals } = await converse(match, answers);
    expect(prompts[0]).toBe('Destroyer, 2 cells: its two ends');
    expect(refusals).toEqual(['too-long', 'overlaps']);
    expect(seaBattle.formatMove(move, match.options)).toBe('a10-e10 f4-f7 a1-c1 j8-j10 b2-b3');
  });

  it('lays the fleet at random on request', async () => {
    const match = startMatch(seaBattle, { preset: 'russian' });
    expect(checkFleet(match.options, (await converse(match, ['?'])).move)).toBeUndefined();
  });

  it('spends no shot on a cell that it marks as ruled out', async () => {
    expect(await converse(smallBattle(), ['a3', 'c1'])).toMatchObject({ move: 2, refusals: ['ruled-out'] });
  });
});
