import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { answered, clubAt, clubOn, FIVE, refusalOf } from '../../../e2e/online/club-harness.ts';
import { eventually, serve, tempFolder, usePostgres } from '../../../e2e/online/harness.ts';
import { openBackend } from '../store/open.ts';
import { Clubs } from './clubs.ts';

const postgres = usePostgres();
const FOUR = FIVE.slice(0, 4);
const statusesOf = async (asked) => (await Promise.all(asked)).map(({ status }) => status).sort();
const gamesRated = async (club) =>
  (await club.view()).members.map(({ ratings }) => ratings.reversi?.games ?? 0);

/** One club as it is reached by two ways, which on PostgreSQL are two servers. */
async function twoWays(engine, names = FOUR) {
  const storage = {
    data: tempFolder(),
    databaseUrl: engine === 'SQLite' ? undefined : await postgres.get().freshDatabase(),
  };
  const one = await clubOn(await serve(storage), names);
  const other = storage.databaseUrl ? clubAt(await serve(storage), one) : one;
  return { storage, one, other, eightTimes: (ask) => [1, 2, 3, 4].flatMap(() => [one, other].map(ask)) };
}

for (const engine of ['SQLite', 'PostgreSQL']) {
  describe.skipIf(engine === 'PostgreSQL' && postgres.missing)(`on ${engine}`, () => {
    it('requests that come at once make one tournament, one round and one result', async () => {
      const { one, other, eightTimes } = await twoWays(engine);
      const once = [200, 200, 200, 200, 200, 200, 200, 201];
      const body = { game: 'reversi', system: 'swiss', attempt: 'a'.repeat(32) };
      expect(await statusesOf(eightTimes((club) => club.post('/tournaments', body)))).toEqual(once);
      const [{ id }, ...more] = (await other.view()).tournaments;
      expect(more).toEqual([]);
      const swiss = one.tournamentAt(id);

      for (const round of [1, 2, 3]) {
        expect(
          await statusesOf(eightTimes((club) => club.tournamentAt(id).post('/rounds', { round }))),
        ).toEqual(once);
        const [typed, resigned] = (await swiss.view()).rounds[round - 1];
        await Promise.all([
          ...eightTimes((club) => club.tournamentAt(id).enter(typed, { scores: [40, 24] })),
          ...eightTimes((club) => answered(200, club.matchOf(resigned).post(1, 'resign'))),
        ]);
        for (const club of [one, other]) {
          const { rounds, standings } = await club.tournamentAt(id).view();
          expect(rounds.map((games) => games.length)).toEqual(new Array(round).fill(2));
          expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(2 * round);
          expect(await gamesRated(club)).toEqual([round, round, round, round]);
        }
      }
    });

    it('a typed result stands against a match that ends at the same moment', async () => {
      const { one, other } = await twoWays(engine);
      const swiss = await one.tournament();
      for (const round of [1, 2, 3]) {
        const games = await swiss.pair(round);
        await Promise.all(
          games.flatMap((game) => [other.matchOf(game).post(0, 'resign'), swiss.enter(game, { winner: 0 })]),
        );
        for (const game of games) expect(await swiss.resultOf(game)).toMatchObject({ winner: 0 });
      }
      expect(await gamesRated(other)).toEqual([3, 3, 3, 3]);
    });

    it.each([null, { seconds: 600 }])(
      'a result that a crash kept from the club reaches it, with the clock %j',
      async (clock) => {
        const { storage, one, other } = await twoWays(engine);
        const swiss = await one.tournament({ clock });
        const [game] = await swiss.pair(1);
        await one.playOut(game);
        await Promise.all([one.server.close(), other.server.close()]);
        const backend = await openBackend(storage, pino({ enabled: false }));
        const { numAffectedRows } = await sql`delete from facts where kind = 'results'`.execute(backend.db);
        await backend.close();
        expect(numAffectedRows).toBe(1n);

        const again = clubAt(await serve(storage), one).tournamentAt(swiss.id);
        await eventually(async () => expect(await again.resultOf(game)).toMatchObject({ scores: [13, 0] }));
      },
    );
  });
}

describe.skipIf(postgres.missing)('two servers on one PostgreSQL', () => {
  it('share pairings, moves, results and who is here', async () => {
    const { one, other } = await twoWays('PostgreSQL');
    const swiss = await one.tournament();
    const held = other.get('/games?wait=pairing', one.tokens.Ann);
    await eventually(async () =>
      expect((await one.view()).members[0]).toMatchObject({ name: 'Ann', here: true }),
    );
    await swiss.pair(1);
    const [game] = (await held).body.games;
    const socket = await other.matchOf(game).listen(1);
    await one.playOut(game);
    await socket.hears('update', { standing: { names: game.names, outcome: { winner: 0 } } });
    expect(await other.tournamentAt(swiss.id).view()).toEqual(await swiss.view());
  });

  it('pair an arena and those who will play anyone only once', async () => {
    const { one, other } = await twoWays('PostgreSQL', [...FIVE, 'Fay']);
    const arena = await one.tournament({ system: 'arena', players: FOUR.map((name) => one.ids[name]) });
    await one.post('/challenges', { game: 'vertex' }, one.tokens.Eve);
    await other.post('/challenges', { game: 'vertex' }, one.tokens.Fay);
    for (const game of await arena.pair(1)) await other.matchOf(game).post(0, 'resign');
    for (const name of [...FOUR, 'Eve']) await other.gameOf(name);
    for (const club of [one, other])
      expect((await club.view()).games.flatMap(({ names }) => names).sort()).toEqual([...FIVE, 'Fay']);
  });

  it('give a name to one of two who ask for it', async () => {
    const { one, eightTimes } = await twoWays('PostgreSQL', []);
    const asked = eightTimes(({ server }) =>
      server.ask('clubs/join', { body: { code: one.code, name: 'Ann' } }),
    );
    expect(await statusesOf(asked)).toEqual([201, 409, 409, 409, 409, 409, 409, 409]);
  });

  it('both refuse a replaced card at once, and forget an erased name and a deleted club', async () => {
    // The other server's news may come after the next request does.
    const news = vi.spyOn(Clubs.prototype, 'onFacts').mockImplementation(() => {});
    onTestFinished(() => news.mockRestore());
    const { one, other } = await twoWays('PostgreSQL');
    const [game] = await (await one.tournament()).pair(1);
    const match = other.matchOf(game);
    await match.get(0);
    await one.post('/cards', { members: [game.players[0]] });
    expect(await refusalOf(match.move(0, 0, 'd3'))).toBe('401 bad-token');
    await one.delete(`/members/${game.players[1]}`);
    expect((await match.get()).names).toEqual([game.names[0], '']);
    await one.delete();
    expect(await refusalOf(other.get())).toBe('404 no-such-club');
  });

  it('lose no result to a crash of the database', async () => {
    const { one, other } = await twoWays('PostgreSQL');
    const swiss = await one.tournament();
    const [before, during] = await swiss.pair(1);
    await one.playOut(before);
    await postgres.get().crash();
    expect(await refusalOf(other.matchOf(during).post(0, 'resign'))).toBe('503 store-unavailable');
    expect(await refusalOf(swiss.post('/rounds', { round: 2 }))).toBe('503 store-unavailable');
    await postgres.get().start();
    await eventually(() => answered(200, other.matchOf(during).post(0, 'resign')));
    await eventually(async () => expect(await gamesRated(one)).toEqual([1, 1, 1, 1]));
    expect(await swiss.pair(2)).toHaveLength(2);
  });
});
