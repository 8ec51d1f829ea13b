import { describe, expect, it } from 'vitest';
import { answered, FIVE, refusalOf, SHORTEST_GAME, serveClub } from '../../../e2e/online/club-harness.ts';
import { eventually } from '../../../e2e/online/harness.ts';
import { recordOf } from '../../core/match/record.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { vertex } from '../../games/vertex/rules.ts';
import { playMoves, startMatch } from '../../testing/play.ts';

const TWO = FIVE.slice(0, 2);
const FOUR = FIVE.slice(0, 4);
const forfeit = (winner) => ({ winner, scores: null, forfeit: true });
const ratingsIn = async (club) =>
  Object.fromEntries((await club.view()).members.map(({ name, ratings }) => [name, ratings.reversi]));

async function paired(names, settings = {}, setup = {}) {
  const club = await serveClub(names, setup);
  const tournament = await club.tournament(settings);
  return { club, tournament, games: await tournament.pair(1) };
}

async function finish(tournament, games) {
  for (const game of games) await tournament.enter(game, { winner: 0 });
}

describe('a result', () => {
  it.each([
    ['reversi', { scores: [24, 40] }, { winner: 1, scores: [24, 40] }, [0, 1]],
    ['reversi', { scores: [32, 32] }, { winner: null, scores: [32, 32] }, [0.5, 0.5]],
    ['reversi', { winner: null }, { winner: null, scores: null }, [0.5, 0.5]],
    ['reversi', { winner: null, forfeit: true }, forfeit(null), [0, 0]],
    ['vertex', { winner: 0 }, { winner: 0, scores: null }, [1, 0]],
    ['jewels', { scores: [9000, 450] }, { winner: 0 }, [1, 0]],
    ['trails', { scores: [31, 28] }, { winner: 1 }, [0, 1]],
  ])('in %s is typed as %j', async (game, typed, result, points) => {
    const { tournament, games } = await paired(TWO, { game, overTheBoard: true });
    expect(games[0].match).toBeNull();
    await tournament.enter(games[0], typed);
    expect(await tournament.resultOf(games[0])).toMatchObject(result);
    const standings = await tournament.points();
    expect(games[0].names.map((name) => standings[name])).toEqual(points);
  });

  it('is corrected, with its ratings, and the match does not put it back', async () => {
    const { club, tournament, games } = await paired(TWO);
    const [game] = games;
    const [black, white] = game.names;
    await club.playOut(game);
    const before = await ratingsIn(club);
    expect(before[black]).toMatchObject({ games: 1, provisional: true });
    expect(before[black].rating).toBeGreaterThan(1500);
    await tournament.enter(game, { scores: [20, 44] });
    await club.matchOf(game).move(0, 4, 'c5');
    expect(await tournament.points()).toEqual({ [black]: 0, [white]: 1 });
    expect(await ratingsIn(club)).toEqual({ [black]: before[white], [white]: before[black] });
    const page = await answered(200, club.get(`/members/${game.players[1]}`));
    expect(page.games).toMatchObject([{ id: game.id, match: game.match, rating: before[black].rating }]);
  });

  it('that is typed ends a match under way', async () => {
    const { club, tournament, games } = await paired(TWO);
    const match = club.matchOf(games[0]);
    await match.move(0, 0, 'd3');
    const socket = await match.listen(1);
    await tournament.enter(games[0], { winner: 1 });
    await socket.hears('update', { standing: { outcome: { by: 'abandon' } } });
    expect(await refusalOf(match.post(1, 'resign'))).toBe('422 match-over');
    expect(await tournament.resultOf(games[0])).toMatchObject({ winner: 1 });
  });

  it.each([
    ['was typed at the wrong table', ({ tournament }, game) => tournament.enter(game, { winner: 1 })],
    ['came of a resignation', ({ club }, game) => club.matchOf(game).post(0, 'resign')],
    ['was played out', ({ club }, game) => club.playOut(game)],
  ])('that %s is taken back, and the game is played again', async (_, end) => {
    const evening = await paired(TWO);
    const { club, tournament, games } = evening;
    await end(evening, games[0]);
    await answered(200, tournament.delete(tournament.tablePath(games[0])));
    const again = await club.gameOf('Ann');
    await answered(200, tournament.delete(tournament.tablePath(games[0])));
    expect([await club.gameOf('Ann'), await ratingsIn(club)]).toEqual([again, {}]);
    await club.playOut(again);
    expect(await tournament.resultOf(again)).toMatchObject({ scores: [13, 0] });
    expect((await ratingsIn(club)).Ann.games).toBe(1);
  });

  it('of a real board is taken back', async () => {
    const { club, tournament, games } = await paired(TWO, { overTheBoard: true });
    await finish(tournament, games);
    await answered(200, tournament.delete(tournament.tablePath(games[0])));
    expect([await tournament.resultOf(games[0]), await ratingsIn(club)]).toEqual([null, {}]);
  });
});

