import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { purse } from '../../testing/fixtures/purse.ts';
import { unwrap } from '../rules/result.ts';
import { englishKit as en } from '../wording/english.ts';
import { explain } from '../wording/game-text.ts';
import { MAX_LOG_ENTRIES } from './log.ts';
import { parseRecord } from './parse-record.ts';
import { MAX_RECORD_LENGTH, recordOf, replay } from './record.ts';

const goldenText = readFileSync(new URL('./golden/record-1.json', import.meta.url), 'utf8');
const golden = JSON.parse(goldenText);

function complaint(text) {
  const record = parseRecord(text);
  const result = record.ok ? replay(purse, record.value) : record;
  return explain(result.refusal, en);
}

test('a record of format 1 still replays and is written back the same', () => {
  const record = unwrap(parseRecord(goldenText));
  const match = unwrap(replay(purse, record));
  expect(match.state).toEqual({ coins: [10, 4], hidden: [0, 2], mover: 0 });
  expect(match).toMatchObject({ outcome: { winner: 0, by: 'resign' }, assisted: true });
  expect(recordOf(match, record)).toEqual(golden);
});

const move = (text) => ({ kind: 'move', seat: 0, at: 0, move: text });

test.each([
  [{ gridhall: 2 }, /format 2, from a newer Gridhall/],
  [{ rules: 2 }, /version 2 of the rules/],
  [{ seed: 'abc' }, /damaged: its “seed”/],
  [{ options: { goal: 1 } }, /no options other than its presets/],
  [{ log: [{ ...move('add'), seat: -1 }] }, /damaged: its “log.0.seat”/],
  [{ log: [move('add'), move('add')] }, /Entry 2 \(add\) cannot be played. It is not your turn./],
  [{ log: new Array(MAX_LOG_ENTRIES + 1).fill(move('add')) }, /limit of 20000 entries/],
  [{ event: 'x'.repeat(MAX_RECORD_LENGTH) }, /limit of 4 MB/],
])('fault %# in a record is named', (changes, expected) => {
  expect(complaint(JSON.stringify({ ...golden, ...changes }))).toMatch(expected);
});

test('a record cut short is told apart from a file that is no record', () => {
  expect(complaint(goldenText.slice(0, 80))).toMatch(/damaged/);
  for (const text of ['', 'null', '[]', '{"game":1}', 'hello'])
    expect(complaint(text)).toMatch(/not a game record/);
});
