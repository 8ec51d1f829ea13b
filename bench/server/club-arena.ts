// npx tsx bench/server/club-arena.ts [BOTS] [MINUTES]
// An arena of bots that wait for pairings and play over sockets, with a projector: the delay to the opponent.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { fastRandom } from '../../src/core/rules/random.ts';
import { unwrap } from '../../src/core/rules/result.ts';
import type { GameView } from '../../src/online/club-protocol.ts';
import { request } from '../../src/online/request.ts';
import { clubOf, cpuMs, peakMegabytes, randomGames, spreadOf, startGridhall } from './load.ts';

/** Half of this on average, which with 1,000 bots is up to 1,000 moves a second. */
const LONGEST_THOUGHT_MS = 1000;
const [bots = 1000, minutes = 5] = process.argv.slice(2).map(Number);
const games = randomGames(200);
const random = fastRandom('thinking');
const server = await startGridhall();
const { id: club, organiser, tokens } = await clubOf(server.url, bots);
const over = new AbortController();
const delays: number[] = [];
/** By match and ply, when a move was due that the opponent has yet to hear of. A stalled bot so hides nothing. */
const dueAt = new Map<string, number>();
const endings = new Map<string, string>();

function play({ id, match }: GameView, token: string): Promise<void> {
  const plies = games[id % games.length];
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}api/matches/${match}/socket`);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  let [seat, depth] = [0, -1];

  function follow(now: number): void {
    for (; depth < now; depth++) {
      const due = plies[depth]?.seat === 1 - seat ? dueAt.get(`${match} ${depth}`) : undefined;
      if (due !== undefined && dueAt.delete(`${match} ${depth}`)) delays.push(performance.now() - due);
    }
    const next = plies[depth];
    if (next?.seat !== seat) return;
    const thought = random.below(LONGEST_THOUGHT_MS);
    dueAt.set(`${match} ${depth}`, performance.now() + thought);
    setTimeout(send, thought, { type: 'move', n: next.n, move: next.text });
  }

  socket.on('open', () => send({ type: 'hello', token }));
  socket.on('message', (data) => {
    const { type, state, standing = state, from = 0 } = JSON.parse(String(data));
    if (type === 'refused') throw new Error(String(data));
    if (type === 'ping') send({ type: 'pong' });
    if (!standing) return;
    seat = state?.seat ?? seat;
    // Like the clocks, a bot waits until its opponent has come.
    if (standing.startsIn > 0) return;
    if (from + standing.history.length > depth) follow(from + standing.history.length);
    if (!standing.outcome) return;
    endings.set(match, standing.outcome.by);
    socket.close();
  });
  return new Promise((resolve) => socket.on('close', () => resolve()));
}

async function runBot(token: string): Promise<void> {
  const path = `clubs/${club}/games?wait=pairing`;
  while (!over.signal.aborted) {
    const asked = await request<{ games: GameView[] }>(server.url, path, { token, signal: over.signal });
    if (over.signal.aborted) return;
    const [game] = unwrap(asked).games;
    // A match is over a moment before its club has the result.
    await (game && !endings.has(game.match) ? play(game, token) : sleep(100));
  }
}

/** Reads the whole tournament at every change. It leaves the text unparsed, since the bots share its thread. */
async function project(tournament: string): Promise<void> {
  const { token } = unwrap(await organiser.addKey({ role: 'projector' }));
  const read = (path: string): Promise<Response> =>
    fetch(`${server.url}api/${path}`, { headers: { Authorization: `Bearer ${token}` } });
  let view = { version: '', tournaments: [{ status: '' }] };
  while (view.tournaments[0].status !== 'finished') {
    view = await (await read(`clubs/${club}?after=${view.version}`)).json();
    await (await read(`tournaments/${tournament}`)).body.pipeTo(new WritableStream());
  }
}

const clock = { seconds: 180, increment: 2 };
const { id } = unwrap(await organiser.addTournament({ game: 'reversi', system: 'arena', minutes, clock }));
setMaxListeners(0, over.signal);
const running = tokens.map(runBot);
while (unwrap(await organiser.view()).members.some(({ here }) => !here)) await sleep(200);
const [start, cpuBefore] = [performance.now(), cpuMs(server.pid)];
unwrap(await organiser.pair(id, { round: 1 }));
await project(id);
const seconds = (performance.now() - start) / 1000;
over.abort();
await Promise.all(running);

const { rounds, standings } = unwrap(await organiser.tournament(id));
const playedOut = [...endings.values()].filter((by) => by === 'rules').length;
const points = standings.reduce((sum, row) => sum + row.points, 0);
const figures = {
  bots,
  seconds: Math.round(seconds),
  games: rounds[0].length,
  moves: delays.length,
  delayMs: spreadOf(delays),
  cpuMsPerSecond: Math.round((cpuMs(server.pid) - cpuBefore) / seconds),
  peakMegabytes: Math.round(peakMegabytes(server.pid)),
};
console.log(JSON.stringify(figures));
await server.stop();
if (playedOut !== figures.games || points !== 2 * playedOut || dueAt.size > 0)
  throw new Error(
    `${playedOut} games were played out, for ${points} points, and ${dueAt.size} moves were not heard`,
  );