describe('not turning up', () => {
  const clock = { seconds: 1 };

  it.each([0, 1])('loses by forfeit and unrated, when only seat %i comes', async (seat) => {
    const { club, tournament, games } = await paired(TWO, {}, { limits: { abandonSeconds: 0 } });
    const match = club.matchOf(games[0]);
    await answered(200, match.post(seat, 'abandon'));
    expect([await tournament.resultOf(games[0]), await ratingsIn(club)]).toEqual([forfeit(seat), {}]);
    expect(await refusalOf(club.get(`/games/${games[0].id}/record`))).toBe('404 no-record');
  });

  it('lets the clocks wait for both players, who may then not abandon the match', async () => {
    const limits = { noShowSeconds: 600, abandonSeconds: 0 };
    const { club, games } = await paired(TWO, { clock: { seconds: 600 } }, { limits });
    const match = club.matchOf(games[0]);
    const { body } = await match.move(0, 0, 'd3');
    expect(body.clocks).toEqual([600_000, 600_000]);
    expect(body.startsIn).toBeGreaterThan(0);
    expect((await match.get(1)).startsIn).toBe(0);
    await eventually(async () => expect((await match.get()).clocks[1]).toBeLessThan(600_000));
    expect(await refusalOf(match.post(1, 'abandon'))).toBe('422 club-match');
  });

  it('ends a timed match by itself, with no points where neither came', async () => {
    const { tournament, games } = await paired(TWO, { clock });
    await eventually(async () => expect(await tournament.resultOf(games[0])).toEqual(forfeit(null)));
    expect(await tournament.points()).toEqual({ Ann: 0, Bob: 0 });
  });

  it('gives a timed match to the one who came', async () => {
    const { club, tournament, games } = await paired(TWO, { clock: { seconds: 3 } });
    await club.matchOf(games[0]).move(0, 0, 'd3');
    await eventually(async () => expect(await tournament.resultOf(games[0])).toEqual(forfeit(0)));
  });

  it('is not a loss on time, which is rated', async () => {
    const { club, tournament, games } = await paired(TWO, { clock: { seconds: 3 } });
    await Promise.all([0, 1].map(club.matchOf(games[0]).get));
    const onTime = { winner: 1, scores: null, forfeit: false };
    await eventually(async () => expect(await tournament.resultOf(games[0])).toEqual(onTime));
    expect((await ratingsIn(club)).Ann.games).toBe(1);
  });

  it('is taken back for somebody who comes after all, with a new match', async () => {
    const { club, tournament, games } = await paired(TWO);
    await tournament.enter(games[0], { winner: 0, forfeit: true });
    await answered(200, tournament.delete(tournament.tablePath(games[0])));
    const again = await club.gameOf('Ann');
    expect(again.match).not.toBe(games[0].match);
    await club.playOut(again);
    expect(await tournament.resultOf(again)).toMatchObject({ scores: [13, 0] });
  });
});

