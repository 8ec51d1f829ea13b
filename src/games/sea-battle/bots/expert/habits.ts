import type { PastGame } from '../../../../core/bots/bot.ts';
import { sumOf } from '../../../../core/rules/numbers.ts';
import { fastRandom } from '../../../../core/rules/random.ts';
import { berthsFor, type Fleet, type Ship } from '../../fleet.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import { berthNumber, type Likings } from '../../odds/clues.ts';
import { weighOdds } from '../../odds/odds.ts';
import { gridOf, type SeaBattleOptions } from '../../options.ts';
import type { SeaBattle } from '../../rules.ts';
import { traits } from './traits.ts';

/** People change their ways, so only so many of the latest games count. */
const REMEMBERED_GAMES = 30;
/** Rival accounts of a trait, from a strong habit to a faint one: how many ships' worth of doubt each starts with. */
const DOUBTS = [2, 8, 32];
/** The odds, before any game is seen, on each such account against there being no habit. */
const PRIOR_ODDS = 0.05;
/** No berth is ever ruled out: a player may break a habit, and above all when told that it is known. */
const LEAST_LIKING = 0.05;
/** Likings that all lie this close to 1 are not worth the slower search. */
const NEGLIGIBLE = 0.25;

interface Berth {
  readonly ship: Ship;
  /** Its chance of holding a given ship of its length in a uniformly random fleet. */
  readonly chance: number;
  liking: number;
}

let latest: { readonly key: string; readonly likings: Likings | undefined } | undefined;

/** What the player's past fleets on this size of board show of their habits, if they show any. Nobody lays a hunt's fleet. */
export function likingsOf(
  kernel: Kernel,
  options: SeaBattleOptions,
  pastGames: readonly PastGame<SeaBattle>[],
): Likings | undefined {
  if (options.hunt) return undefined;
  const fleets = pastGames
    .filter((game) => !game.options.hunt && game.options.size === options.size)
    .map(({ view, seat }) => view.fleets[seat])
    .filter((fleet) => fleet !== null && fleet !== undefined)
    .slice(-REMEMBERED_GAMES);
  if (fleets.length === 0) return undefined;
  // Every shot of a game brings the same past.
  const key = JSON.stringify([options, fleets]);
  if (latest?.key !== key) latest = { key, likings: learn(kernel, options, fleets) };
  return latest.likings;
}

function learn(kernel: Kernel, options: SeaBattleOptions, fleets: readonly Fleet[]): Likings | undefined {
  const grid = gridOf(options);
  const berthsByLength = uniformBerths(kernel, options);
  const berths = [...berthsByLength.values()].flat();
  const seen = fleets.flat().filter((ship) => berthsByLength.has(ship.length));
  if (seen.length === 0) return undefined;
  for (const trait of traits) {
    const kindOf = (ship: Ship): string => trait(ship, grid);
    const shares = new Map<string, number>();
    for (const [length, ofLength] of berthsByLength) {
      const share = seen.filter((ship) => ship.length === length).length / seen.length;
      for (const { ship, chance, liking } of ofLength) {
        shares.set(kindOf(ship), (shares.get(kindOf(ship)) ?? 0) + share * chance * liking);
      }
    }
    const likingFor = likingsForKinds(seen.map(kindOf), shares);
    for (const berth of berths) berth.liking *= likingFor(kindOf(berth.ship));
    for (const ofLength of berthsByLength.values()) rescale(ofLength);
  }
  if (berths.every(({ liking }) => Math.abs(liking - 1) < NEGLIGIBLE)) return undefined;
  return new Map(
    [...berthsByLength].map(([length, ofLength]) => {
      const table = new Float64Array(2 * options.size ** 2);
      for (const { ship, liking } of ofLength) table[berthNumber(ship, options.size)] = liking + LEAST_LIKING;
      return [length, table];
    }),
  );
}

/** Even random fleets favour the edge, where there is less to clash with. That must not pass for a habit. */
function uniformBerths(kernel: Kernel, options: SeaBattleOptions): Map<number, Berth[]> {
  weighOdds(kernel, { options, shots: [] }, { counting: 1, sampling: 1 }, fastRandom('habits'));
  return new Map(
    options.ships.map(({ length }) => {
      const ships = berthsFor(gridOf(options), length);
      const weights = ships.map((ship) => kernel.weightOfBerth(length, berthNumber(ship, options.size)));
      // The estimate may have missed a berth, or on a crowded board all of them.
      const floor = Math.max(...weights) / 20 || 1;
      const total = sumOf(weights, (weight) => Math.max(floor, weight));
      const chanceOf = (index: number): number => Math.max(floor, weights[index] ?? 0) / total;
      return [length, ships.map((ship, index) => ({ ship, chance: chanceOf(index), liking: 1 }))];
    }),
  );
}

function rescale(berths: readonly Berth[]): void {
  const mean = sumOf(berths, ({ chance, liking }) => chance * liking);
  for (const berth of berths) berth.liking /= mean;
}

/**
 * How much likelier each kind is than its expected share. Each account is a Dirichlet prior on the
 * shares, and is believed as far as it would have foretold each ship from those before it.
 */
function likingsForKinds(
  seen: readonly string[],
  shares: ReadonlyMap<string, number>,
): (kind: string) => number {
  const counts = new Map<string, number>();
  const likingUnder = (doubt: number, kind: string, ships: number): number =>
    ((counts.get(kind) ?? 0) / (shares.get(kind) || 1) + doubt) / (ships + doubt);
  const accounts = DOUBTS.map((doubt) => ({ doubt, logOdds: Math.log(PRIOR_ODDS) }));
  for (const [ships, kind] of seen.entries()) {
    for (const account of accounts) account.logOdds += Math.log(likingUnder(account.doubt, kind, ships));
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const top = Math.max(0, ...accounts.map(({ logOdds }) => logOdds));
  const noHabit = Math.exp(-top);
  const beliefs = accounts.map(({ doubt, logOdds }) => ({ doubt, belief: Math.exp(logOdds - top) }));
  const total = noHabit + sumOf(beliefs, ({ belief }) => belief);
  return (kind) =>
    (noHabit + sumOf(beliefs, ({ doubt, belief }) => belief * likingUnder(doubt, kind, seen.length))) / total;
}
