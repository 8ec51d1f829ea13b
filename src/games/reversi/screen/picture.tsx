import type { JSX } from 'preact';
import { Disc, Felt } from './art.tsx';

const rows = ['--O-X--', '-OOOX--', 'XXOXXO-', '-XXOOO-', '--XOX--'];

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <g transform="translate(-60 -75) scale(0.68) rotate(-8 400 300)">
        <Felt />
        {rows.flatMap((row, y) =>
          [...row].map(
            (disc, x) =>
              disc !== '-' && (
                <g key={`${x}/${y}`} transform={`translate(${x * 100 + 150} ${y * 100 + 150})`}>
                  <Disc seat={disc === 'X' ? 0 : 1} />
                </g>
              ),
          ),
        )}
      </g>
    </svg>
  );
}
