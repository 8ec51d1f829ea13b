import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Connection } from './connection.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A connection whose network can go silent without closing, which a real socket on loopback cannot. */
function connect() {
  const sockets = [];
  const refusals = [];
  const connection = new Connection({
    server: 'http://server/',
    id: 'match',
    token: 'token',
    openSocket() {
      const sent = [];
      const socket = Object.assign(new EventTarget(), {
        sent,
        send: (text) => sent.push(JSON.parse(text)),
        close() {},
      });
      sockets.push(socket);
      return socket;
    },
    onState() {},
    onRefusal: ({ code }, final) => refusals.push([code, final]),
  });
  const say = (message) =>
    sockets.at(-1).dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  const greet = (played) => say({ type: 'state', state: { seat: 0, played, history: [], outcome: null } });
  return { connection, sockets, refusals, say, greet };
}

describe('a connection', () => {
  it.each([
    [0, [{ type: 'move', n: 0, move: 'd3', undone: 0 }]],
    [1, []],
  ])('outlasts a silent minute, and repeats its move only if it was not stored (%i)', (stored, repeated) => {
    const { connection, sockets, greet } = connect();
    greet([0, 0]);
    expect([connection.move('d3'), connection.move('c4')]).toEqual([true, false]);
    vi.advanceTimersByTime(60_000);
    connection.nudge();
    expect(sockets.length).toBeGreaterThan(3);
    greet([stored, 0]);
    expect(sockets.at(-1).sent).toEqual(repeated);
    expect(connection.sending).toBe(stored === 0);
  });

  it('drops a move whose position was taken back while the line was down', () => {
    const { connection, sockets, say, greet } = connect();
    say({ type: 'state', state: { seat: 0, played: [1, 1], history: [{}, {}], outcome: null } });
    connection.move('c4');
    vi.advanceTimersByTime(12_000);
    greet([1, 1]);
    expect(sockets.map(({ sent }) => sent.length)).toEqual([1, 0]);
  });

  it('keeps trying through an outage of the store, and gives up on a bad token', () => {
    const { sockets, refusals, say } = connect();
    say({ type: 'refused', refusal: { code: 'store-unavailable' } });
    sockets[0].dispatchEvent(new Event('close'));
    vi.advanceTimersByTime(1000);
    say({ type: 'refused', refusal: { code: 'bad-token' } });
    vi.advanceTimersByTime(60_000);
    expect(sockets).toHaveLength(2);
    expect(refusals).toEqual([
      ['store-unavailable', false],
      ['bad-token', true],
    ]);
  });
});
