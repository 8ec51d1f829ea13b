import type { JSX } from 'preact';
import { onCell } from '../../../ui/board/art.ts';
import { readDiagram } from '../diagram.ts';
import { imageOf } from './art.ts';
import { Velvet } from './velvet.tsx';

const { grid, board } = readDiagram(`
  C  F  B  E  D  C
  D  A  A  B+ A  F
  B  E  D  A  @  E
  F  C* B  D  C  B`);

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <rect width={400} height={300} fill="#1b1635" />
      <g transform="translate(14 26) scale(0.62)">
        <Velvet grid={grid} last={[9, 15]} />
        {[...board.entries()].map(([cell, jewel]) => (
          <image
            key={cell}
            href={imageOf(jewel ?? 0)}
            transform={onCell(grid, cell)}
            x={-50}
            y={-50}
            width={100}
            height={100}
          />
        ))}
      </g>
    </svg>
  );
}
