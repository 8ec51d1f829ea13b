import type { Cell } from '../../../core/rules/grid.ts';
import { sumOf } from '../../../core/rules/numbers.ts';
import type { Ship } from '../fleet.ts';
import type { SeaBattleOptions } from '../options.ts';
import { berthsOf } from '../random-fleet.ts';
import type { Shot } from '../shots.ts';

/**
 * Where each sunk ship seems to lie, by its index: on the latest hits that line up with its sinking.
 * Where ships may not touch this is certain. Elsewhere it is the guess that a person would make.
 */
export function guessWrecks(options: SeaBattleOptions, shots: readonly Shot[]): Map<number, Ship> {
  const wrecks = new Map<number, Ship>();
  const timeOfHit = new Map<Cell, number>();
  const lateness = (cells: Ship): number => sumOf(cells, (cell) => timeOfHit.get(cell));
  for (const [time, shot] of shots.entries()) {
    if (shot.answer !== 'miss') timeOfHit.set(shot.cell, time);
    if (shot.answer !== 'sunk') continue;
    const [wreck = [shot.cell]] = (berthsOf(options)[shot.ship] ?? [])
      .filter(({ cells }) => cells.includes(shot.cell) && cells.every((cell) => timeOfHit.has(cell)))
      .map(({ cells }) => cells)
      .sort((a, b) => lateness(b) - lateness(a));
    for (const cell of wreck) timeOfHit.delete(cell);
    wrecks.set(shot.ship, wreck);
  }
  return wrecks;
}
