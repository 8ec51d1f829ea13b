import { describe, expect, it } from 'vitest';
import { recordOf } from '../../core/match/record.ts';
import { cellName } from '../../core/rules/grid.ts';
import { presetOf, readOptions } from '../../core/rules/options.ts';
import { fastRandom } from '../../core/rules/random.ts';
import { translate } from '../../core/wording/translations.ts';
import { checkConformance } from '../../testing/conformance.ts';
import { playMoves, playRandomly, startMatch } from '../../testing/play.ts';
import { reversiEntry } from '../reversi.ts';
import { BALANCED_COUNT, balancedOpening } from './balanced.ts';
import { BLACK, grid, ownerOf, squares, WHITE } from './board.ts';
import { movesIn, read } from './formats/test-files.ts';
import { writers } from './formats/writers.ts';
import { reversi } from './rules.ts';
import { textBoard } from './text/text-board.ts';

const names = (cells) => cells.map((square) => cellName(grid, square));
const given = (seat, corners) => startMatch(reversi, { options: { handicap: { seat, corners } } });
const balanced = (seed) => startMatch(reversi, { preset: 'balanced', seed });
const write = (format, match, labels = {}) =>
  writers.find(({ name }) => name === format).write(match, labels);

async function lastLineDrawn({ state, options }, language) {
  const text = await translate(reversiEntry.text, language);
  return textBoard.draw(state, BLACK, options, text, (_, plain) => plain).at(-1);
}

describe('a handicap', () => {
  it.each([
    [BLACK, 1, 'a1 e4 d5'],
    [BLACK, 2, 'a1 e4 d5 h8'],
    [WHITE, 3, 'a1 h1 d4 e5 h8'],
    [WHITE, 4, 'a1 h1 d4 e5 a8 h8'],
  ])('gives seat %i its %i corners, and Black the first move', (seat, corners, held) => {
    const { state, toMove, options } = given(seat, corners);
    expect(names(squares.filter((square) => ownerOf(state.discs, square) === seat)).join(' ')).toBe(held);
    expect(toMove).toEqual([BLACK]);
    expect(presetOf(reversi, options)).toBeUndefined();
  });

  it('passes the conformance kit', () => {
    const options = { handicap: { seat: WHITE, corners: 3 } };
    expect(() => checkConformance(reversi, { preset: 'standard', options, games: 2 })).not.toThrow();
  });

  it.each([
    [{ handicap: { seat: 0, corners: 0 } }, { option: 'handicap.corners', expected: '1–4' }],
    [{ handicap: { seat: 0, corners: 5 } }, { option: 'handicap.corners', expected: '1–4' }],
    [{ handicap: { seat: 2, corners: 1 } }, { option: 'handicap.seat' }],
    [{ handicap: 2 }, { option: 'handicap' }],
    [{ opening: 'xot' }, { option: 'opening' }],
    [{ handicap: { seat: 0, corners: 1 }, opening: 'balanced' }, { code: 'more-than-one-start' }],
    [{ handicap: { seat: 0, corners: 1 }, position: `${'-'.repeat(64)} X` }, { code: 'more-than-one-start' }],
  ])('refuses %j', (options, refusal) => {
    expect(readOptions(reversi, options)).toMatchObject({ ok: false, refusal });
  });

  it('stays with its player in a rematch, which changes no other options', () => {
    expect(reversi.rematchOptions(given(BLACK, 2).options)).toEqual(given(WHITE, 2).options);
    for (const options of Object.values(reversi.presets))
      expect(reversi.rematchOptions(options)).toStrictEqual(options);
  });

  it.each(['PGN', 'GGF'])('comes back from %s as the same game', (format) => {
    const match = playRandomly(given(WHITE, 3), fastRandom(1), 60);
    const { options, log } = read(write(format, match))[0].value.record();
    expect({ options, log }).toEqual({ options: match.options, log: match.log() });
  });

  it('has no transcript, which would lose the corners', () => {
    expect(write('Transcript', playMoves(given(BLACK, 1), ['f5']))).toBeUndefined();
  });

  it('is stated under the terminal’s board', async () => {
    expect(await lastLineDrawn(given(WHITE, 2), 'en')).toBe('Handicap: White has A1, H8');
    expect(await lastLineDrawn(given(WHITE, 2), 'fr')).toBe('Handicap\u00a0: Blanc a A1, H8');
  });
});

describe('a balanced opening', () => {
  it('is the second preset', () => {
    expect(Object.keys(reversi.presets)).toEqual(['standard', 'balanced']);
  });

  it('is always eight legal moves, with Black to move after them', () => {
    for (let index = 0; index < BALANCED_COUNT; index++) {
      const { moves, discs } = balancedOpening(index);
      expect(moves).toHaveLength(8);
      expect(playMoves(startMatch(reversi), names(moves)).state).toEqual({ discs, mover: BLACK });
    }
  });

  it('is drawn by the seed', () => {
    expect(balanced('a').state).toEqual(balanced('a').state);
    const boards = Array.from({ length: 100 }, (_, seed) => balanced(`${seed}`).state.discs);
    expect(new Set(boards).size).toBeGreaterThan(85);
  });

  it('stays in view, but out of the log that undo and the coach work on', async () => {
    const start = balanced('a');
    const match = playRandomly(start, fastRandom(1), 5);
    expect([start.depth, start.canTakeBack(BLACK), match.depth]).toEqual([0, false, 5]);
    expect(reversiEntry.dealtMoves(recordOf(match, { event: 'XOT night' }))).toBe(0);
    expect(await lastLineDrawn(match, 'en')).toBe(
      `Opening: ${names(start.state.opening).join(' ').toUpperCase()}`,
    );
  });

  it.each(['Transcript', 'PGN', 'GGF'])('is written in %s as the first moves of a usual game', (format) => {
    for (const count of [0, 60]) {
      const match = playRandomly(balanced('a'), fastRandom(1), count);
      const file = write(format, match);
      const moves = [...names(match.state.opening), ...match.steps().map(({ text }) => text)];
      expect(movesIn(file)).toEqual([moves.join('')]);
      expect(read(file)[0].value.record().options).toEqual({});
    }
  });

  it.each(['PGN', 'GGF'])('is still not graded when it comes back from %s', (format) => {
    const record = read(write(format, balanced('a'), { event: 'Club night' }))[0].value.record();
    expect([record.event, reversiEntry.dealtMoves(record)]).toEqual(['Balanced opening, Club night', 8]);
  });
});
