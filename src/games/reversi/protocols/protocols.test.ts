import { describe, expect, test } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { turnOf } from '../../../core/match/player.ts';
import { playOut } from '../../../core/match/session.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, playRandomly, startMatch, tryMove } from '../../../testing/play.ts';
import { ggfOf, withPasses } from '../formats/writers.ts';
import { finalScore } from '../kernel/positions.ts';
import { reversi } from '../rules.ts';
import { protocols } from './protocols.ts';

/** After these moves black must pass. */
const TO_A_PASS = ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1'];
const WIPE_OUT = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];
const plays = (moves) => moves.map((move, index) => `play ${'bw'[index % 2]} ${move}`);

function scripted(lines, sent = []) {
  return { receive: async () => lines.shift(), send: (line) => sent.push(line) };
}

async function answers(protocol, lines, ms = 5) {
  const sent = [];
  await protocols[protocol].serve(scripted(lines, sent), { ms });
  return sent.map((line) => line.trimEnd());
}

function gameSoFar(match) {
  return `set game ${ggfOf(match.options, withPasses(match.options, sightOf(match, 0).history))}`;
}

describe('GTP', () => {
  test('answers by the book, and outlives what it does not know', async () => {
    const talk = [
      ['7 name # who?', '=7 Gridhall'],
      ['protocol_version\r', '= 2'],
      ['8 frobnicate', '?8 unknown command'],
      ['constructor', '? unknown command'],
      ['known_command genmove', '= true'],
      ['boardsize 10', '? unacceptable size'],
      ['undo', '? cannot undo'],
      ['play black', '? syntax error'],
      ['play red f5', '? syntax error'],
      ['play white d6', '? illegal move'],
      ['play b a1', '? illegal move'],
      ['play b pass', '? illegal move'],
      ['genmove w', '? out of turn'],
      ['final_score', '? cannot score'],
      ['play\tBLACK  F5', '='],
      ['time_left w 1 0', '='],
      ['reg_genmove w', expect.stringMatching(/^= (D6|F4|F6)$/)],
      ['undo', '='],
      ['play b d3', '='],
      ['quit', '='],
    ];
    expect(await answers('gtp', ['', ...talk.map(([line]) => line), 'name'])).toEqual(
      talk.map(([, reply]) => reply),
    );
  });

  test.each([
    [[], []],
    [['play b pass'], ['=']],
    [['genmove b'], ['= pass']],
    [
      ['play b PASS', 'undo'],
      ['=', '='],
    ],
  ])('a forced pass may be sent or left out: %j', async (lines, replies) => {
    const sent = await answers('gtp', [...plays(TO_A_PASS), ...lines, 'play w e3']);
    expect(sent.slice(TO_A_PASS.length)).toEqual([...replies, '=']);
  });

  test('passes once the game is over, and gives the empty squares to the winner', async () => {
    const sent = await answers('gtp', [...plays(WIPE_OUT), 'genmove w', 'genmove b', 'final_score']);
    expect(sent.slice(-3)).toEqual(['= pass', '= pass', '= B+64']);
  });
});

