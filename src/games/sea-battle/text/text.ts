import type { GameText } from '../../../core/game-text.ts';
import { type Cell, cellName } from '../../../core/grid.ts';
import { gridOf, type SeaBattleOptions, type StandardName, standardNames } from '../options.ts';
import type { SeaBattle } from '../rules.ts';

export interface SeaBattleText extends GameText<SeaBattle> {
  /** A ship's name as a label: translated if it is a standard one, and else as it was typed. */
  shipName(name: string): string;
}

/** A cell as people see it, with High Seas' rows counted from 0. */
export function spoken(cell: Cell, options: SeaBattleOptions): string {
  return cellName(gridOf(options), cell, options.firstRow).toUpperCase();
}

export function shipNamer(names: Readonly<Record<StandardName, string>>): (name: string) => string {
  return (name) => {
    const standard = standardNames.find((known) => known === name);
    return standard ? names[standard] : name;
  };
}
