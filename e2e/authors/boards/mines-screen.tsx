import { GridBoard, onCell } from 'gridhall/board';
import { grid } from './mines.ts';

export const Board = ({ sight: { view }, text, play }) => (
  <GridBoard
    grid={grid}
    label={text.title}
    describe={(cell) => `${view.cells[cell] ?? 'covered'}`}
    onChoose={(cell) => play(cell)}
  >
    {view.cells.map((shown, cell) => (
      <g key={cell} transform={onCell(grid, cell)}>
        <rect x="-47" y="-47" width="94" height="94" rx="12" fill={shown === null ? '#5b7fa6' : '#dfe6ee'} />
        <text y="16" font-size="48" text-anchor="middle">
          {shown === 'mine' ? '*' : shown || ''}
        </text>
      </g>
    ))}
  </GridBoard>
);
