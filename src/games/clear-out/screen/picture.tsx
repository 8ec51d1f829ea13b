import type { JSX } from 'preact';
import { gridOf } from '../board.ts';
import { boardOf } from '../diagram.ts';
import { Tray } from './art.tsx';
import { Tiles } from './tiles.tsx';

const board = boardOf(`
  ......12
  ...3..11
  .0.33201
  20031200
  22011130
  32441332
`);

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width="400" height="300" fill="#222c3f" />
      <g transform="translate(12 8) scale(0.47)">
        <Tray {...gridOf(board)} />
        <Tiles board={board} grid={gridOf(board)} />
      </g>
    </svg>
  );
}
