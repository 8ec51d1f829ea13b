import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { answered, FIVE, refusalOf, SHORTEST_GAME, serveClub } from '../../../e2e/online/club-harness.ts';
import { openFiles } from '../../catalogue/open-files.ts';
import { recordOf } from '../../core/match/record.ts';
import { catalogue } from '../../games/catalogue.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { playMoves, startMatch } from '../../testing/play.ts';

const FORMULAS = ['=1+1', '+33 6', '-2+3', '@SUM(A1)', '＝1+2', '=HYPERLINK("a","b")'];
const AWKWARD = ['Zoë Lefèvre', 'Smith, "Jo"', 'a;=1+1', '李明'];

describe('a CSV file', () => {
  it.each([
    ['en', ',', '0.5'],
    ['fr', ';', '0,5'],
    ['es', ';', '0,5'],
    ['es-MX', ',', '0.5'],
    ['no such language', ',', '0.5'],
  ])('for a spreadsheet in %s keeps names as text', async (language, delimiter, half) => {
    const club = await serveClub([...FORMULAS, ...AWKWARD]);
    const swiss = await club.tournament({ overTheBoard: true });
    for (const game of await swiss.pair(1)) await swiss.enter(game, { scores: [32, 32] });
    const names = [...FORMULAS.map((name) => `'${name}`), ...AWKWARD];
    async function rowsOf(asked) {
      const { text } = await asked;
      expect(text[0]).toBe('\ufeff');
      // Whichever mark the spreadsheet parts cells at, no formula comes of a name's second half.
      expect(text).toContain('"a;=1+1"');
      return parse(text, { bom: true, delimiter });
    }
    expect(await rowsOf(swiss.get(`/standings.csv?language=${language}`))).toEqual([
      ['rank', 'name', 'points', 'tiebreak', 'wins', 'draws', 'losses'],
      ...names.map((name) => ['1', name, half, '35', '0', '1', '0']),
    ]);
    const [headings, ...members] = await rowsOf(club.get(`/members.csv?language=${language}`));
    expect(headings).toEqual(['name', 'reversi rating', 'reversi games']);
    expect(members.sort()).toEqual(names.map((name) => [name, '1500', '1']).sort());
  });

  it.each([
    ['de', ['Änne', 'Team 2', 'Team 10', 'Zoë']],
    ['sv', ['Team 2', 'Team 10', 'Zoë', 'Änne']],
  ])('lists the members in the order of %s', async (language, names) => {
    const club = await serveClub(['Zoë', 'Team 10', 'Änne', 'Team 2']);
    const { text } = await club.get(`/members.csv?language=${language}`);
    expect(parse(text, { from: 2 }).flat()).toEqual(names);
  });
});

async function opened(tournament, name) {
  const { status, text } = await tournament.get(`/${name}`);
  expect(status, text).toBe(200);
  const games = [];
  for await (const finding of openFiles(catalogue, [{ name, bytes: Buffer.from(text) }], 'en')) {
    expect(finding).toMatchObject({ ok: true });
    const { players, log } = finding.value.record();
    games.push({ players, moves: log.flatMap(({ move }) => move ?? []) });
  }
  return games;
}

describe('a tournament’s file of games', () => {
  it('opens in Gridhall in each format, without games that are unplayed or under way', async () => {
    const club = await serveClub([...FIVE, 'Zoë', 'Jo "Jo" Lee', '李明', 'Hal', 'Ida', 'Kim', 'Lou', 'Max']);
    const swiss = await club.tournament();
    const [online, wooden, resigned, underWay, forfeited, typed] = await swiss.pair(1);
    await club.playOut(online);
    await swiss.put(`${swiss.tablePath(wooden)}/board`, { overTheBoard: true });
    const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME));
    await answered(200, club.put(`/games/${wooden.id}/record`, { record }));
    await club.matchOf(resigned).post(0, 'resign');
    await club.matchOf(underWay).move(0, 0, 'd3');
    await swiss.enter(forfeited, { winner: 0, forfeit: true });
    await swiss.enter(typed, { winner: 0 });

    const played = [online, wooden].map(({ names }) => ({ players: names, moves: SHORTEST_GAME }));
    for (const name of ['games.jsonl', 'games.pgn', 'games.ggf'])
      expect(await opened(swiss, name), name).toEqual([...played, { players: resigned.names, moves: [] }]);
    expect((await opened(swiss, 'games.txt')).map(({ moves }) => moves)).toEqual([
      SHORTEST_GAME,
      SHORTEST_GAME,
    ]);
    expect(await refusalOf(swiss.get('/games.doc'))).toBe('422 not-offered');
  });

  it('gives away no hidden fleet before the end', async () => {
    const club = await serveClub(['Ann', 'Bob']);
    const swiss = await club.tournament({ game: 'sea-battle' });
    const [game] = await swiss.pair(1);
    expect(await refusalOf(club.get(`/games/${game.id}/record`))).toBe('404 no-record');
    expect((await swiss.get('/games.jsonl')).text).toBe('');
    await club.matchOf(game).post(0, 'resign');
    expect(await opened(swiss, 'games.jsonl')).toEqual([{ players: game.names, moves: [] }]);
  });
});
