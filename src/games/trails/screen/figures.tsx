import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import type { Direction } from '../../../core/rules/grid.ts';
import type { Point } from '../../../ui/layout.ts';

const INK = '#2a2118';

export function colourOf(seat: Seat): string {
  return seat === 0 ? '#e8590c' : '#7048e8';
}

export function Camp(): JSX.Element {
  return (
    <g class="upright" stroke={INK} stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
      <circle r="44" fill="#fffdf6d9" stroke="none" />
      <path d="M-33 22L0-28l33 50z" fill="#ffc233" />
      <path d="M-11 22L0 0l11 22z" fill={INK} />
      <path d="M-5-35l5 7 5-7" fill="none" />
    </g>
  );
}

export function Flag({ taken }: { readonly taken: boolean }): JSX.Element {
  return (
    <g class="upright" stroke-linejoin="round" stroke-linecap="round">
      <circle
        r={taken ? 25 : 41}
        fill={taken ? '#23683a' : '#fffdf6d9'}
        stroke={taken ? '#fff' : '#d6283b'}
        stroke-width="5"
      />
      {taken ? (
        <path d="M-11 1l8 8 14-17" fill="none" stroke="#fff" stroke-width="7" />
      ) : (
        <>
          <path d="M-11-26l39 14-39 15z" fill="#d6283b" />
          <path d="M-12-27v54" stroke={INK} stroke-width="5" />
        </>
      )}
    </g>
  );
}

/** A running figure on a disc for one side, and on a diamond for the other. */
export function Runner({ seat }: { readonly seat: Seat }): JSX.Element {
  return (
    <g class="upright" stroke="#fff" stroke-linejoin="round" stroke-linecap="round">
      <rect
        x="-31"
        y="-31"
        width="62"
        height="62"
        rx={seat === 0 ? 31 : 13}
        transform="rotate(45)"
        fill={colourOf(seat)}
        stroke-width="5"
      />
      <path d="M6-17h.1" stroke-width="10" />
      <path d="M3-8l-5 12 9 6-2 10M-2 4l-5 9h-9M-12-2l5-7 10 1 5 7 7-1" fill="none" stroke-width="5" />
    </g>
  );
}

/** Arrows at the edges of the runner's cell, for the steps that it can take. */
export function StepArrows({ ways }: { readonly ways: readonly Direction[] }): JSX.Element {
  return (
    <g fill="#fff" stroke={INK} stroke-width="3" stroke-linejoin="round">
      {ways.map(([across, down]) => (
        <path
          key={`${across} ${down}`}
          d="M52-14l17 14-17 14z"
          transform={`matrix(${across} ${down} ${-down} ${across} 0 0)`}
        />
      ))}
    </g>
  );
}

interface TrackProps {
  readonly points: readonly Point[];
  readonly colour: string;
  readonly dashes?: string;
}

/** A route as a line with a casing, which stands out on any land. */
export function Track({ points, colour, dashes }: TrackProps): JSX.Element {
  const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <g fill="none" stroke-linejoin="round" stroke-linecap="round">
      <polyline points={line} stroke="#fff" stroke-width="15" opacity="0.85" />
      <polyline points={line} stroke={colour} stroke-width={dashes ? 7 : 9} stroke-dasharray={dashes} />
    </g>
  );
}

export const BEST_TRACK = { colour: '#16324f', dashes: '12 15' } as const;
