import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { cellAt } from '../../core/rules/grid.ts';
import { Board, type GridBoardProps } from './board.tsx';
import type { Geometry } from './geometry.ts';
import { gutterOf } from './headers.tsx';
import { cellAfterKey, cellUnder, sizeOf } from './listed.ts';
import { ListedCells } from './listed-cells.tsx';
import { ListedHeaders } from './listed-headers.tsx';
import { StageMarks } from './stage-marks.ts';
import { TiltingBoard } from './tilting-board.tsx';
import './grid-board.css';

const listed: Geometry = { sizeOf, cellUnder, cellAfterKey, Cells: ListedCells, Headers: ListedHeaders };

/** The one board of all games. It is as large as fits its parent, which must have a size of its own. */
export function GridBoard(given: GridBoardProps): JSX.Element {
  const props = { marks: useContext(StageMarks), ...given };
  const { grid } = props;
  if (!grid.points) return <Board {...props} />;
  const isOfHexagons = grid.kind === 'hexagons';
  const hasHeaders = grid.kind !== 'points' && props.headers !== false;
  const hasLettersBelow = hasHeaders && isOfHexagons && cellAt(grid, 0, 0) === undefined;
  const margin = Math.max(props.margin ?? 8, hasLettersBelow ? gutterOf(grid) : 0);
  const Shown = props.tilts && isOfHexagons ? TiltingBoard : Board;
  return <Shown {...props} geometry={listed} headers={hasHeaders} margin={margin} />;
}
