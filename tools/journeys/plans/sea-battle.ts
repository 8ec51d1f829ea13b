import type { Match } from '../../../src/core/match/match.ts';
import { playAlone } from '../../../src/core/puzzles/play-alone.ts';
import { fastRandom } from '../../../src/core/rules/random.ts';
import { itemAt } from '../../../src/core/rules/result.ts';
import { casual } from '../../../src/games/sea-battle/bots/casual.ts';
import { expert } from '../../../src/games/sea-battle/bots/expert/expert.ts';
import { lengthOf, presets, type SeaBattleOptions } from '../../../src/games/sea-battle/options.ts';
import { targets } from '../../../src/games/sea-battle/puzzle/targets.ts';
import { berthsOf } from '../../../src/games/sea-battle/random-fleet.ts';
import { type SeaBattle, seaBattle, shotsBy } from '../../../src/games/sea-battle/rules.ts';
import { hitsOf, openCells, type Shot, shipsAfloat } from '../../../src/games/sea-battle/shots.ts';
import { emptyWater } from '../../../src/games/sea-battle/wrecks.ts';
import type { Plan, Solved } from '../plan.ts';

/** The expert earns three stars about every other time. */
const MOST_TRIES = 12;

/** A hunt for some of the classic ships. */
function hunt(size: number, names: string, touching = true): SeaBattleOptions {
  const ships = presets.hunt.ships.filter(({ name }) => names.split(' ').includes(name));
  return { ...presets.hunt, size, ships, touching };
}

async function solve(start: Match<SeaBattle>): Promise<Solved<SeaBattle> | undefined> {
  const stars = await targets(start);
  const [, , three] = stars;
  const shipCells = itemAt(start.state.fleets, 1)?.flat().length ?? 0;
  // Three stars should not need a lucky first shot.
  if (three < shipCells + 2 * start.options.ships.length) return undefined;
  const random = fastRandom(`solution/${start.seed}`);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const solution = await playAlone(start, expert, { random, ms: 0 });
    if (solution.depth <= three) return { targets: stars, solution };
  }
  return undefined;
}

/** An idea shows if, at some point before the solution's last shot, the shots so far pass its test. */
function atSomePoint(
  test: (options: SeaBattleOptions, shots: readonly Shot[]) => boolean,
): (solved: Solved<SeaBattle>) => boolean {
  return ({ solution: { options, state } }) =>
    shotsBy(state, 0).some((_, time, shots) => test(options, shots.slice(0, time)));
}

function openHits(options: SeaBattleOptions, shots: readonly Shot[]): number {
  const wrecked = shots.flatMap((shot) => (shot.answer === 'sunk' ? lengthOf(options, shot.ship) : []));
  return wrecked.reduce((hits, length) => hits - length, hitsOf(shots).length);
}

function searchesForShortShip(options: SeaBattleOptions, shots: readonly Shot[]): boolean {
  const isShort = (ship: number): boolean => lengthOf(options, ship) === 2;
  return shipsAfloat(options, shots).some(isShort) && shots.length - hitsOf(shots).length >= options.size - 1;
}

function hasClearedWater(options: SeaBattleOptions, shots: readonly Shot[]): boolean {
  return openHits(options, shots) === 0 && emptyWater(options, shots).size >= options.size;
}

function hasNarrowGaps(options: SeaBattleOptions, shots: readonly Shot[]): boolean {
  if (openHits(options, shots) > 0) return false;
  const open = new Set(openCells(options, shots));
  const roomy = shipsAfloat(options, shots)
    .flatMap((ship) => itemAt(berthsOf(options), ship))
    .flatMap(({ cells }) => (cells.every((cell) => open.has(cell)) ? cells : []));
  return open.size - new Set(roomy).size >= options.size / 2;
}

function leavesHitOver(options: SeaBattleOptions, shots: readonly Shot[]): boolean {
  return shots.at(-1)?.answer === 'sunk' && openHits(options, shots) > 0;
}

export const plan: Plan<SeaBattle> = {
  game: seaBattle,
  simple: casual,
  runs: 60,
  candidates: 60,
  solve,
  chapters: [
    {
      idea: 'follow-up',
      options: [hunt(6, 'carrier'), hunt(6, 'battleship'), hunt(6, 'cruiser')],
      results: [0.97, 0.92],
    },
    {
      idea: 'checkerboard',
      options: [hunt(6, 'cruiser destroyer'), hunt(6, 'battleship destroyer')],
      results: [0.9, 0.87],
      shows: atSomePoint(searchesForShortShip),
    },
    {
      idea: 'keep-clear',
      options: [hunt(7, 'battleship cruiser destroyer', false)],
      results: [0.86, 0.84],
      shows: atSomePoint(hasClearedWater),
    },
    {
      idea: 'no-room',
      options: [hunt(8, 'carrier battleship cruiser')],
      results: [0.83, 0.8],
      shows: atSomePoint(hasNarrowGaps),
    },
    {
      idea: 'side-by-side',
      options: [hunt(9, 'carrier battleship cruiser submarine destroyer')],
      results: [0.8, 0.77],
      shows: atSomePoint(leavesHitOver),
    },
    { idea: 'open-sea', options: [presets.hunt], results: [0.72, 0.62] },
  ],
};
