import type { JSX } from 'preact';
import type { ProgressMessages } from '../../../messages/compiled/index.ts';
import { useApp } from '../../services/app-context.ts';
import { type PlayerRating, ratingText } from '../../services/storage/ratings.ts';
import type { accuracies } from '../../services/storage/tally.ts';
import { Chart } from './chart.tsx';

const MOST_ACCURACIES = 40;
const MOST_RATINGS = 500;

export function AccuracyChart({
  points,
  words,
}: {
  readonly points: ReturnType<typeof accuracies>;
  readonly words: ProgressMessages;
}): JSX.Element {
  const { language } = useApp();
  const share = (percent: number): string => (percent / 100).toLocaleString(language, { style: 'percent' });
  return (
    <Chart
      title={words.accuracy}
      latest={words.latest({ share: share(points.at(-1)?.percent ?? 0) })}
      points={points.slice(-MOST_ACCURACIES).map(({ when, percent }) => ({ when, value: percent }))}
      range={[0, 100]}
      figure={share}
    />
  );
}

export function RatingChart({
  player,
  words,
}: {
  readonly player: PlayerRating;
  readonly words: ProgressMessages;
}): JSX.Element {
  const { games, history, now } = player;
  const points = history
    .map(({ rating }, index) => ({
      when: games[Math.max(0, index - 1)]?.updated ?? 0,
      value: Math.round(rating),
    }))
    .slice(-MOST_RATINGS);
  const values = points.map(({ value }) => value);
  const low = 100 * Math.floor(Math.min(...values) / 100);
  const high = 100 * Math.floor(Math.max(...values) / 100) + 100;
  return (
    <Chart
      title={words.rating}
      latest={ratingText(now)}
      points={points}
      range={[low, high]}
      figure={String}
    />
  );
}
