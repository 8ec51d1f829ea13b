// Plays the placement-density shooter against a known fleet, to see how well the fleet is hidden.
import { cells, MAX_CELLS } from './board';
import { HIT, MISS, readClues, setShot, ships } from './clues';
import { density } from './density';
import { ALL_SHIPS, coverage, coverageBy } from './findings';
import { MAX_SHIPS } from './fleet';
import { fraction } from './random';

/** One more than the number of the ship on each cell. A rehearsal leaves it empty again. */
const shipOnCell = new StaticArray<u8>(MAX_CELLS);
const cellsUnhit = new StaticArray<i32>(MAX_SHIPS);
const isShot = new StaticArray<bool>(MAX_CELLS);

export function hideShipCell(ship: i32, cell: i32): void {
  shipOnCell[cell] = <u8>(ship + 1);
  cellsUnhit[ship]++;
}

/** The shots that it takes to sink the hidden ships. It must follow `readClues` for an empty board. */
export function rehearse(): i32 {
  isShot.fill(false);
  let shots = 0;
  for (let afloat = ships; afloat > 0; ) {
    readClues(ships, shots);
    const cell = densestCell();
    const ship = <i32>shipOnCell[cell] - 1;
    let answer = MISS;
    if (ship >= 0) answer = --cellsUnhit[ship] > 0 ? HIT : ship;
    if (answer >= 0) afloat--;
    shipOnCell[cell] = 0;
    isShot[cell] = true;
    setShot(shots++, cell, answer);
  }
  return shots;
}

function densestCell(): i32 {
  density();
  coverageBy(ALL_SHIPS);
  let best = 0;
  let most: f64 = -1;
  let ties: f64 = 0;
  for (let cell = 0; cell < cells; cell++) {
    if (isShot[cell] || coverage[cell] < most) continue;
    ties = coverage[cell] > most ? 1 : ties + 1;
    most = coverage[cell];
    if (fraction() * ties < 1) best = cell;
  }
  return best;
}
