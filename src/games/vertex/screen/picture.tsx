import type { JSX } from 'preact';
import { diagram } from '../diagram.ts';
import { Lattice, Pieces } from './art.tsx';

const { chips, powers } = diagram(`
           .
          . .
         . R .
        . R P Y
       . R . Y .
      . r . . Y .
     . R . . . Y .
    R . . . . . Y Y
   R . . . . . . . Y
  R . . . . . . . . Y`);

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width="400" height="300" fill="#5566a8" />
      <g transform="translate(-50 26) scale(0.5)">
        <Lattice />
        <Pieces chips={chips} powers={powers} />
      </g>
    </svg>
  );
}