describe('NBoard', () => {
  test('go suggests a move without playing it, and bad lines change nothing', async () => {
    const junk = ['frobnicate', 'move A1', 'move', 'move PA', 'set game (;GM[Othello]B[a1];)', 'set depth x'];
    const sent = await answers('nboard', [
      'nboard 2',
      'set depth 2',
      'move F5/0.5/1',
      ...junk,
      'go',
      'go',
      'learn',
      'ping 4',
    ]);
    const move = expect.stringMatching(/^=== (D6|F4|F6)\/-?\d+\.\d\d\/\d/);
    expect(sent.filter((line) => !/^(status|nodestats|set)/.test(line))).toEqual([
      move,
      move,
      'learned',
      'pong 4',
    ]);
  });

  test('stops at a forced pass', async () => {
    const sent = await answers('nboard', [
      gameSoFar(playMoves(startMatch(reversi), TO_A_PASS)),
      'go',
      'move PA',
      'go',
    ]);
    expect(sent.filter((line) => line.startsWith('==='))).toEqual([
      '=== PA',
      expect.stringMatching(/^=== (E3|F6)/),
    ]);
  });

  test('hint gives exact scores in an ending', async () => {
    const match = playRandomly(startMatch(reversi), fastRandom(3), 54);
    const [seat] = match.toMove;
    const names = (from) =>
      reversi.legalMoves(from.state, from.toMove[0]).map((move) => reversi.formatMove(move, {}));
    const value = (from) =>
      from.outcome
        ? finalScore(from.state.discs, seat)
        : Math[from.toMove[0] === seat ? 'max' : 'min'](
            ...names(from).map((name) => value(tryMove(from, name).value)),
          );
    const sent = await answers('nboard', [gameSoFar(match), 'hint 60'], 60_000);
    const exact = sent.filter((line) => line.endsWith('100%')).map((line) => line.split(' '));
    expect(
      Object.fromEntries(exact.map(([, line, score]) => [line.slice(0, 2).toLowerCase(), Number(score) + 0])),
    ).toEqual(Object.fromEntries(names(match).map((name) => [name, value(tryMove(match, name).value) + 0])));
    expect(sent.at(-1)).toBe('status');
  });

  test('hint at a forced pass gives the pass, scored for the side that passes', async () => {
    const game = `set game (;GM[Othello]TY[8]BO[8 ${'*O'.padEnd(64, '-')} O];)`;
    const sent = await answers('nboard', [game, 'hint 3']);
    expect(sent.findLast((line) => line.startsWith('search'))).toMatch(/^search PAC1 -64\.00 0 /);
  });

  test('ping ends a search that had an hour', async () => {
    expect((await answers('nboard', ['hint 1', 'ping 1'], 3_600_000)).at(-1)).toBe('pong 1');
  });
});

function wire() {
  const [lines, readers] = [[], []];
  return {
    receive: () =>
      lines.length > 0 ? Promise.resolve(lines.shift()) : new Promise((resolve) => readers.push(resolve)),
    send(text) {
      for (const line of text.split('\n')) readers.length > 0 ? readers.shift()(line) : lines.push(line);
    },
  };
}

test.each(['gtp', 'nboard'])(
  '%s: the driver plays whole games against the engine, through passes and set-ups',
  async (name) => {
    const [there, back] = [wire(), wire()];
    void protocols[name].serve({ receive: there.receive, send: back.send }, { ms: 1 });
    const bot = await protocols[name].drive({ receive: back.receive, send: there.send }, { depth: 1 });
    const player = botPlayer(reversi, bot, { random: fastRandom(1) });
    const passing = playMoves(startMatch(reversi), TO_A_PASS);
    for (const start of [
      passing,
      startMatch(reversi, { options: { position: `${passing.state.discs} X` } }),
      startMatch(reversi, { options: { handicap: { seat: 1, corners: 4 } } }),
      startMatch(reversi, { preset: 'balanced' }),
    ]) {
      expect((await playOut(start, [player, player])).outcome.by).toBe('rules');
    }
  },
);

test.each([
  ['gtp', ['Welcome', '=', '', '= ', '', '= f5', ''], 37],
  ['nboard', ['Ntest', 'pong 1', 'search E6 -0.42 0 8', '=== F5//1.09'], 37],
  ['nboard', ['pong 1', '=== f5 0.00 0.0'], 37],
  ['gtp', ['=', '', '=', '', '= A1', ''], /“A1”, which is illegal/],
  ['gtp', ['=', '', '? busy', ''], /refused “clear_board”: busy/],
  ['nboard', ['pong 1', '=== PA'], /“PA”, which is illegal/],
  ['nboard', ['pong 1'], /stopped before it answered/],
])('%s: the driver reads %j', async (name, lines, expected) => {
  const bot = await protocols[name].drive(scripted([...lines]), {});
  const move = bot.chooseMove(turnOf(sightOf(startMatch(reversi), 0), 0, {}), {});
  await (expected instanceof RegExp
    ? expect(move).rejects.toThrow(expected)
    : expect(move).resolves.toBe(expected));
});
