import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { fastRandom } from '../../src/core/rules/random.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { type ServerSetup, startServer } from '../../src/server/server.ts';
import { postgresPrograms, startPostgres, type TestPostgres } from './postgres.ts';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes the servers of this process deal the same on every run of a test. Ids follow the seed too. */
export function seedServerDeals(seed: string): void {
  const random = fastRandom(seed);
  const source = vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    const bytes = array as Uint8Array;
    bytes.set(bytes.map(() => random.below(256)));
    return array;
  });
  onTestFinished(() => source.mockRestore());
}

/** One PostgreSQL for the calling test file. */
export function usePostgres() {
  const programs = postgresPrograms();
  let running: TestPostgres;
  beforeAll(async () => {
    if (programs) running = await startPostgres(programs);
  }, 120_000);
  afterAll(() => running?.remove(), 60_000);
  return { missing: !programs, get: () => running };
}

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 10 });

interface Ask {
  readonly method?: string;
  readonly token?: string;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** A plain HTTP and WebSocket client that shares no code with the product's own. */
export function clientOf(url: string) {
  async function ask(path: string, { method, token, body, headers }: Ask = {}) {
    const response = await fetch(`${url}api/${path}`, {
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      ...(body !== undefined && {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
      }),
      ...(method && { method }),
    });
    // Unlike `response.text()`, this keeps a byte-order mark.
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isFile = response.headers.has('Content-Disposition');
    return { status: response.status, headers: response.headers, text, body: isFile ? {} : JSON.parse(text) };
  }

  const at = (id: string, tokens: readonly string[]) => ({
    id,
    tokens,
    get: async (seat?: number) => (await ask(`matches/${id}`, { token: tokens[seat ?? -1] })).body,
    post: (seat: number, path: string, body: unknown = '') =>
      ask(`matches/${id}/${path}`, { token: tokens[seat], body }),
    move: (seat: number, n: number, move: string) =>
      ask(`matches/${id}/moves`, { token: tokens[seat], body: { n, move } }),
    listen: (seat?: number) => listen(id, tokens[seat ?? -1]),
  });

  async function seated(creation: object = { game: 'reversi' }) {
    const created = await ask('matches', { body: creation });
    expect(created.status, created.text).toBe(201);
    const { id, token, invite } = created.body;
    const joined = await ask(`matches/${id}/join`, { body: { invite, name: 'Guest' } });
    return { ...at(id, [token, joined.body.token]), invite };
  }

  function dial(id: string, headers: Record<string, string> = {}) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}api/matches/${id}/socket`, { headers });
    onTestFinished(() => socket.terminate());
    const texts: string[] = [];
    socket.on('message', (data) => texts.push(String(data)));
    const send = (message: object) => socket.send(JSON.stringify(message));
    const all = (type: string) =>
      texts.map((text) => JSON.parse(text)).filter((message) => message.type === type);
    return {
      socket,
      texts,
      send,
      all,
      opened: new Promise((resolve) =>
        socket.on('open', () => resolve('open')).on('error', (e) => resolve(e.message)),
      ),
      closed: new Promise((resolve) => socket.on('close', resolve)),
      /** Waits until the latest message of a type looks like this. */
      hears: (type: string, shape: object = {}) =>
        eventually(() => expect(all(type).at(-1)).toMatchObject({ type, ...shape })),
    };
  }

  async function listen(id: string, token?: string) {
    const line = dial(id);
    await line.opened;
    line.send({ type: 'hello', token });
    await eventually(() => expect(line.texts).not.toHaveLength(0));
    return line;
  }

  return { ask, at, seated, dial, listen };
}

/** A real server for the length of one test. */
export async function serve(setup: Partial<ServerSetup> = {}) {
  const data = setup.data ?? tempFolder();
  const server = await startServer({ catalogue, webRoot: join(data, 'no-page'), data, ...setup });
  onTestFinished(() => server.close());
  return { ...server, ...clientOf(server.url), data };
}
