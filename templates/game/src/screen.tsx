import { cellsOf, type Seat } from 'gridhall';
import { type BoardProps, GridBoard, onCell } from 'gridhall/board';
import type { JSX } from 'preact';
import { grid, type NoughtsAndCrosses, winningLine } from './rules.ts';

/** Drawn around (0, 0). A cell is 100 units wide, whatever its size on screen. */
function Mark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <g fill="none" stroke-width="11" stroke-linecap="round">
      {seat === 0 ? (
        <path d="M-22-22 22 22M22-22-22 22" stroke="#e8604c" />
      ) : (
        <circle r="25" stroke="#2f9fd8" />
      )}
    </g>
  );
}

export function Board({ sight: { view }, text, play }: BoardProps<NoughtsAndCrosses>): JSX.Element {
  const line = winningLine(view);
  return (
    <GridBoard
      grid={grid}
      label={text.title}
      describe={(cell) => text.describe?.(view, cell) ?? ''}
      onChoose={(cell) => play(cell)}
    >
      {cellsOf(grid).map((cell) => {
        const owner = view.marks[cell] ?? null;
        const fill = line?.includes(cell) ? '#4d5a73' : '#252c3a';
        return (
          <g key={cell} transform={onCell(grid, cell)}>
            <rect x="-47" y="-47" width="94" height="94" rx="12" fill={fill} />
            {owner !== null && <Mark seat={owner} />}
          </g>
        );
      })}
    </GridBoard>
  );
}

/** Shown beside each player's name. */
export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <g transform="translate(50 50) scale(1.5)">
      <Mark seat={seat} />
    </g>
  );
}
