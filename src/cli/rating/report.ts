import { sum } from '../../core/rules/numbers.ts';
import { itemAt } from '../../core/rules/result.ts';
import type { Plan } from './plan.ts';
import { type Deals, type Ratings, type Results, shareOf } from './results.ts';

export function withError(deals: Deals | undefined): string {
  if (!deals) return '';
  const { mean, stderr } = shareOf(deals);
  return `${(100 * mean).toFixed(1)} ± ${(100 * stderr).toFixed(1)} (${2 * sum(deals)})`;
}

function rounded(deals: Deals | undefined): string {
  return deals ? (100 * shareOf(deals).mean).toFixed(0) : '';
}

/** In Markdown: each preset's ratings and scores against the level below, then the first one's against the trivial bots. */
export function ladderTable(
  { presets, trivial }: Plan,
  levels: readonly string[],
  results: Results,
  ratings: Ratings,
): string {
  const tricks = Object.keys(trivial);
  const heads = ['Level', ...presets.flatMap((preset) => [`\`${preset}\``, 'Score']), ...tricks];
  const rows = levels.map((level, step) => [
    `\`${level}\``,
    ...presets.flatMap((preset) => [
      ratings[preset]?.[level],
      withError(results[preset]?.[`${level} ${levels[step - 1]}`]),
    ]),
    ...tricks.map((trick) => rounded(results[itemAt(presets, 0)]?.[`${level} ${trick}`])),
  ]);
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A line for each level that loses to a trivial bot which the level below it beats. */
export function trivialUpsets({ trivial }: Plan, levels: readonly string[], results: Results): string[] {
  return Object.entries(results).flatMap(([preset, pairings]) =>
    levels.flatMap((level, step) =>
      Object.keys(trivial).flatMap((trick) => {
        const [own, below] = [pairings[`${level} ${trick}`], pairings[`${levels[step - 1]} ${trick}`]];
        return own && below && shareOf(own).mean < 0.5 && shareOf(below).mean > 0.5
          ? [
              `${preset}: against ${trick}, ${level} scores ${withError(own)} and the one below ${withError(below)}`,
            ]
          : [];
      }),
    ),
  );
}
