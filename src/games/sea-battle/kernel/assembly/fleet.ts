// The ships being laid. A class holds ships that the shots cannot tell apart: all those
// afloat of one length, or a single sunk one. Laying a ship leads one level down.
import { berthsClashing, MAX_BERTHS } from './board';
import { difference, newSets, setAt } from './sets';

export const MAX_SHIPS: i32 = 12;

export let classes: i32 = 0;
export const lengthOf = new StaticArray<i32>(MAX_SHIPS);
export const isSunk = new StaticArray<bool>(MAX_SHIPS);
/** How many ships of each class are still to be laid. */
export const unlaid = new StaticArray<i32>(MAX_SHIPS);
/** The class and berth of the ship that was laid at each level. */
export const laidClass = new StaticArray<i32>(MAX_SHIPS);
export const laidBerth = new StaticArray<i32>(MAX_SHIPS);

const openSets = newSets((MAX_SHIPS + 1) * MAX_SHIPS);
/** The weight of the fleets found so far that have a ship of a class in a berth. */
const tallies = heap.alloc(MAX_SHIPS * MAX_BERTHS * sizeof<f64>());

/** The work that may still be done, in operations on sets. */
let workLeft: f64 = 0;

export function allowWork(work: f64): void {
  workLeft = work;
}

export function spend(work: i32): void {
  workLeft -= work;
}

export function isOutOfWork(): bool {
  return workLeft < 0;
}

export function forgetClasses(): void {
  classes = 0;
}

export function newClass(length: i32, ships: i32, sunk: bool): i32 {
  lengthOf[classes] = length;
  unlaid[classes] = ships;
  isSunk[classes] = sunk;
  return classes++;
}

/** The berths still open to a class once `level` ships are laid. */
export function openBerths(level: i32, shipClass: i32): usize {
  return setAt(openSets, level * MAX_SHIPS + shipClass);
}

/** Answers whether every other ship still has a berth. Either way, `lift` must follow. */
export function lay(level: i32, shipClass: i32, berth: i32): bool {
  laidClass[level] = shipClass;
  laidBerth[level] = berth;
  unlaid[shipClass]--;
  spend(classes + 2);
  for (let other = 0; other < classes; other++) {
    if (unlaid[other] === 0) continue;
    const clashing = berthsClashing(lengthOf[shipClass], berth, lengthOf[other]);
    if (!difference(openBerths(level + 1, other), openBerths(level, other), clashing)) return false;
  }
  return true;
}

export function lift(level: i32): void {
  unlaid[laidClass[level]]++;
}

/** The first class from `from` on with a ship to lay, or `classes` if there is none. */
export function nextUnlaid(from: i32): i32 {
  while (from < classes && unlaid[from] === 0) from++;
  return from;
}

export function tallyOf(shipClass: i32): usize {
  return tallies + shipClass * MAX_BERTHS * sizeof<f64>();
}

export function tallyAt(shipClass: i32, berth: i32): f64 {
  return load<f64>(tallyOf(shipClass) + berth * sizeof<f64>());
}

export function tally(shipClass: i32, berth: i32, weight: f64): void {
  store<f64>(tallyOf(shipClass) + berth * sizeof<f64>(), tallyAt(shipClass, berth) + weight);
}

export function clearTallies(): void {
  memory.fill(tallies, 0, classes * MAX_BERTHS * sizeof<f64>());
}
