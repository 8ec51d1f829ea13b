import { expect, test } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { playRandomly, startMatch } from '../../../testing/play.ts';
import { reversi } from '../rules.ts';
import { movesIn, read } from './test-files.ts';

/** Black must pass before the last move. */
const GAME = 'd3c3b3b2f5a3a1c1e3';

test.each([
  'D3C3B3B2F5A3A1C1E3',
  'ｄ３ｃ３ｂ３ｂ２ｆ５あ３あ１ｃ１え３',
  'd3c3b3b2f5あ3あ1c1え3',
  'ｄ３ｃ３ｂ３ｂ２ｆ５ア３亜１ｃ１絵３',
  `堀江3段 エリア2\n${GAME} スコア6-7`,
  '  d3 c3\tb3  b2 f5 a3 a1 c1 e3  ',
  'd3, c3, b3, b2, f5, a3, a1, c1, e3.',
  'd3;c3;b3;b2;f5;a3;a1;c1;e3;;',
  'd3-c3-b3-b2-f5-a3-a1-c1-e3',
  'd 3 c 3 b 3 b 2 f 5 a 3 a 1 c 1 e 3',
  '1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 6-7',
  '1.d32.c33.b34.b25.f56.a37.a18.c19.e3',
  '1) d3 2) c3 3) b3 4) b2 5) f5 6) a3 7) a1 8) c1 9) (pass) 10) e3',
  '1. Black: d3, White: c3\n2. Black: b3, White: b2\n3. B f5 W a3\n4. B a1 W c1\n5. B passes W e3',
  'd3c3b3b2f5a3a1c1PAe3',
  'd3c3b3b2f5a3a1c1passe3',
  'd3c3b3b2f5a3a1c1pse3',
  'd3c3b3b2f5a3a1c1--e3',
  'd3 c3 b3 b2 f5 a3 a1 c1 Passe e3',
  ...['P', 'xx', 'Z0', 'skip', 'Black skips', 'no move', 'pas de coup'].map(
    (pass) => `d3 c3 b3 b2 f5 a3 a1 c1 ${pass} e3`,
  ),
  'd3c3b3b2f5a3a1c1XXe3',
  `XX Open, no moves timed\n${GAME}`,
  'd3\nc3\nb3\nb2\nf5\na3\na1\nc1\npass\ne3',
  'd3c3b3\r\nb2f5a3\r\n\r\na1c1e3\r\n',
  'd3c3b3b\n2f5a3a1\nc1e3',
  '\ufeffd3c3b3b2\u200bf5a3\u00a0a1c1e3',
  'ｄ３ｃ３ｂ３ｂ２　ｆ５ａ３、Ａ１Ｃ１パスＥ３',
  `Club night 2024-03-01, board C4\n===========\nAda vs Bo, Erie PA\n\n${GAME}`,
  `C4 cup\nR2\n# f5d6\n${GAME}\nWhite wins, thanks to a1`,
  `Table B2: ${GAME} (a fine game, but for b2)`,
  `black,white,moves,result\n"Ada","Bo","${GAME}",6-7`,
  `${GAME} unfinished at 20:15`,
  Buffer.from(`\ufeff${GAME}\r\n`, 'utf16le'),
  Buffer.from(`${GAME}\r\n`, 'utf16le').swap16(),
  Buffer.from(`Soirée\n${GAME}`, 'latin1'),
])('reads as the clean file: %j', (file) => {
  expect(movesIn(file)).toEqual([GAME]);
});

test.each([
  ['f5d6c3\nd3c3', ['f5d6c3', 'd3c3']],
  ['f5f6\ne6f4\nd3c3', ['f5f6', 'e6f4', 'd3c3']],
  ['f5\nd3\nc4\ne6', ['f5', 'd3', 'c4', 'e6']],
  ['1. f5d6\n2. f5f6\n3. f5f4', ['f5d6', 'f5f6', 'f5f4']],
  ['1. f5 f6\n2. e6 f4', ['f5f6e6f4']],
  ['f5 d6\nc3 d3\n\nf5 f6\ne6 f4\ng5 e7', ['f5d6c3d3', 'f5f6e6f4g5e7']],
])('tells a new game from a line break: %j', (file, games) => {
  expect(movesIn(file)).toEqual(games);
});

test('whole games read the same wherever their lines break', () => {
  const random = fastRandom('breaks');
  const games = Array.from({ length: 60 }, () =>
    playRandomly(startMatch(reversi), random, 60)
      .steps()
      .map(({ text }) => text)
      .join(''),
  );
  for (const width of [1, 2, 3, 4, 5, 8, 10, 25, 59]) {
    const wrapped = games.map((game) => game.match(new RegExp(`.{1,${2 * width}}`, 'g')).join('\n'));
    const scores = (text) => read(text).map((game) => game.value?.scores);
    expect(scores(wrapped.join('\n')), `${width} a line`).toEqual(scores(games.join('\n')));
  }
});

test.each([
  ['f5d6a1', 'move 3 (a1): A disc on A1 would flip nothing.'],
  ['a1a2', 'move 1 (a1): A disc on A1 would flip nothing.'],
  ['f5d6d6c3', 'move 3 (d6): D6 already has a disc.'],
  ['f5d6i9c3', 'move 3 (i9): “i9” is not a square from a1 to h8.'],
  ['f5 d6 c33 d3', 'move 3 (c33): “c33” is not a square from a1 to h8.'],
  ['f5 d6 oops c3 d3', 'move 3 (oops): “oops” is not a square from a1 to h8.'],
  ['f5d6c', 'move 3 (c): “c” is not a square from a1 to h8.'],
  ['f5 pass f6', 'move 2 (pass): White has a move, and so may not pass.'],
  ['e6f4e3f6g5d6e7f5c5a1', 'move 10 (a1): The game is already over.'],
  ['f5 d6\nc3 d3\nc4 a1\nf6 f3\ne6 e7', 'move 6 (a1): A disc on A1 would flip nothing.'],
])('places a bad move, and reads the other games: %j', (bad, sentence) => {
  expect(movesIn(`${GAME}\n${bad}\n${GAME}`)).toEqual([GAME, `Game 2 (line 2), ${sentence}`, GAME]);
});

test.each(['1. f5a1\n2. f5d6', 'f5\nd6\na1\nf5d6'])(
  'a broken game does not swallow a short one: %j',
  (file) => {
    expect(movesIn(file)).toEqual([expect.stringContaining('(a1)'), 'f5d6']);
  },
);

test('names a variant that only a title gives, until another title names the usual game', () => {
  const file = 'Anti-Reversi\nGame 1\nf5d6\nGame 2\nf5f6\nOthello 6x6\nc2b4\nOthello 8x8\nf5f4';
  const anti = expect.stringContaining('anti-Reversi');
  expect(movesIn(file)).toEqual([anti, anti, expect.stringContaining('6×6'), 'f5f4']);
});

test('refuses a line past the limit', () => {
  expect(movesIn(`f5${' '.repeat(10_000)}d6\n${GAME}`)).toEqual([
    expect.stringContaining('limit of 10,000'),
    GAME,
  ]);
});

test.each(['Dear diary, I sat in seat B2.', '', '\0\x01\x02\x03f5d6\x04\x05'])(
  'is not a transcript: %j',
  (file) => {
    expect(read(file)).toEqual([]);
  },
);
