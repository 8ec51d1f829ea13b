import { describe, expect, it } from 'vitest';
import { eventually, serve, usePostgres } from '../../../e2e/online/harness.ts';

const postgres = usePostgres();

async function twoServers(creation?: object) {
  const databaseUrl = await postgres.get().freshDatabase();
  const [one, other] = await Promise.all([serve({ databaseUrl }), serve({ databaseUrl })]);
  const here = await one.seated(creation);
  return { one, other, here, there: other.at(here.id, here.tokens), databaseUrl };
}

describe.skipIf(postgres.missing)('two servers on one PostgreSQL', () => {
  it('carry moves, presence and reactions across', async () => {
    const { here, there } = await twoServers();
    const [black, white] = [await here.listen(0), await there.listen(1)];
    black.send({ type: 'move', n: 0, move: 'd3' });
    await white.hears('update', { standing: { played: [1, 0] } });
    white.send({ type: 'react', reaction: 'thanks' });
    await black.hears('reaction', { seat: 1, reaction: 'thanks' });
    await eventually(async () => expect((await there.get()).away).toEqual([null, null]));
  });

  it('need no sticky routing, and let one of two rival moves stand', async () => {
    const { here, there } = await twoServers();
    await there.get();
    const answers = await Promise.all([here.move(0, 0, 'd3'), there.move(0, 0, 'c4')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await there.move(1, 0, 'c3')).status).toBe(200);
    expect((await here.get()).history).toEqual((await there.get()).history);
    await here.post(0, 'resign');
    await Promise.all([here.post(0, 'rematch'), there.post(1, 'rematch')]);
    expect((await here.get()).next).toEqual(expect.any(String));
    expect((await there.get()).next).toBe((await here.get()).next);
  });

  it('agree on the clock, and enter one timeout', async () => {
    const { one, here, there } = await twoServers({ game: 'reversi', clock: { seconds: 2 } });
    await there.get();
    await eventually(async () => expect((await there.get()).outcome).toEqual({ winner: 1, by: 'timeout' }));
    expect((await one.ask(`matches/${here.id}/record`)).body.log).toEqual([
      { kind: 'timeout', seat: 0, at: 2000 },
    ]);
  });

  it('catch up after losing the listener', async () => {
    const { here, there } = await twoServers();
    const white = await there.listen(1);
    const cut = await postgres
      .get()
      .query(
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'gridhall-listener'`,
      );
    expect(cut.rowCount).toBe(2);
    await here.move(0, 0, 'd3');
    await white.hears('update', { standing: { played: [1, 0] } });
  });

  it('refuse moves while the database is down, and lose nothing', async () => {
    const { one, here, there } = await twoServers();
    const black = await here.listen(0);
    await here.move(0, 0, 'd3');
    await postgres.get().crash();
    expect((await there.move(1, 0, 'c3')).status).toBe(503);
    expect((await fetch(`${one.url}healthz`)).status).toBe(503);
    await postgres.get().start();
    await eventually(async () => expect((await there.move(1, 0, 'c3')).status).toBe(200));
    await black.hears('update', { standing: { played: [1, 1] } });
  });
});
