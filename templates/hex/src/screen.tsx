import { type Cell, cellAt, cellsOf, type Grid, type Seat } from 'gridhall';
import { type BoardProps, cellCentre, GridBoard, hexagonPath, onCell, type Tone } from 'gridhall/board';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { gridOf, type Hex } from './rules.ts';
import './screen.css';

const colours = ['#d0392f', '#2a6bd8'];
const faces = ['#f2594b', '#4d93ff'];

/** Drawn around (0, 0). Red's has a ring and Blue's a diamond, so that they can be told without colour. */
function Stone({ seat }: { seat: Seat }): JSX.Element {
  return (
    <>
      <circle r="39" fill={colours[seat]} />
      <circle r="33" fill={faces[seat]} />
      {seat === 0 ? (
        <circle r="14" fill="none" stroke="#fff" stroke-width="6" />
      ) : (
        <rect x="-11" y="-11" width="22" height="22" rx="3" transform="rotate(45)" fill="#fff" />
      )}
    </>
  );
}

/** A rounded frame in four parts that meet in the middle, each in the colour of the player whose side it is. */
function Sides({ grid }: { grid: Grid }): JSX.Element {
  const mask = useId();
  const last = grid.rows - 1;
  const centre = (column: number, row: number): { x: number; y: number } =>
    cellCentre(grid, cellAt(grid, column, row) ?? 0);
  const corners = [centre(0, 0), centre(last, 0), centre(last, last), centre(0, last)];
  const [x, y] = [(centre(0, 0).x + centre(last, last).x) / 2, (centre(0, 0).y + centre(last, last).y) / 2];
  const beyond = corners.map((corner) => `${2 * corner.x - x},${2 * corner.y - y}`);
  return (
    <g mask={`url(#${mask})`}>
      <mask id={mask}>
        <polygon points={corners.map((corner) => `${corner.x},${corner.y}`).join(' ')} class="hex-frame" />
      </mask>
      {beyond.map((from, side) => (
        <polygon key={from} points={`${x},${y} ${from} ${beyond[(side + 1) % 4]}`} fill={colours[side % 2]} />
      ))}
    </g>
  );
}

export function Board({ sight, movers, fresh, text, play }: BoardProps<Hex>): JSX.Element {
  const { view, history } = sight;
  const grid = gridOf(view);
  const [aimed, setAimed] = useState<Cell>();
  const latest = history.at(-1)?.events[0]?.cell;
  const [mover] = movers;
  return (
    <GridBoard
      grid={grid}
      label={text.title}
      describe={(cell) => text.describe?.(view, cell) ?? ''}
      margin={58}
      tilts
      onChoose={view.chain.length > 0 ? undefined : (cell) => play(cell)}
      onAim={setAimed}
    >
      <Sides grid={grid} />
      {cellsOf(grid).map((cell) => {
        const owner = view.stones[cell] ?? null;
        return (
          <g key={cell} transform={onCell(grid, cell)}>
            <path d={hexagonPath} class={view.chain.includes(cell) ? 'hex-cell won' : 'hex-cell'} />
            {owner !== null && (
              <g class={fresh && cell === latest ? 'hex-placed' : undefined}>
                <Stone seat={owner} />
                {cell === latest && <circle r="41" fill="none" stroke="#fff" stroke-width="5" />}
              </g>
            )}
            {owner === null && cell === aimed && mover !== undefined && (
              <g opacity="0.5">
                <Stone seat={mover} />
              </g>
            )}
          </g>
        );
      })}
    </GridBoard>
  );
}

/** Shown beside each player's name. */
export function SeatMark({ seat }: { seat: Seat }): JSX.Element {
  return (
    <g transform="translate(50 50) scale(1.15)">
      <Stone seat={seat} />
    </g>
  );
}

export function sounds(): Tone[] {
  return [{ pitch: 520, glideTo: 260, length: 70, wave: 'triangle' }];
}
