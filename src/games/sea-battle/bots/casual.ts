import type { Bot } from '../../../core/bots/bot.ts';
import { type Cell, columnOf, neighbours, orthogonal, ray, rowOf } from '../../../core/rules/grid.ts';
import { fraction, pick, pickBest } from '../../../core/rules/random.ts';
import { gridOf } from '../options.ts';
import { randomFleet } from '../random-fleet.ts';
import { type SeaBattle, shotsBy } from '../rules.ts';
import { hitsOf, openCells, type Shot } from '../shots.ts';
import { emptyWater } from '../wrecks.ts';
import { guessWrecks } from './guessed-wrecks.ts';

/** Which of a sound player's habits a level has. */
export interface Method {
  /** It forgets a hit once it has missed this many times since it last hit. */
  readonly patience: number;
  /** It sees that two hits in a row point to a third. */
  readonly lines: boolean;
  readonly checkerboard: boolean;
  /** Where ships may not touch, the share of its shots at which it forgets that none lies beside a wreck. */
  readonly careless: number;
}

/** The shots since the last run of so many misses. */
function remembered(shots: readonly Shot[], patience: number): readonly Shot[] {
  let first = 0;
  let misses = 0;
  for (const [index, { answer }] of shots.entries()) {
    misses = answer === 'miss' ? misses + 1 : 0;
    if (misses >= patience) first = index + 1;
  }
  return shots.slice(first);
}

/** Hunts for a ship, and then fires around the hit. */
export function hunter({ patience, lines, checkerboard, careless }: Method): Bot<SeaBattle> {
  return {
    chooseMove({ view, seat, options }, { random }) {
      if (!view.laid[seat]) return randomFleet(options, random);
      const grid = gridOf(options);
      const shots = shotsBy(view, seat);
      const slips = careless > 0 && fraction(random) < careless;
      const empty = slips ? new Set() : emptyWater(options, shots);
      const open = openCells(options, shots).filter((cell) => !empty.has(cell));
      const besideAny = (hits: readonly Cell[]): Cell[] => {
        const beside = new Set(hits.flatMap((hit) => neighbours(grid, hit)));
        return open.filter((cell) => beside.has(cell));
      };

      const wrecked = [...guessWrecks(options, shots).values()].flat();
      const wounds = hitsOf(remembered(shots, patience)).filter((hit) => !wrecked.includes(hit));
      const woundsInLine = (cell: Cell): number =>
        Math.max(
          ...orthogonal.map((way) =>
            [...ray(grid, cell, way), -1].findIndex((next) => !wounds.includes(next)),
          ),
        );
      const followUps = besideAny(wounds);
      if (followUps.length > 0)
        return lines ? pickBest(followUps, woundsInLine, random) : pick(followUps, random);
      if (!checkerboard) return pick(open, random);

      // The first shot picks the colour, so that nobody can hide on the other one in advance.
      const colourOf = (cell: Cell): number => (columnOf(grid, cell) + rowOf(grid, cell)) % 2;
      const [first] = shots;
      const ofOneColour = open.filter((cell) => !first || colourOf(cell) === colourOf(first.cell));
      // What the checkerboard misses is a ship of one cell, or one that was taken for part of a wreck.
      return pick([ofOneColour, besideAny(wrecked)].find((cells) => cells.length > 0) ?? open, random);
    },
  };
}

/** Hunts on a checkerboard, and follows up hits along lines. */
export const casual: Bot<SeaBattle> = hunter({
  patience: Infinity,
  lines: true,
  checkerboard: true,
  careless: 0,
});
