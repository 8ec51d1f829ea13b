import { itemAt } from '../../../core/rules/result.ts';
import type { Dealing } from '../hand.ts';
import { possibleDeals } from './deals.ts';
import { OUT_OF_REACH } from './field.ts';

/** A side in the sprint, packed into one small number. */
export type Runner = number;

/** A power that is further off than this is counted as this far. */
const FURTHEST_POWER = 7;
const DISTANCES = OUT_OF_REACH + 1;
const RUNNERS = DISTANCES * (FURTHEST_POWER + 1) * 3;

/** A side that needs `distance` chips, and gains a power with the chip numbered `toPower` unless that is 0. */
export function runner(distance: number, powersHeld: number, toPower = 0): Runner {
  return Math.min(distance, OUT_OF_REACH) + DISTANCES * (powersHeld + 3 * Math.min(toPower, FURTHEST_POWER));
}

const distanceOf = (side: Runner): number => side % DISTANCES;
const powersOf = (side: Runner): number => Math.floor(side / DISTANCES) % 3;
const toPowerOf = (side: Runner): number => Math.floor(side / DISTANCES / 3);

function advanced(side: Runner, chips: number): Runner {
  const toPower = toPowerOf(side);
  const gained = Number(toPower > 0 && toPower <= chips);
  return runner(distanceOf(side) - chips, powersOf(side) + gained, Math.max(0, toPower - chips));
}

/** The chance that the first side wins, when it is about to be dealt a hand. */
export type Sprint = (side: Runner, other: Runner) => number;

const sprints = new Map<string, Sprint>();

/**
 * Vertex without its board, solved exactly: both sides run along fixed routes, and a wild chip may leap in
 * front of the leader, who then needs one chip more. With no powers this is the bare race.
 */
export function sprint(dealing: Dealing): Sprint {
  const key = dealing.hands ?? dealing.wildOneIn.join();
  const existing = sprints.get(key);
  if (existing) return existing;
  const deals = [0, 1, 2].map((held) => possibleDeals(dealing, held));
  const known = new Float32Array(RUNNERS * RUNNERS).fill(-1);

  function solve(side: Runner, other: Runner): number {
    const lead = distanceOf(other);
    const blocked = runner(lead + 1, powersOf(other), toPowerOf(other));
    let sum = 0;
    for (const { hand, chance } of itemAt(deals, powersOf(side))) {
      const chips = hand.plain + hand.wild;
      const leaps = hand.wild > 0 && lead < distanceOf(side);
      if (chips >= (leaps ? lead : distanceOf(side))) {
        sum += chance;
        continue;
      }
      const afterLeap = leaps ? chanceOf(blocked, runner(lead - chips, powersOf(side))) : 1;
      sum += chance * (1 - Math.min(afterLeap, chanceOf(other, advanced(side, chips))));
    }
    return sum;
  }

  function chanceOf(side: Runner, other: Runner): number {
    const index = side * RUNNERS + other;
    if ((known[index] ?? 0) < 0) known[index] = solve(side, other);
    return known[index] ?? 0;
  }

  sprints.set(key, chanceOf);
  return chanceOf;
}
