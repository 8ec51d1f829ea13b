// Turns the shots into what they say about each ship alone. Two conditions are left for the
// search: no ships clash, and every hit is covered.
import {
  berthsClashing,
  berthsCovering,
  berthsOnBoard,
  cells,
  firstCell,
  learnLength,
  MAX_CELLS,
  MAX_LENGTH,
  mayTouch,
  strideOf,
} from './board';
import { classes, forgetClasses, lengthOf, MAX_SHIPS, newClass, openBerths } from './fleet';
import { copy, difference, firstIn, intersection, NONE, newSets, nextIn, remove, sizeOf } from './sets';

/** An answer is one of these, or the number of the ship that sank. */
export const MISS: i32 = -2;
export const HIT: i32 = -1;
const NEVER: i32 = MAX_CELLS;

const shipLengths = new StaticArray<i32>(MAX_SHIPS);
const shotCells = new StaticArray<i32>(MAX_CELLS);
const shotAnswers = new StaticArray<i32>(MAX_CELLS);
let shots: i32 = 0;

/** For each cell, the number of the shot that hit it and sank nothing. */
const woundedAt = new StaticArray<i32>(MAX_CELLS);
const afloatOfLength = new StaticArray<i32>(MAX_LENGTH + 1);
const scratch = newSets(1);

/** The cells that were hit, sinking or not; those with the fewest explanations come first. */
export const hitCells = new StaticArray<i32>(MAX_CELLS);
export let hits: i32 = 0;
const explanations = new StaticArray<i32>(MAX_CELLS);
/** 1 for a cell that was hit, else 0. */
export const isHit = new StaticArray<u8>(MAX_CELLS);
export let fleetCells: i32 = 0;
export let ships: i32 = 0;

export function setShip(ship: i32, length: i32): void {
  shipLengths[ship] = length;
}

export function setShot(shot: i32, cell: i32, answer: i32): void {
  shotCells[shot] = cell;
  shotAnswers[shot] = answer;
}

/** No cell may be shot twice, and no ship sunk twice. Answers false if the shots are plainly impossible. */
export function readClues(shipCount: i32, shotCount: i32): bool {
  ships = shipCount;
  shots = shotCount;
  fleetCells = 0;
  afloatOfLength.fill(0);
  for (let ship = 0; ship < ships; ship++) {
    learnLength(shipLengths[ship]);
    afloatOfLength[shipLengths[ship]]++;
    fleetCells += shipLengths[ship];
  }
  for (let cell = 0; cell < cells; cell++) {
    woundedAt[cell] = NEVER;
    isHit[cell] = 0;
  }
  for (let shot = 0; shot < shots; shot++) {
    if (shotAnswers[shot] === HIT) woundedAt[shotCells[shot]] = shot;
    if (shotAnswers[shot] !== MISS) isHit[shotCells[shot]] = 1;
  }
  forgetClasses();
  for (let shot = 0; shot < shots; shot++) {
    if (shotAnswers[shot] >= 0) readSinking(shot);
  }
  for (let length = MAX_LENGTH; length > 0; length--) {
    if (afloatOfLength[length] > 0) readAfloat(length);
  }
  for (let shipClass = 0; shipClass < classes; shipClass++) {
    if (!mayTouch) keepClearOfHits(shipClass);
    if (sizeOf(openBerths(0, shipClass)) === 0) return false;
  }
  return orderHits();
}

export function hitsUnder(length: i32, berth: i32): i32 {
  let count = 0;
  for (let part = 0; part < length; part++) count += isHit[firstCell(berth) + part * strideOf(berth)];
  return count;
}

function woundsBefore(shot: i32, length: i32, berth: i32): i32 {
  let count = 0;
  for (let part = 0; part < length; part++) {
    count += <i32>(woundedAt[firstCell(berth) + part * strideOf(berth)] < shot);
  }
  return count;
}

/** A sunk ship covers the cell that sank it, and all its other cells were hit before. */
function readSinking(shot: i32): void {
  const length = shipLengths[shotAnswers[shot]];
  afloatOfLength[length]--;
  const open = openBerths(0, newClass(length, 1, true));
  copy(open, berthsCovering(shotCells[shot], length));
  for (let berth = firstIn(open); berth !== NONE; berth = nextIn(open, berth)) {
    if (woundsBefore(shot, length, berth) < length - 1) remove(open, berth);
  }
}

/** A ship afloat covers no miss and no sinking shot, and has a cell that was not hit. */
function readAfloat(length: i32): void {
  const open = openBerths(0, newClass(length, afloatOfLength[length], false));
  copy(open, berthsOnBoard(length));
  for (let shot = 0; shot < shots; shot++) {
    const covering = berthsCovering(shotCells[shot], length);
    if (shotAnswers[shot] !== HIT) {
      difference(open, open, covering);
      continue;
    }
    intersection(scratch, open, covering);
    for (let berth = firstIn(scratch); berth !== NONE; berth = nextIn(scratch, berth)) {
      if (woundsBefore(NEVER, length, berth) === length) remove(open, berth);
    }
  }
}

/** Where ships may not touch, a ship either covers a hit or keeps away from it. */
function keepClearOfHits(shipClass: i32): void {
  const length = lengthOf[shipClass];
  for (let shot = 0; shot < shots; shot++) {
    if (shotAnswers[shot] === MISS) continue;
    difference(scratch, berthsClashing(1, shotCells[shot], length), berthsCovering(shotCells[shot], length));
    difference(openBerths(0, shipClass), openBerths(0, shipClass), scratch);
  }
}

function orderHits(): bool {
  hits = 0;
  for (let shot = 0; shot < shots; shot++) {
    if (shotAnswers[shot] === MISS) continue;
    const cell = shotCells[shot];
    let ways = 0;
    for (let shipClass = 0; shipClass < classes; shipClass++) {
      intersection(scratch, openBerths(0, shipClass), berthsCovering(cell, lengthOf[shipClass]));
      ways += sizeOf(scratch);
    }
    if (ways === 0) return false;
    let place = hits++;
    for (; place > 0 && explanations[place - 1] > ways; place--) {
      explanations[place] = explanations[place - 1];
      hitCells[place] = hitCells[place - 1];
    }
    explanations[place] = ways;
    hitCells[place] = cell;
  }
  return true;
}
