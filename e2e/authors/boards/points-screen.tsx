import { cellsOf } from 'gridhall';
import { linksPath, PieceBoard } from 'gridhall/board';
import { grids } from './games.ts';

export const Board = ({ sight: { view }, movers, fresh, play }) => (
  <PieceBoard
    grid={grids.points}
    label="points"
    describe={(cell) => ['red', 'blue'][view.owners[cell]] ?? 'empty'}
    piece={(cell) =>
      view.owners[cell] !== null && <circle r="36" fill={['red', 'blue'][view.owners[cell]]} />
    }
    routes={movers.flatMap(() => cellsOf(grids.points).map((cell) => [cell]))}
    moved={fresh && [fresh.events[0].cell]}
    onMove={([cell]) => play(cell)}
  >
    <path d={linksPath(grids.points)} stroke="grey" stroke-width="6" />
  </PieceBoard>
);
