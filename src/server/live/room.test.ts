import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventually, serve } from '../../../e2e/online/harness.ts';
import { databaseFile } from '../store/open.ts';

const FLEET = 'a1-e1 a3-d3 a5-c5 a7-c7 a9-b9';
const codeOf = (answer) => answer.body.refusal?.code;

describe('consent', () => {
  it('takes a move back only when the opponent agrees, and still counts it', async () => {
    const match = await (await serve()).seated();
    const line = await match.listen(0);
    expect(codeOf(await match.post(0, 'takeback'))).toBe('cannot-take-back');
    await match.move(0, 0, 'd3');
    expect((await match.post(0, 'takeback')).body.offer).toEqual({ what: 'takeback', by: 0 });
    expect(codeOf(await match.post(0, 'takeback', { step: 'accept' }))).toBe('no-offer');
    expect((await match.post(1, 'takeback', { step: 'decline' })).body).toMatchObject({
      offer: null,
      toMove: [1],
    });
    await match.post(0, 'takeback');
    await match.post(1, 'takeback', { step: 'accept' });
    await line.hears('update', {
      from: 0,
      standing: { history: [], toMove: [0], played: [1, 0], assisted: true },
    });
    expect((await match.move(0, 0, 'd3')).body.history).toEqual([]);
    expect((await match.move(0, 1, 'c4')).status).toBe(200);
  });

  it('refuses a move that crossed with the take-back of its position', async () => {
    const match = await (await serve()).seated();
    await match.move(0, 0, 'd3');
    await match.move(1, 0, 'c5');
    await match.post(0, 'takeback');
    await match.post(1, 'takeback', { step: 'accept' });
    // E6 is legal in both positions.
    const crossed = await match.post(0, 'moves', { n: 1, move: 'e6', undone: 0 });
    expect([crossed.status, codeOf(crossed)]).toEqual([409, 'position-taken-back']);
    expect((await match.post(0, 'moves', { n: 1, move: 'e6', undone: 2 })).body.played).toEqual([2, 1]);
  });

  it('lets a request lapse with the next move, and never takes back a shot', async () => {
    const { seated } = await serve();
    const match = await seated();
    await match.move(0, 0, 'd3');
    await match.post(0, 'takeback');
    await match.move(1, 0, 'c3');
    expect(codeOf(await match.post(1, 'takeback', { step: 'accept' }))).toBe('no-offer');
    const battle = await seated({ game: 'sea-battle', options: { firstShot: 0 } });
    await battle.move(0, 0, FLEET);
    await battle.move(1, 0, FLEET);
    expect((await battle.move(0, 1, 'j10')).status).toBe(200);
    expect(codeOf(await battle.post(0, 'takeback'))).toBe('cannot-take-back');
  });

  it('makes one rematch, with the sides swapped and a new seed', async () => {
    const server = await serve();
    const match = await server.seated({ game: 'reversi', name: 'Host', clock: { seconds: 600 } });
    expect(codeOf(await match.post(0, 'rematch'))).toBe('not-over');
    await match.post(0, 'resign');
    expect((await match.post(0, 'rematch')).body.next).toBeNull();
    const [first, second] = await Promise.all([match.post(1, 'rematch'), match.post(1, 'rematch')]);
    expect(second.body.next).toBe(first.body.next);
    const rematch = server.at((await match.get()).next, match.tokens);
    expect(await rematch.get(0)).toMatchObject({
      seat: 1,
      names: ['Guest', 'Host'],
      clock: { seconds: 600 },
    });
    expect((await rematch.move(1, 0, 'd3')).status).toBe(200);
    await rematch.post(1, 'resign');
    const seedOf = async ({ id }) => (await server.ask(`matches/${id}/record`)).body.seed;
    expect(await seedOf(rematch)).not.toBe(await seedOf(match));
  });

  it('keeps a handicap with its player in a rematch', async () => {
    const server = await serve();
    const match = await server.seated({ game: 'reversi', options: { handicap: { seat: 0, corners: 2 } } });
    await match.post(0, 'resign');
    await match.post(0, 'rematch');
    const { next } = (await match.post(1, 'rematch')).body;
    expect(await server.at(next, match.tokens).get(0)).toMatchObject({
      seat: 1,
      options: { handicap: { seat: 1, corners: 2 } },
      view: { discs: expect.stringMatching(/^O.{62}O$/) },
    });
  });

  it('passes on preset reactions, slowly, and no other words', async () => {
    const match = await (await serve()).seated();
    const subscriber = await match.listen();
    const reactions = await Promise.all([1, 2].map(() => match.post(1, 'reactions', { reaction: 'oops' })));
    expect(reactions.map(({ status }) => status).sort()).toEqual([200, 429]);
    await subscriber.hears('reaction', { seat: 1, reaction: 'oops' });
    expect((await match.post(0, 'reactions', { reaction: 'free text' })).status).toBe(400);
    subscriber.send({ type: 'resign' });
    await subscriber.hears('refused', { refusal: { code: 'bad-token' } });
  });
});

