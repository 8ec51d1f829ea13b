import { type Estimate, estimate } from '../../core/bots/statistics.ts';
import { clamp, sum } from '../../core/rules/numbers.ts';
import { itemAt } from '../../core/rules/result.ts';
import { fitRatings, type Score } from './bradley-terry.ts';

/** A deal is played twice, once from each seat. These count the deals that gave the first bot 0, ½, 1, 1½ and 2 points. */
export type Deals = readonly number[];

/** By preset, then by the two bots' names with a space between. */
export type Results = Record<string, Record<string, Deals>>;

const ANCHOR = { level: 'casual', rating: 1500 };

/** The first bot's share of the points. */
export function shareOf(deals: Deals): Estimate {
  return estimate(deals.flatMap((count, halves) => new Array<number>(count).fill(halves / 4)));
}

/** By preset, then by level. */
export type Ratings = Record<string, Record<string, number>>;

/** `casual` stands at 1500, or else the middle level. */
export function ratingsFrom(results: Results, levels: readonly string[]): Ratings {
  const anchor = levels.includes(ANCHOR.level) ? ANCHOR.level : itemAt(levels, (levels.length - 1) >> 1);

  function scoreOf([pairing, deals]: [string, Deals]): Score {
    // An author's level may have a space in its name.
    const first =
      levels
        .filter((level) => pairing.startsWith(`${level} `))
        .sort()
        .at(-1) ?? '';
    const second = pairing.slice(first.length + 1);
    const games = 2 * sum(deals);
    const points = games * shareOf(deals).mean;
    // No gap fits a clean sweep, so between neighbours one game of it counts as drawn.
    const spared = levels[levels.indexOf(first) - 1] === second ? 0.5 : 0;
    return { bots: [first, second], games, points: clamp(points, spared, games - spared) };
  }

  const rate = (pairings: Record<string, Deals>): Record<string, number> => {
    const fitted = fitRatings(Object.entries(pairings).map(scoreOf), anchor);
    return Object.fromEntries(
      levels.map((level) => {
        const rating = fitted.get(level);
        if (rating === undefined) throw new Error(`${level} has played no games.`);
        return [level, Math.round(ANCHOR.rating + rating)];
      }),
    );
  };
  return Object.fromEntries(Object.entries(results).map(([preset, pairings]) => [preset, rate(pairings)]));
}
