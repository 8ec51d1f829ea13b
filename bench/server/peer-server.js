// Reversi on boardgame.io with its in-memory store. It uses Gridhall's own rules, and has undo turned off to be quick.
import { createRequire } from 'node:module';
import { reversi } from '../../dist/lib/games/reversi/rules.js';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const game = {
  name: 'reversi',
  disableUndo: true,
  setup: () => reversi.setUp({}),
  moves: {
    place({ G, playerID }, square) {
      const played = reversi.play(G, square, Number(playerID));
      return played.ok ? played.value.state : INVALID_MOVE;
    },
  },
  turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => G.mover ?? 0 } },
  endIf: ({ G }) => reversi.outcome(G) ?? undefined,
};

const { appServer } = await Server({ games: [game], origins: [] }).run({
  port: { port: 0, host: '127.0.0.1' },
});
console.log(`http://127.0.0.1:${appServer.address().port}/`);
