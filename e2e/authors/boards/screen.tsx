import { cellsOf } from 'gridhall';
import { flipGrid, GridBoard, hexagonPath, onCell } from 'gridhall/board';
import { useState } from 'preact/hooks';
import { grids } from './games.ts';

export function Board({ sight: { view }, seat, play }) {
  const grid = seat === 1 ? flipGrid(grids[view.id]) : grids[view.id];
  const [flags, setFlags] = useState([]);
  const look = (cell) => (flags.includes(cell) ? 'gold' : (['red', 'blue'][view.owners[cell]] ?? 'silver'));
  return (
    <GridBoard
      grid={grid}
      label={view.id}
      describe={look}
      onChoose={(cell) => play(cell)}
      onSecondary={(cell) => setFlags([...flags, cell])}
    >
      {cellsOf(grid).map((cell) => (
        <path key={cell} transform={`${onCell(grid, cell)} scale(0.9)`} d={hexagonPath} fill={look(cell)} />
      ))}
    </GridBoard>
  );
}
