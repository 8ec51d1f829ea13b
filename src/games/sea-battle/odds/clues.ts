import { type Kernel, numbersAt } from '../kernel/kernel.ts';
import type { SeaBattleOptions } from '../options.ts';
import type { Shot } from '../shots.ts';

/** By ship length, how much a player likes each berth (see `berthNumber`). 1 is no more than any other. */
export type Likings = ReadonlyMap<number, Float64Array>;

/** All that is known of a hidden fleet. No cell is shot twice. */
export interface Clues {
  readonly options: SeaBattleOptions;
  readonly shots: readonly Shot[];
  /** Without them, every legal fleet is as likely as any other. */
  readonly likings?: Likings | undefined;
}

const answerCodes = { miss: -2, hit: -1 } as const;

/** A ship across is numbered by its first cell, and a ship down by that plus the number of cells. */
export function berthNumber([first = 0, second = first + 1]: readonly number[], size: number): number {
  return second === first + 1 ? first : first + size * size;
}

/** Hands clues to the kernel. False if it is plain that no fleet agrees with them. */
export function handOver(kernel: Kernel, { options, shots, likings }: Clues): boolean {
  kernel.setBoard(options.size, options.touching);
  for (const [ship, { length }] of options.ships.entries()) kernel.setShip(ship, length);
  const sunk = new Set<number>();
  for (const [index, shot] of shots.entries()) {
    kernel.setShot(index, shot.cell, shot.answer === 'sunk' ? shot.ship : answerCodes[shot.answer]);
    if (shot.answer !== 'sunk') continue;
    if (sunk.has(shot.ship)) return false;
    sunk.add(shot.ship);
  }
  kernel.useHabits(likings !== undefined);
  for (const [length, ofBerths] of likings ?? []) {
    numbersAt(kernel, kernel.likingsAddress(length), ofBerths.length).set(ofBerths);
  }
  return kernel.readClues(options.ships.length, shots.length) !== 0;
}