describe('a round', () => {
  it('is undone until it begins, and paired afresh with a latecomer', async () => {
    const { club, tournament, games } = await paired(FIVE);
    await club.matchOf(games[0]).get(0);
    await club.join('Fay');
    for (const _ of [1, 2]) await answered(200, tournament.delete('/rounds/1'));
    expect(await tournament.view()).toMatchObject({ rounds: [], status: 'not-started' });
    expect(await refusalOf(club.matchOf(games[0]).move(0, 0, 'd3'))).toBe('422 match-over');
    const again = await tournament.pair(1);
    expect(again.map(({ result }) => result)).toEqual([null, null, null]);
    expect(Object.values(await tournament.points())).toEqual([0, 0, 0, 0, 0, 0]);

    await club.matchOf(again[2]).move(0, 0, 'd3');
    expect(await refusalOf(tournament.delete('/rounds/1'))).toBe('409 round-begun');
    await finish(tournament, again);
    await tournament.pair(2);
    expect(await refusalOf(tournament.delete('/rounds/1'))).toBe('409 round-begun');
    await answered(200, tournament.delete('/rounds/2'));
    expect(await refusalOf(tournament.delete('/rounds/1'))).toBe('409 round-begun');
  });

  it('takes in a late joiner, and leaves out somebody who has withdrawn until they return', async () => {
    const { club, tournament, games } = await paired(FOUR, { overTheBoard: true });
    const namesOf = (round) => round.flatMap(({ names }) => names).sort();
    const ann = [`/players/${club.ids.Ann}`, club.tokens.Ann];
    await finish(tournament, games);
    await club.join('Eve');
    await answered(200, tournament.delete(...ann));
    expect((await tournament.points()).Eve).toBe(0.5);
    const second = await tournament.pair(2);
    expect(namesOf(second)).toEqual(['Bob', 'Cy', 'Di', 'Eve']);
    await finish(tournament, second);
    await answered(200, tournament.put(ann[0], undefined, ann[1]));
    await tournament.pair(3);
    expect(namesOf((await tournament.view()).rounds[2])).toEqual([...FIVE, null]);
  });

  it('holds only the chosen players, whom only the organiser adds to', async () => {
    const club = await serveClub();
    const swiss = await club.tournament({ players: [club.ids.Ann, club.ids.Bob, club.ids.Ann] });
    await club.join('Fay');
    expect(await refusalOf(swiss.put(`/players/${club.ids.Cy}`, undefined, club.tokens.Cy))).toBe(
      '403 organisers-only',
    );
    await answered(200, swiss.put(`/players/${club.ids.Di}`));
    expect(await swiss.points()).toEqual({ Ann: 0, Bob: 0, Di: 0 });
  });

  it('needs the organiser’s leave for two to meet again', async () => {
    const { tournament, games } = await paired(TWO, { overTheBoard: true });
    await finish(tournament, games);
    expect(await refusalOf(tournament.post('/rounds', { round: 2 }))).toBe('409 no-pairing');
    const [again] = await tournament.pair(2, { allowRepeats: true });
    expect(again.players).toEqual(games[0].players.toReversed());
  });

  it('pairs itself after the break, unless it was undone', async () => {
    const { tournament, games } = await paired(FOUR, { overTheBoard: true, breakSeconds: 3600 });
    await finish(tournament, games);
    const { rounds, nextRoundAt } = await tournament.view();
    expect(nextRoundAt).toBe(rounds[0][1].endedAt + 3_600_000);
    await tournament.patch('', { breakSeconds: 0 });
    await eventually(async () => expect((await tournament.view()).round).toBe(2));
    await answered(200, tournament.delete('/rounds/2'));
    expect(await tournament.view()).toMatchObject({ round: 1, nextRoundAt: null });
  });

  it('of a field too large to pair on the spot gives each pair a match', async () => {
    const club = await serveClub([]);
    await club.post('/members', { names: Array.from({ length: 101 }, (_, index) => `Player ${index}`) });
    const games = await (await club.tournament()).pair(1);
    expect(new Set(games.flatMap(({ players, match }) => [...players, match])).size).toBe(150);
  });
});

describe('real boards', () => {
  it('mix with screens in one round', async () => {
    const { club, tournament, games } = await paired(FOUR);
    const [online, wooden] = games;
    const board = (game, overTheBoard) =>
      tournament.put(`${tournament.tablePath(game)}/board`, { overTheBoard });
    await answered(200, board(wooden, true));
    expect(await refusalOf(club.matchOf(wooden).post(0, 'resign'))).toBe('422 match-over');
    await club.playOut(online);
    expect((await tournament.view()).rounds[0][1]).toMatchObject({ match: null, result: null });
    await tournament.enter(wooden, { scores: [30, 34] });
    expect(await refusalOf(board(wooden, false))).toBe('409 game-over');
    const winners = (await tournament.view()).standings.slice(0, 2);
    expect(winners).toMatchObject([
      { name: online.names[0], points: 1, tiebreak: 64 },
      { name: wooden.names[1], points: 1, tiebreak: 34 },
    ]);
    const { terms } = await answered(200, tournament.get(`/standings/${wooden.players[0]}`));
    expect(terms).toMatchObject([{ name: wooden.names[1], discs: 30, against: 1, adds: 36 }]);
  });

  it('take a transcript that replays, and drop it if the game moves to a screen', async () => {
    const { club, tournament, games } = await paired(TWO, { overTheBoard: true, name: 'Autumn' });
    const [game] = games;
    const path = `/games/${game.id}/record`;
    const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME));
    expect(await refusalOf(club.get(path))).toBe('404 no-record');
    for (const [sent, refusal] of [
      ['e6f4', '422 not-a-record'],
      [{ ...record, log: record.log.slice(1) }, '422 bad-entry'],
      [{ ...record, rules: 99 }, '422 other-rules'],
      [{ ...record, options: { opening: 'balanced' } }, '422 other-game'],
      [recordOf(startMatch(vertex)), '422 other-game'],
    ])
      expect(await refusalOf(club.put(path, { record: sent }))).toBe(refusal);
    await answered(200, club.put(path, { record }, club.tokens.Bob));
    expect((await club.get(path)).body).toMatchObject({ ...record, players: game.names, event: 'Autumn' });
    await tournament.put(`${tournament.tablePath(game)}/board`, { overTheBoard: false });
    expect(await club.gameOf('Ann')).toMatchObject({ hasRecord: false, match: expect.any(String) });
    expect(await refusalOf(club.put(path, { record }))).toBe('422 game-online');
  });

  it.each([
    ['still waits', async () => {}],
    ['was forfeited', (tournament, game) => tournament.enter(game, { winner: null, forfeit: true })],
  ])('take a transcript where a result is typed for a match that %s', async (_, before) => {
    const { club, tournament, games } = await paired(FOUR);
    const [wooden, begun] = games;
    const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME));
    await before(tournament, wooden);
    await club.matchOf(begun).move(0, 0, 'd3');
    for (const game of games) await tournament.enter(game, { scores: [13, 0] });
    expect((await tournament.view()).rounds[0].map(({ realBoard }) => realBoard)).toEqual([true, false]);
    expect(await refusalOf(club.put(`/games/${begun.id}/record`, { record }))).toBe('422 game-online');
    await answered(200, club.put(`/games/${wooden.id}/record`, { record }));
    expect((await club.get(`/games/${wooden.id}/record`)).body).toMatchObject(record);
    await answered(200, tournament.delete(tournament.tablePath(wooden)));
    expect(await club.gameOf(wooden.names[0])).toMatchObject({ realBoard: false, hasRecord: false });
  });

  it('take a transcript in which a drawn opening stands as plain moves', async () => {
    const { club, games } = await paired(TWO, { overTheBoard: true, preset: 'balanced' });
    const path = `/games/${games[0].id}/record`;
    const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME));
    await answered(200, club.put(path, { record }));
    const handicapped = { ...record, options: { handicap: { seat: 0, corners: 1 } } };
    expect(await refusalOf(club.put(path, { record: handicapped }))).toBe('422 other-game');
  });
});

