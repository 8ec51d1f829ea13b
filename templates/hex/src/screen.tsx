import { type Cell, cellAt, cellsOf, type Grid, type Seat } from 'gridhall';
import { type BoardProps, cellCentre, GridBoard, hexagonPath, onCell, type Tone } from 'gridhall/board';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { gridOf, type Hex } from './rules.ts';
import './screen.css';

const colours = ['#d8443a', '#2f6fd0'];

/** Drawn around (0, 0). Its stroke points to its owner's sides, so that it can be told without colour. */
function Stone({ seat }: { seat: Seat }): JSX.Element {
  return (
    <>
      <circle r="38" cy="4" fill="#0004" />
      <circle r="38" fill={colours[seat]} />
      <path
        d={seat === 0 ? 'M-8-14 8 14' : 'M-16 0H16'}
        stroke="#fffc"
        stroke-width="7"
        stroke-linecap="round"
      />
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

export function Board({
  sight: { view, history },
  movers,
  fresh,
  marks,
  text,
  play,
}: BoardProps<Hex>): JSX.Element {
  const grid = gridOf(view);
  const [aimed, setAimed] = useState<Cell>();
  const latest = history.at(-1)?.events[0]?.cell;
  const [mover] = movers;
  return (
    <GridBoard
      grid={grid}
      label={text.title}
      describe={(cell) => text.seats[view.stones[cell] ?? -1] ?? 'empty'}
      margin={58}
      tilts
      marks={marks}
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
                {cell === latest && <circle r="30" fill="none" stroke="#fff" stroke-width="4" />}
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
    <g transform="translate(50 48) scale(1.15)">
      <Stone seat={seat} />
    </g>
  );
}

export function sounds(): Tone[] {
  return [{ pitch: 520, glideTo: 260, length: 70, wave: 'triangle' }];
}
