import { expect, it } from 'vitest';
import { canPlace, noChips, RED } from '../board.ts';
import { vertex } from '../rules.ts';
import { demoCaptions } from '../text/text.ts';
import { demoPowers, frames } from './demo-script.ts';

it('demonstrates a legal game, with a wild chip only after a power and where it is needed', () => {
  for (const [index, { seat, move }] of frames.entries()) {
    const before = frames[index - 1]?.chips ?? noChips;
    expect(canPlace(before, move.vertex, seat, true)).toBe(true);
    expect(canPlace(before, move.vertex, seat, false)).toBe(!move.wild);
    if (move.wild) expect(demoPowers.map((power) => before[power])).toContain('RY'[seat]);
  }
  expect(vertex.outcome(frames.at(-1))).toEqual({ winner: RED });
  expect([...new Set(frames.map(({ caption }) => caption))]).toEqual(demoCaptions);
});

it('plays hands that summit deals', () => {
  const turns = [];
  for (const [index, { seat, move }] of frames.entries()) {
    const before = frames[index - 1];
    const held = demoPowers.filter((power) => before?.chips[power] === 'RY'[seat]).length;
    if (before?.seat !== seat) turns.push({ held, moves: [] });
    turns.at(-1).moves.push(move);
  }
  expect(turns[0].moves).toHaveLength(1);
  for (const { held, moves } of turns.slice(1)) {
    expect([2, 3]).toContain(moves.length);
    expect(moves.filter(({ wild }) => wild)).toHaveLength(held);
  }
});
