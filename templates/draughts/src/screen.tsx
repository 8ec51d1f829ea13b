import { cellsOf, type Seat, type SeenStep } from 'gridhall';
import { type BoardProps, flipGrid, glideMs, onCell, PieceBoard, type Tone } from 'gridhall/board';
import type { JSX } from 'preact';
import { type Draughts, draughts, grid, isDark, type Piece } from './rules.ts';

const looks = [
  { face: '#2c303b', edge: '#0c0d11', rim: '#939bb0', dish: '#21242d' },
  { face: '#fcf7ea', edge: '#b8a883', rim: '#cdbd97', dish: '#f0e6cd' },
];

/** Drawn around (0, 0). A cell is 100 units wide, whatever its size on screen. A king is two men high. */
function Man({ seat, king }: Piece): JSX.Element {
  const look = looks[seat];
  return (
    <>
      <circle r="39" cy="7" fill="#1d0f0550" />
      <circle r="38" cy="3" fill={look?.edge} />
      <g transform={`translate(0 ${king ? -8 : -3})`}>
        <circle r="37" fill={look?.face} stroke={look?.rim} stroke-width="2" />
        <circle
          r="31"
          fill="none"
          stroke={look?.rim}
          stroke-width="5"
          stroke-dasharray="1 3"
          pathLength="128"
        />
        <circle r="25" fill={look?.dish} />
        {king ? (
          <path
            d="M-15 12-19-10-8-2 0-16 8-2 19-10 15 12Z"
            fill="#f6b61e"
            stroke="#8a5a00"
            stroke-width="2"
          />
        ) : (
          <circle r="13" fill={look?.face} stroke={look?.rim} stroke-opacity="0.5" stroke-width="1.5" />
        )}
      </g>
    </>
  );
}

export function Board({ sight, seat, movers, fresh, text, play }: BoardProps<Draughts>): JSX.Element {
  const { view, history } = sight;
  const shown = seat === 1 ? flipGrid(grid) : grid;
  const latest = history.at(-1)?.events[0]?.route ?? [];
  return (
    <PieceBoard
      grid={shown}
      label={text.title}
      describe={(cell) => text.describe?.(view, cell) ?? ''}
      piece={(cell) => {
        const piece = view.pieces[cell];
        return piece && <Man {...piece} />;
      }}
      routes={movers.flatMap((mover) => draughts.legalMoves(view, mover))}
      moved={fresh?.events[0]?.route}
      onMove={(route) => play(route)}
      onIllegal={(route) => play(route)}
    >
      <rect x="-8" y="-8" width="816" height="816" rx="14" fill="#5a3a22" />
      {cellsOf(grid).map((cell) => (
        <rect
          key={cell}
          transform={onCell(shown, cell)}
          x="-50"
          y="-50"
          width="100"
          height="100"
          fill={latest.includes(cell) ? '#6f8a63' : isDark(cell) ? '#9a6a43' : '#eedcb8'}
        />
      ))}
      <rect width="800" height="800" fill="none" stroke="#2e1b0d80" stroke-width="3" />
    </PieceBoard>
  );
}

/** Shown beside each player's name. */
export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <circle cx="50" cy="50" r="40" fill={looks[seat]?.face} stroke={looks[seat]?.rim} stroke-width="7" />
  );
}

/** The computer waits for the piece to land. */
export function duration({ events }: SeenStep<Draughts>): number {
  return glideMs(events[0]?.route);
}

/** A knock at each landing. */
export function sounds({ events }: SeenStep<Draughts>): Tone[] {
  const route = events[0]?.route ?? [];
  return route.slice(1).map((_, hop) => ({
    pitch: 300,
    glideTo: 150,
    length: 70,
    wave: 'triangle',
    delay: glideMs(route.slice(0, hop + 2)) - 60,
  }));
}
