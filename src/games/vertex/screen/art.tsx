import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import { type Cell, neighbours } from '../../../core/rules/grid.ts';
import { artLayout, onCell } from '../../../ui/board/art.ts';
import { centreOf } from '../../../ui/layout.ts';
import { still } from '../../../ui/still.ts';
import { APEX, type Chips, grid, homes, ownerOf, RED, vertices } from '../board.ts';

const red = { face: '#ea4d43', edge: '#9c231f', light: '#ff9d92', ink: '#fff' };
const yellow = { face: '#f9c938', edge: '#ac7a08', light: '#fff0ae', ink: '#3d2a00' };
const POWER = '#5fe3f5';
const SLATE = '#27345a';
const DEEP = '#171f3a';

const HEXAGON = 'M0-33L28.6-16.5V16.5L0 33L-28.6 16.5V-16.5Z';
export const STAR = 'M0-25Q3-3 25 0Q3 3 0 25Q-3 3-25 0Q-3-3 0-25Z';
export const BOLT = 'M5-20L-12 3H-2L-5 20L12-3H2Z';

export function coloursOf(seat: Seat): typeof red {
  return seat === RED ? red : yellow;
}

function point(vertex: Cell): string {
  const { x, y } = centreOf(artLayout(grid), vertex);
  return `${x} ${y.toFixed(1)}`;
}

/** Each pair of neighbouring vertices, once. */
const links = vertices.flatMap((from) =>
  neighbours(grid, from, [
    [1, 0],
    [0, 1],
    [1, 1],
  ]).map((to) => ({ from, to, path: `M${point(from)}L${point(to)}` })),
);
const outline = `M${[APEX, ...homes].map(point).join('L')}Z`;

/** A chip around (0, 0). Red is round and Yellow has six sides; a wild one bears a star. */
export const Chip = still(
  ({ seat, wild = false }: { readonly seat: Seat; readonly wild?: boolean }): JSX.Element => {
    const { face, edge, light, ink } = coloursOf(seat);
    const body = (colour: string, y: number): JSX.Element =>
      seat === RED ? (
        <circle cy={y} r="37" fill={colour} />
      ) : (
        <path d={HEXAGON} transform={`translate(0 ${y})`} fill={colour} stroke={colour} stroke-width="13" />
      );
    const inlay =
      seat === RED ? <circle r="23" /> : <path d={HEXAGON} transform="scale(0.74)" stroke-width="5.4" />;
    return (
      <g stroke-linejoin="round">
        {body('#0a0e1e', 7)}
        {body(edge, 3)}
        {body(face, -2)}
        <g transform="translate(0 -2)" fill="none" stroke={light} stroke-width="4">
          {wild ? <path d={STAR} transform="scale(1.1)" fill={ink} stroke={ink} stroke-width="3" /> : inlay}
        </g>
      </g>
    );
  },
);

/** Zigzags between the fourth row and the fifth, from rim to rim. */
const SNOW_LINE = 'M269 346L300 358L350 334L400 358L450 334L500 358L550 334L600 358L650 334L700 358L731 346';

/** The empty triangle, with its homes and its apex. `snow` caps the rows from which a steady hand can win. */
export const Lattice = still(({ snow = false }: { readonly snow?: boolean }): JSX.Element => {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={outline} stroke="#3d4d7f" stroke-width="104" />
      <path d={outline} fill={SLATE} stroke={SLATE} stroke-width="97" />
      <path d={links.map(({ path }) => path).join('')} stroke="#3f5084" stroke-width="3" />
      {snow && (
        <>
          <path d={`${SNOW_LINE}L542 19A48.5 48.5 0 0 0 458 19Z`} fill="#cfe0ff" opacity="0.2" />
          <path d={SNOW_LINE} fill="none" stroke="#e6eeff" stroke-width="4" />
        </>
      )}
      <path d={vertices.map((vertex) => `M${point(vertex)}h0`).join('')} stroke="#566aa6" stroke-width="24" />
      <path d={vertices.map((vertex) => `M${point(vertex)}h0`).join('')} stroke={DEEP} stroke-width="17" />
      {homes.map((home, seat) => (
        <g key={home} transform={onCell(grid, home)}>
          <circle r="31" fill={DEEP} />
          <path d="M-15 15V-3L0-17L15-3V15H5V4H-5V15Z" fill={coloursOf(seat).face} />
        </g>
      ))}
      <g transform={onCell(grid, APEX)}>
        <circle r="35" fill={DEEP} stroke="#f3ead0" stroke-width="3" />
        <path d="M-16 13L-20-11L-8-1L0-18L8-1L20-11L16 13Z" fill="#f3ead0" />
      </g>
    </g>
  );
});

function Power({ covered }: { readonly covered: boolean }): JSX.Element {
  return covered ? (
    <g transform="translate(28 -28)">
      <circle r="17" fill={DEEP} stroke={POWER} stroke-width="3" />
      <path d={BOLT} transform="scale(0.6)" fill={POWER} />
    </g>
  ) : (
    <g stroke-linejoin="round">
      <circle r="44" fill={POWER} opacity="0.13" />
      <path d="M0-35L35 0L0 35L-35 0Z" fill={DEEP} stroke={POWER} stroke-width="4" />
      <path d={BOLT} fill={POWER} />
    </g>
  );
}

interface PiecesProps {
  readonly chips: Chips;
  readonly powers: readonly Cell[];
  /** Drawn last, in place of the chip on its vertex, so that it can fly over the others. */
  readonly arriving?: { readonly vertex: Cell; readonly chip: JSX.Element } | undefined;
}

/** The powers and the chips, with each side's trail under them. */
export function Pieces({ chips, powers, arriving }: PiecesProps): JSX.Element {
  const settled = (vertex: Cell): Seat | undefined =>
    vertex === arriving?.vertex ? undefined : ownerOf(chips, vertex);
  const power = (covered: boolean): JSX.Element[] =>
    powers
      .filter((vertex) => (covered ? ownerOf(chips, vertex) !== undefined : settled(vertex) === undefined))
      .map((vertex) => (
        <g key={vertex} transform={onCell(grid, vertex)}>
          <g class={covered && vertex === arriving?.vertex ? 'vertex-after-landing' : undefined}>
            <Power covered={covered} />
          </g>
        </g>
      ));
  return (
    <>
      <g stroke-width="13">
        {links.map(({ from, to, path }) => {
          const owner = ownerOf(chips, from);
          if (owner === undefined || owner !== ownerOf(chips, to)) return undefined;
          const isNew = settled(from) !== settled(to);
          return (
            <path
              key={path}
              d={path}
              stroke={coloursOf(owner).edge}
              class={isNew ? 'vertex-after-landing' : undefined}
            />
          );
        })}
      </g>
      <g>{power(false)}</g>
      <g>
        {vertices.map((vertex) => {
          const owner = settled(vertex);
          return (
            owner !== undefined && (
              <g key={vertex} transform={onCell(grid, vertex)}>
                <Chip seat={owner} />
              </g>
            )
          );
        })}
      </g>
      <g>{arriving && <g transform={onCell(grid, arriving.vertex)}>{arriving.chip}</g>}</g>
      <g>{power(true)}</g>
    </>
  );
}