describe('other systems', () => {
  it.each([
    [{}, 3],
    [{ twice: true }, 6],
    [{ rounds: 6 }, 6],
  ])('a round robin with %j has %i rounds', async (settings, rounds) => {
    const club = await serveClub(FOUR);
    const league = await club.tournament({ system: 'round-robin', overTheBoard: true, ...settings });
    const met = new Set();
    for (let round = 1; round <= rounds; round++) {
      expect((await league.view()).plannedRounds).toBe(rounds);
      const games = await league.pair(round);
      for (const { names } of games) met.add(names.join());
      await finish(league, games);
    }
    expect([met.size, (await league.view()).status]).toEqual([2 * rounds, 'finished']);
    expect(await refusalOf(league.post('/rounds', { round: rounds + 1 }))).toBe('409 tournament-over');
  });

  it('an arena pairs whoever is free, until it is stopped', async () => {
    const { club, tournament, games } = await paired(FOUR, { system: 'arena' });
    for (const game of games) await club.playOut(game);
    const winners = games.map(({ names }) => names[0]);
    await eventually(async () => expect((await club.view()).games).toHaveLength(2));
    const { games: next } = await club.view();
    expect((await club.gameOf(winners[0])).names).not.toContain(games[0].names[1]);
    await tournament.patch('', { stopped: true });
    for (const game of next) await tournament.enter(game, { winner: null });
    const { status, standings } = await tournament.view();
    expect([status, standings.map(({ points }) => points)]).toEqual(['finished', [3, 3, 1, 1]]);
    expect(await refusalOf(tournament.post('/rounds', { round: 2 }))).toBe('422 no-rounds');
  });

  it('a ladder’s place is won by a challenge', async () => {
    const club = await serveClub();
    const ladder = await club.tournament({ system: 'ladder' });
    const challenge = (from, to) =>
      club.post('/challenges', { tournament: ladder.id, to: club.ids[to] }, club.tokens[from]);
    expect(await refusalOf(challenge('Eve', 'Ann'))).toBe('422 out-of-reach');
    expect(await refusalOf(challenge('Ann', 'Bob'))).toBe('422 out-of-reach');
    const { id } = await answered(201, challenge('Eve', 'Bob'));
    const game = await answered(201, club.post(`/challenges/${id}/accept`, undefined, club.tokens.Bob));
    expect(await refusalOf(challenge('Di', 'Bob'))).toBe('409 already-playing');
    await club.matchOf(game).post(game.names.indexOf('Bob'), 'resign');
    expect(Object.keys(await ladder.points())).toEqual(['Ann', 'Eve', 'Bob', 'Cy', 'Di']);
  });

  it('a deleted tournament takes its games and ratings with it', async () => {
    const { club, tournament, games } = await paired(FOUR);
    await club.playOut(games[0]);
    await answered(200, tournament.delete());
    expect(await club.view()).toMatchObject({ tournaments: [], games: [] });
    expect(await ratingsIn(club)).toEqual({});
    expect((await club.matchOf(games[1]).get()).outcome).toMatchObject({ by: 'abandon' });
  });
});
