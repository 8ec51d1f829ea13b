import type { Cell } from '../../core/rules/grid.ts';
import { type Random, shuffled } from '../../core/rules/random.ts';
import type { Fleet, Ship } from './fleet.ts';
import type { SeaBattleOptions } from './options.ts';
import { type Berth, berthsOf } from './random-fleet.ts';
import { hitsOf, type Shot } from './shots.ts';

/** By ship, the berths still open to each one that is not placed yet. */
export type OpenBerths = readonly { readonly ship: number; readonly berths: readonly Berth[] }[];

/** Where the answers let each ship lie, taken by itself. */
export function openBerths(options: SeaBattleOptions, shots: readonly Shot[]): OpenBerths {
  return berthsOf(options).map((berths, ship) => ({ ship, berths: berths.filter(agreesWith(shots, ship)) }));
}

/** Finds a fleet on these berths that covers every hit, or proves that it is `impossible`, or runs out of steps. */
export function searchFleet(
  berths: OpenBerths,
  hits: readonly Cell[],
  steps: number,
  random?: Random,
): Fleet | 'impossible' | 'undecided' {
  const fleet: Ship[] = [];

  function place(open: OpenBerths, unexplained: readonly Cell[]): boolean {
    if (open.length === 0) return unexplained.length === 0;
    const ways = narrowestChoice(open, unexplained);
    for (const { ship, berth } of random ? shuffled(ways, random) : ways) {
      if (--steps < 0) return false;
      fleet[ship] = berth.cells;
      const claimed = new Set(berth.claims);
      const isClear = ({ cells }: Berth): boolean => !cells.some((cell) => claimed.has(cell));
      const others = open
        .filter((other) => other.ship !== ship)
        .map((other) => ({ ship: other.ship, berths: other.berths.filter(isClear) }));
      const stillUnexplained = unexplained.filter((hit) => !berth.cells.includes(hit));
      if (place(others, stillUnexplained)) return true;
    }
    return false;
  }

  if (place(berths, hits)) return fleet;
  return steps < 0 ? 'undecided' : 'impossible';
}

/** A sunk ship lies on hits and ends with its sinking shot. One afloat has a cell left, and lies on no miss. */
function agreesWith(shots: readonly Shot[], ship: number): (berth: Berth) => boolean {
  const hits = new Set(hitsOf(shots));
  const sinking = shots.findIndex((shot) => shot.answer === 'sunk' && shot.ship === ship);
  const barred = new Set(
    shots.filter(({ answer }, index) => answer !== 'hit' && index !== sinking).map(({ cell }) => cell),
  );
  const hitInTime = new Set(hitsOf(shots.slice(0, sinking + 1)));
  const lastCell = shots[sinking]?.cell;
  return ({ cells, claims }) => {
    if (cells.some((cell) => barred.has(cell))) return false;
    if (claims.some((cell) => hits.has(cell) && !cells.includes(cell))) return false;
    if (lastCell === undefined) return cells.some((cell) => !hits.has(cell));
    return cells.includes(lastCell) && cells.every((cell) => hitInTime.has(cell));
  };
}

/** The ways to settle the ship or the hit that has the fewest. */
function narrowestChoice(open: OpenBerths, unexplained: readonly Cell[]): { ship: number; berth: Berth }[] {
  const byShip = open.map(({ ship, berths }) => berths.map((berth) => ({ ship, berth })));
  const all = byShip.flat();
  const byHit = unexplained.map((hit) => all.filter(({ berth }) => berth.cells.includes(hit)));
  return [...byShip, ...byHit].reduce((fewest, ways) => (ways.length < fewest.length ? ways : fewest));
}
