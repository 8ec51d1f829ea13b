import type { JSX } from 'preact';
import { details } from '../../../core/wording/phrases.ts';
import { useApp } from '../../services/app-context.ts';
import { dateText } from '../../services/locale.ts';

const MOST_DOTS = 40;
const PLOT = { left: 38, right: 292, top: 8, bottom: 88 };

interface ChartProps {
  readonly title: string;
  readonly latest: string;
  /** One for each game, oldest first. */
  readonly points: readonly { readonly when: number; readonly value: number }[];
  readonly range: readonly [low: number, high: number];
  figure(value: number): string;
}

export function Chart({ title, latest, points, range: [low, high], figure }: ChartProps): JSX.Element {
  const { language } = useApp();
  const x = (index: number): number =>
    PLOT.left + (PLOT.right - PLOT.left) * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const dayOf = (index: number): string =>
    dateText(points.at(index)?.when ?? 0, language, { day: 'numeric', month: 'short' });
  const oneDay = dayOf(0) === dayOf(-1);
  return (
    <figure class="chart">
      <figcaption class="field-label">
        {title} <b>{latest}</b>
      </figcaption>
      <svg
        viewBox="0 0 300 106"
        role="img"
        aria-label={details(
          points.slice(-MOST_DOTS).map(({ value }) => figure(value)),
          language,
        )}
      >
        {[low, (low + high) / 2, high].map((value) => (
          <g key={value}>
            <path class="chart-grid" d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 7} y={y(value) + 3} text-anchor="end">
              {figure(value)}
            </text>
          </g>
        ))}
        <polyline points={points.map(({ value }, index) => `${x(index)},${y(value)}`).join(' ')} />
        {points.length <= MOST_DOTS &&
          points.map(({ value }, index) => <circle key={index} cx={x(index)} cy={y(value)} r="2.75" />)}
        {!oneDay && (
          <text x={PLOT.left} y="103">
            {dayOf(0)}
          </text>
        )}
        <text
          x={oneDay ? (PLOT.left + PLOT.right) / 2 : PLOT.right}
          y="103"
          text-anchor={oneDay ? 'middle' : 'end'}
        >
          {dayOf(-1)}
        </text>
      </svg>
    </figure>
  );
}
