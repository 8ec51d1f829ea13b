import type { JSX } from 'preact';
import { CELL } from '../../../ui/board/art.ts';
import type { DrawnGrid } from '../../../ui/layout.ts';
import { still } from '../../../ui/still.ts';
import { emblems, loneShape } from './shapes.ts';

/** By colour. Their lightness differs too, so that groups part in greyscale. */
export const glazes = [
  { face: '#e2514f', edge: '#9f2c35', emblem: '#ffe3dc' },
  { face: '#3d8fe0', edge: '#21579e', emblem: '#def0ff' },
  { face: '#f7c648', edge: '#b9821b', emblem: '#8a5608' },
  { face: '#62c483', edge: '#2f8353', emblem: '#14573a' },
  { face: '#8658cf', edge: '#52318f', emblem: '#eee2ff' },
  { face: '#dfe3e8', edge: '#939ca9', emblem: '#566173' },
];

interface TileProps {
  readonly colour: number;
  readonly shape?: string;
  /** Of the board's cells. An emblem grows or shrinks with them, but keeps its form. */
  readonly stretch?: number | undefined;
}

/** A glazed tile around (0, 0). */
export const Tile = still(({ colour, shape = loneShape(), stretch = 1 }: TileProps): JSX.Element => {
  const glaze = glazes[colour];
  return (
    <>
      {/* A little narrower than the face, or it would show as a hairline between joined tiles. */}
      <path d={shape} fill={glaze?.edge} transform="translate(0 3) scale(0.96 1)" />
      <path d={shape} fill={glaze?.face} transform="translate(0 -3)" />
      <path
        d={emblems[colour]}
        fill={glaze?.emblem}
        transform={`translate(0 -3) scale(${Math.min(stretch, 1.1)})`}
      />
    </>
  );
});

export const Tray = still(({ columns, rows, stretch = 1 }: DrawnGrid): JSX.Element => {
  const height = CELL * stretch;
  const dots = Array.from(
    { length: rows },
    (_, row) => `M${CELL / 2} ${(row + 0.5) * height}h${(columns - 1) * CELL + 1}`,
  );
  return (
    <>
      <rect x="-10" y="-10" width={columns * CELL + 20} height={rows * height + 20} rx="26" fill="#222c3f" />
      <path
        d={dots.join('')}
        stroke="#36435c"
        stroke-width="9"
        stroke-linecap="round"
        stroke-dasharray={`0 ${CELL}`}
      />
    </>
  );
});
