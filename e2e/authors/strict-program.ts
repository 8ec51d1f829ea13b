// Copied beside an installed Gridhall, where it is compiled under the strictest settings and run.
import {
  fastRandom,
  type Grid,
  Match,
  parseRecord,
  recordOf,
  replay,
  seedFromText,
  sightOf,
  unwrap,
} from 'gridhall';
import { builtInGames, loadBot } from 'gridhall/games';
import { type Reversi, reversi } from 'gridhall/rules';
import { startServer } from 'gridhall/server';
import { checkConformance } from 'gridhall/testing';

export type Others = [
  typeof import('gridhall/app'),
  typeof import('gridhall/board'),
  typeof import('gridhall/cli'),
  typeof import('gridhall/worker'),
];

// A program may have a case for each shape, so no shape can be added.
export const corners: Record<Grid['shape'], number> = { square: 4, triangle: 3 };

// @ts-expect-error: a move of Reversi is a cell's number
export const notAMove: Reversi['move'] = 'f5';

checkConformance(reversi, { games: 1 });

const opened: Record<string, boolean> = {};
for (const { game } of builtInGames) {
  const [options = {}] = Object.values(game.presets);
  const expert = await loadBot(game, 'expert');
  const start = Match.start(game, options, seedFromText('1'));
  const [seat = 0] = start.toMove;
  const move = await expert.chooseMove(
    { ...sightOf(start, seat), seat, options },
    { random: fastRandom(1), ms: 20 },
  );
  const match = unwrap(start.append({ kind: 'move', seat, at: 0, move: game.formatMove(move, options) }));
  opened[game.id] = unwrap(replay(game, unwrap(parseRecord(JSON.stringify(recordOf(match)))))).depth === 1;
}

const server = await startServer(builtInGames, {
  webRoot: 'node_modules/gridhall/dist/web',
  data: 'own-data',
});
const { status } = await fetch(`${server.url}healthz`);
await server.close();

console.log(JSON.stringify({ opened, status }));
