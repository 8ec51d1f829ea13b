import { cellsOf, type Seat, type SeenStep } from 'gridhall';
import { type BoardProps, flipGrid, glideMs, onCell, PieceBoard, type Tone } from 'gridhall/board';
import type { JSX } from 'preact';
import { type Draughts, draughts, grid, isDark, type Piece } from './rules.ts';

const looks = [
  { face: '#2b2d35', edge: '#0d0e12', line: '#858a9b' },
  { face: '#f7f0df', edge: '#b3a482', line: '#cbbd9b' },
];

/** Drawn around (0, 0). A cell is 100 units wide, whatever its size on screen. */
function Man({ seat, king }: Piece): JSX.Element {
  const look = looks[seat];
  return (
    <>
      <circle r="38" cy="4" fill={look?.edge} />
      <circle r="38" cy="-3" fill={look?.face} stroke={look?.line} stroke-width="1.5" />
      <circle r="29" cy="-3" fill="none" stroke={look?.line} stroke-width="2.5" />
      {king && (
        <path
          d="M-16 9-20-13-8-4 0-19 8-4 20-13 16 9Z"
          fill="#f0b429"
          stroke="#8a5a00"
          stroke-width="2"
          stroke-linejoin="round"
        />
      )}
    </>
  );
}

export function Board({ sight, seat, movers, fresh, marks, text, play }: BoardProps<Draughts>): JSX.Element {
  const { view, history } = sight;
  const shown = seat === 1 ? flipGrid(grid) : grid;
  const latest = history.at(-1)?.events[0]?.route ?? [];
  return (
    <PieceBoard
      grid={shown}
      label={text.title}
      describe={(cell) => {
        const piece = view.pieces[cell];
        return piece ? `${text.seats[piece.seat]} ${piece.king ? 'king' : 'man'}` : 'empty';
      }}
      piece={(cell) => {
        const piece = view.pieces[cell];
        return piece && <Man {...piece} />;
      }}
      routes={movers.flatMap((mover) => draughts.legalMoves(view, mover))}
      moved={fresh?.events[0]?.route}
      marks={marks}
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
          fill={latest.includes(cell) ? '#a08a3c' : isDark(cell) ? '#9a6a43' : '#ecd6ae'}
        />
      ))}
    </PieceBoard>
  );
}

/** Shown beside each player's name. */
export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <g transform="translate(50 50) scale(1.15)">
      <Man seat={seat} king={false} />
    </g>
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
