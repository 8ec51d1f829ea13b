import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type Estimate, estimate } from '../../src/core/bots/statistics.ts';
import { sum } from '../../src/core/rules/numbers.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { fitRatings, type Score } from './bradley-terry.ts';

/** A deal is played twice, once from each seat. These count the deals that gave the first bot 0, ½, 1, 1½ and 2 points. */
export type Deals = readonly number[];

/** By preset, then by the two bots' names with a space between. */
export type Results = Record<string, Record<string, Deals>>;

const ANCHOR = { level: 'casual', rating: 1500 };

const fileOf = (game: string): URL => new URL(`./results/${game}.json`, import.meta.url);

export function readResults(game: string): Results {
  return existsSync(fileOf(game)) ? JSON.parse(readFileSync(fileOf(game), 'utf8')) : {};
}

export function writeResults(game: string, results: Results): void {
  const text = JSON.stringify(results, null, 2).replace(
    /\[[^\]]*\]/g,
    (deals) => `[${deals.match(/\d+/g)?.join(', ')}]`,
  );
  writeFileSync(fileOf(game), `${text}\n`);
}

/** The first bot's share of the points. */
export function shareOf(deals: Deals): Estimate {
  return estimate(deals.flatMap((count, halves) => new Array<number>(count).fill(halves / 4)));
}

/** By preset, then by level. */
export function ratingsFrom(
  results: Results,
  levels: readonly string[],
): Record<string, Record<string, number>> {
  const rate = (pairings: Record<string, Deals>): Record<string, number> => {
    const scores = Object.entries(pairings).map(([pairing, deals]): Score => {
      const bots = pairing.split(' ');
      const games = 2 * sum(deals);
      return { bots: [itemAt(bots, 0), itemAt(bots, 1)], games, points: games * shareOf(deals).mean };
    });
    const fitted = fitRatings(scores, ANCHOR.level);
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
