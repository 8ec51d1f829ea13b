import { fileURLToPath } from 'node:url';
import { io, type Socket } from 'socket.io-client';
import { type ServerProcess, spawnServer } from '../../e2e/online/process.ts';
import type { Table } from './load.ts';

export function startPeer(): Promise<ServerProcess> {
  return spawnServer([fileURLToPath(new URL('peer-server.js', import.meta.url))]);
}

/** Speaks boardgame.io's protocol directly, since its own client would cost more than its server. */
export async function peerTable(server: string): Promise<Table> {
  async function post(path: string, body: object): Promise<Record<string, string>> {
    const request = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(`${server}games/reversi/${path}`, request)).json();
  }
  const { matchID } = await post('create', { numPlayers: 2 });
  const seen = [0, 0];
  let onUpdate = (): void => {};
  const players: { socket: Socket; playerID: string; credentials: string }[] = [];
  for (const playerID of ['0', '1']) {
    const credentials = (await post(`${matchID}/join`, { playerID, playerName: playerID })).playerCredentials;
    const socket = io(`${server}reversi`, { transports: ['websocket'], forceNew: true });
    socket.on('update', (_, state) => {
      seen[Number(playerID)] = state._stateID;
      onUpdate();
    });
    await new Promise((resolve) =>
      socket.once('sync', resolve).emit('sync', matchID, playerID, credentials, 2),
    );
    players.push({ socket, playerID, credentials });
  }
  return {
    play: ({ seat, square }, index) =>
      new Promise((resolve) => {
        const { socket, playerID, credentials } = players[seat];
        const action = {
          type: 'MAKE_MOVE',
          payload: { type: 'place', args: [square], playerID, credentials },
        };
        onUpdate = () => seen[1 - seat] > index && resolve();
        socket.emit('update', action, index, matchID, playerID);
      }),
    close(): void {
      for (const { socket } of players) socket.close();
    },
  };
}