describe('clocks', () => {
  it('start when both are seated', async () => {
    const { ask, at } = await serve();
    const { id, token } = (await ask('matches', { body: { game: 'reversi', clock: { seconds: 1 } } })).body;
    await sleep(100);
    expect(await at(id, [token]).get(0)).toMatchObject({ clocks: [1000, 1000], toMove: [] });
    expect(codeOf(await at(id, [token]).move(0, 0, 'd3'))).toBe('not-started');
  });

  it('end the match by themselves', async () => {
    const match = await (await serve()).seated({ game: 'reversi', clock: { seconds: 1 } });
    await sleep(1500);
    await eventually(async () => expect((await match.get()).outcome).toEqual({ winner: 1, by: 'timeout' }));
    expect(await match.get()).toMatchObject({ clocks: [0, 1000], elapsed: 1000 });
    expect(codeOf(await match.move(0, 0, 'd3'))).toBe('match-over');
  });

  it('start with the rematch, not with an earlier attempt that the store refused', async () => {
    const server = await serve();
    const match = await server.seated({ game: 'reversi', clock: { seconds: 600 } });
    await match.post(0, 'resign');
    await match.post(0, 'rematch');
    const database = new Database(databaseFile(server.data), { timeout: 5000 });
    onTestFinished(() => void database.close());
    database.exec(`create trigger broken before insert on facts begin select raise(abort, 'broken'); end`);
    expect((await match.post(1, 'rematch')).status).toBe(503);
    database.exec('drop trigger broken');
    await sleep(1000);
    const accepted = performance.now();
    const { next } = (await match.post(1, 'rematch')).body;
    const { elapsed } = await server.at(next, []).get();
    expect(elapsed).toBeLessThan(performance.now() - accepted + 500);
  });

  it('charge nobody for the time that the server was down', async () => {
    const server = await serve();
    const match = await server.seated({ game: 'reversi', clock: { seconds: 600, increment: 5 } });
    await match.move(0, 0, 'd3');
    const database = new Database(databaseFile(server.data), { timeout: 5000 });
    onTestFinished(() => void database.close());
    const uptime = () => database.prepare('select total_ms from uptime').get().total_ms;
    // Only stored time outlasts a restart, and a move is timed up to 1.5 s ahead of it.
    const atMove = uptime();
    await eventually(() => expect(uptime()).toBeGreaterThan(atMove + 1500));
    const before = await match.get();
    const stopping = performance.now();
    await server.close();
    const stopped = performance.now();
    await sleep(2000);
    const restarted = performance.now();
    const after = await (await serve({ data: server.data })).at(match.id, []).get();
    const up = stopped - stopping + performance.now() - restarted;
    expect(after.clocks[0]).toBe(before.clocks[0]);
    expect(after.clocks[1]).toBeLessThan(600_000);
    expect(before.clocks[1] - after.clocks[1]).toBeLessThan(up + 500);
  });
});

describe('absence', () => {
  it('shows a silent player, who can then be left behind in an untimed match only', async () => {
    const { seated } = await serve({ limits: { abandonSeconds: 1 } });
    const timed = await seated({ game: 'reversi', clock: { seconds: 600 } });
    const match = await seated();
    const [stays] = [await match.listen(0), await match.listen(1)];
    stays.socket.on('message', (text) => String(text).includes('ping') && stays.send({ type: 'pong' }));
    expect(codeOf(await match.post(0, 'abandon'))).toBe('cannot-abandon');
    await stays.hears('presence', { away: [null, expect.any(Number)] });
    expect(codeOf(await timed.post(0, 'abandon'))).toBe('cannot-abandon');
    expect((await match.post(0, 'abandon')).body.outcome).toEqual({ winner: null, by: 'abandon' });
  });

  it('lets the one who stayed claim the win, once the other has left on their move', async () => {
    const server = await serve({ limits: { abandonSeconds: 1 } });
    const match = await server.seated();
    const stays = await match.listen(0);
    stays.socket.on('message', (text) => String(text).includes('ping') && stays.send({ type: 'pong' }));
    await stays.hears('presence', { away: [null, expect.any(Number)] });
    expect(codeOf(await match.post(0, 'claim'))).toBe('cannot-claim');
    await match.move(0, 0, 'd3');
    await expect
      .poll(async () => (await match.post(0, 'claim')).body.outcome, { timeout: 30_000 })
      .toEqual({ winner: 0, by: 'timeout' });
    const { log } = (await server.ask(`matches/${match.id}/record`)).body;
    expect(log[1].at - log[0].at).toBeGreaterThanOrEqual(1000);
  });

  it('drops an idle match from memory, and opens it again as it was', async () => {
    const server = await serve({ limits: { idleSeconds: 0.1 } });
    const openMatches = async () => (await (await fetch(`${server.url}healthz`)).json()).openMatches;
    const [idle, followed] = [await server.seated(), await server.seated()];
    await followed.listen(0);
    await idle.move(0, 0, 'd3');
    await eventually(async () => expect(await openMatches()).toBe(1));
    expect((await idle.move(1, 0, 'c3')).body.played).toEqual([1, 1]);
  });

  it('lets a match expire only if nobody joined', async () => {
    const server = await serve();
    const joined = await server.seated();
    const { id, invite } = (await server.ask('matches', { body: { game: 'reversi' } })).body;
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000);
    onTestFinished(() => clock.mockRestore());
    expect((await server.ask(`matches/${id}/join`, { body: { invite } })).status).toBe(404);
    await server.close();
    const later = await serve({ data: server.data });
    clock.mockRestore();
    expect((await later.ask(`matches/${id}`)).status).toBe(404);
    expect((await later.ask(`matches/${joined.id}`)).status).toBe(200);
  });
});
