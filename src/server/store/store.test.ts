import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve, tempFolder, usePostgres } from '../../../e2e/online/harness.ts';
import { backUp, restore } from './backup.ts';
import { databaseFile, openBackend } from './open.ts';
import { Store, StoreFailure } from './store.ts';

const postgres = usePostgres();
const golden = (name) => fileURLToPath(new URL(`golden/${name}`, import.meta.url));
/** The same matches, at migrations 002 and 003. */
const GOLDEN = ['gridhall-1.db', 'gridhall-3.db'];
const row = (match_id, seq, fact = `${match_id}${seq}`, kind = 'move') => ({ match_id, seq, kind, fact });

async function open(storage) {
  const backend = await openBackend(storage, pino({ enabled: false }));
  const store = new Store(backend);
  onTestFinished(() => store.close().catch(() => {}));
  return { store, backend };
}

async function expectGoldenMatches(server) {
  for (const { id, token, state } of JSON.parse(readFileSync(golden('matches.json'), 'utf8'))) {
    expect((await server.ask(`matches/${id}`, { token })).body).toMatchObject(state);
  }
}

for (const engine of ['SQLite', 'PostgreSQL']) {
  const fresh = async () => ({
    data: tempFolder(),
    databaseUrl: engine === 'SQLite' ? undefined : await postgres.get().freshDatabase(),
  });

  describe.skipIf(engine === 'PostgreSQL' && postgres.missing)(`the store on ${engine}`, () => {
    it('keeps any text, in order, across a restart', async () => {
      const storage = await fresh();
      const { store } = await open(storage);
      const odd = JSON.stringify(`'"\\{,}\0\ud800 é 🙂; drop table facts`);
      await store.addMatches([{ id: 'a', terms: odd, expires_at: Date.now() }]);
      await expect(store.addMatches([{ id: 'a', terms: 'other', expires_at: null }])).rejects.toThrow(
        /unique/i,
      );
      for (let seq = 0; seq < 12; seq++) await store.addFact(row('a', seq, seq === 11 ? odd : undefined));
      await store.close();
      const again = (await open(storage)).store;
      expect(await again.termsOf('a')).toBe(odd);
      expect(await again.termsOf('b')).toBeUndefined();
      expect(await again.factsOf('a', 9)).toEqual(['a9', 'a10', odd]);
    });

    it('lets the unique key decide a race, without harm to the rest of the commit', async () => {
      const storage = await fresh();
      const [one, other] = [(await open(storage)).store, (await open(storage)).store];
      const won = await Promise.all([
        one.addFact(row('a', 0, 'x')),
        one.addFact(row('a', 0, 'y')),
        other.addFact(row('a', 0, 'z')),
        other.addFact(row('b', 0)),
      ]);
      expect(won.filter(Boolean)).toHaveLength(2);
      expect(await one.factsOf('a', 0)).toEqual(['xyz'[won.indexOf(true)]]);
      expect(await one.factsOf('b', 0)).toEqual(['b0']);
    });

    it('commits durably, and in groups', async () => {
      const { backend } = await open(await fresh());
      const setting = engine === 'SQLite' ? sql`pragma synchronous` : sql`show synchronous_commit`;
      const [found] = (await setting.execute(backend.db)).rows;
      expect(Object.values(found)).toEqual([engine === 'SQLite' ? 2 : 'on']);
      const sizes = [];
      const counted = new Store({
        ...backend,
        addFacts: (rows) => backend.addFacts(sizes.push(rows.length) && rows),
      });
      await Promise.all(Array.from({ length: 200 }, (_, index) => counted.addFact(row(`m${index}`, 0))));
      expect(sizes).toEqual([200]);
    });

    it('stores nothing of a commit that fails, and carries on', async () => {
      const { store } = await open(await fresh());
      const results = await Promise.allSettled([
        store.addFact(row('a', 0)),
        store.addFact(row('b', 0, null)),
      ]);
      expect(results.map(({ reason }) => reason)).toEqual([
        expect.any(StoreFailure),
        expect.any(StoreFailure),
      ]);
      expect(await store.addFact(row('a', 0))).toBe(true);
    });

    it('expires only the matches that nobody joined in time', async () => {
      const { store } = await open(await fresh());
      for (const [id, expires_at] of [
        ['old', 5],
        ['joined', 5],
        ['young', 20],
        ['rematch', null],
      ]) {
        await store.addMatches([{ id, terms: id, expires_at }]);
      }
      await Promise.all([store.addFact(row('old', 0)), store.addFact(row('joined', 0, 'j', 'join'))]);
      expect(await store.expire(10)).toBe(1);
      expect([await store.termsOf('old'), await store.factsOf('old', 0)]).toEqual([undefined, []]);
      expect(await store.expire(30)).toBe(1);
      expect([await store.termsOf('joined'), await store.termsOf('rematch')]).toEqual(['joined', 'rematch']);
    });

    it('leaves outages out of the uptime', async () => {
      const { store, backend } = await open(await fresh());
      const wait = (ms) => sql`update uptime set beat_at = beat_at - ${ms}`.execute(backend.db);
      expect(await store.beat(60_000)).toBe(0);
      await wait(2000);
      const total = await store.beat(60_000);
      expect(total).toBeGreaterThanOrEqual(2000);
      await wait(61_000);
      expect(await store.beat(60_000)).toBe(total);
    });

    it('refuses a database from a newer version', async () => {
      const storage = await fresh();
      const { backend } = await open(storage);
      await sql`insert into gridhall_migrations values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(
        backend.db,
      );
      await expect(open(storage)).rejects.toThrow('newer Gridhall');
    });

    it('backs up while serving, into a file that restores', async () => {
      const storage = await fresh();
      const match = await (await serve(storage)).seated();
      await match.move(0, 0, 'd3');
      const file = join(tempFolder(), 'backup.db');
      expect(await backUp(storage, file)).toEqual({ matches: 1, clubs: 0 });
      await expect(backUp(storage, file)).rejects.toThrow('exists already');
      await expect(restore(file, storage)).rejects.toThrow('already holds matches');
      const elsewhere = await fresh();
      expect(await restore(file, elsewhere)).toEqual({ matches: 1, clubs: 0 });
      const restored = (await serve(elsewhere)).at(match.id, match.tokens);
      expect((await restored.move(1, 0, 'c3')).body.played).toEqual([1, 1]);
    });

    it.each(GOLDEN)('restores %s', async (name) => {
      const storage = await fresh();
      await restore(golden(name), storage);
      await expectGoldenMatches(await serve(storage));
    });
  });
}

describe('a data folder', () => {
  it.each(GOLDEN)('opens %s', async (name) => {
    const data = tempFolder();
    copyFileSync(golden(name), databaseFile(data));
    await expectGoldenMatches(await serve({ data }));
  });

  it('names a file that is no database, and leaves it alone', async () => {
    const data = tempFolder();
    const notes = 'These are notes. '.repeat(100);
    writeFileSync(databaseFile(data), notes);
    await expect(serve({ data })).rejects.toThrow(/gridhall\.db: .*not a database/);
    await expect(restore(databaseFile(data), { data: tempFolder() })).rejects.toThrow(
      /not a Gridhall backup.*not a database\)\.$/,
    );
    expect(readFileSync(databaseFile(data), 'utf8')).toBe(notes);
    writeFileSync(databaseFile(data), '');
    await expect(restore(databaseFile(data), { data: tempFolder() })).rejects.toThrow(
      'not a Gridhall backup',
    );
  });

  it('refuses one damaged match and serves the others', async () => {
    const server = await serve();
    const [damaged, whole] = [await server.seated(), await server.seated()];
    await server.close();
    await (await open(server)).store.addFact(
      row(damaged.id, 1, '{"kind":"move","seat":0,"at":1,"move":"a1"}'),
    );
    const { ask } = await serve({ data: server.data });
    expect((await ask(`matches/${damaged.id}`)).body.refusal).toEqual({ code: 'match-unreadable' });
    expect((await ask(`matches/${whole.id}`)).status).toBe(200);
  });
});
