import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { cellsOf } from '../../../core/rules/grid.ts';
import { CELL, onCell } from '../../../ui/board/art.ts';
import { type Course, type Land, landAt } from '../course.ts';
import { regionPath, scatter } from './regions.ts';

export const landColours: Readonly<Record<Land, { readonly fill: string; readonly shore: string }>> = {
  dirt: { fill: '#e2c48d', shore: '#c2a56b' },
  grass: { fill: '#8fbf6a', shore: '#8fbf6a' },
  water: { fill: '#4d9fd1', shore: '#bfe4ee' },
  ice: { fill: '#e9f6fa', shore: '#b3d6e2' },
  mountain: { fill: '#8d8578', shore: '#756e63' },
};

/** Each land has a sign of its own, so that the map also reads without colour. Drawn around (0, 0). */
export function LandSign({ land }: { readonly land: Land }): JSX.Element {
  switch (land) {
    case 'dirt':
      return <path d="M-22-14h.1M16-22h.1M22 16h.1M-12 22h.1" stroke="#b3925a" stroke-width="7" />;
    case 'grass':
      return (
        <path d="M-26-8l-5-11m11 11v-15m6 15l5-11M14 26l-4-9m10 9l3-12" stroke="#5f9444" stroke-width="4" />
      );
    case 'water':
      return <path d="M-26-12q8 9 16 0q8 9 16 0M-8 14q8 9 16 0q8 9 16 0" stroke="#c9e9f7" stroke-width="4" />;
    case 'ice':
      return <path d="M0-16v32M-14-8l28 16M-14 8l28-16" stroke="#93c3d6" stroke-width="4" />;
    case 'mountain':
      return (
        <>
          <path d="M4 30l20-40 22 40z" fill="#6a6359" />
          <path d="M-44 32l36-68 38 68z" fill="#b5ac9d" />
          <path d="M-8-36l38 68H2l-8-22 5-14z" fill="#57514a" />
          <path d="M-8-36l14 25-9-3-6 7-5-8-8 5z" fill="#fff" />
        </>
      );
  }
}

/** The map: meadow, with the other lands lying on it as smooth regions. */
export function Terrain({ course }: { readonly course: Course }): JSX.Element {
  const { grid } = course;
  const clip = useId();
  const sheet = { width: grid.columns * CELL, height: grid.rows * CELL, rx: 16 };
  const region = (land: Land, ...beneath: Land[]): JSX.Element => (
    <path
      d={regionPath(grid, (cell) => [land, ...beneath].includes(landAt(course, cell)))}
      fill={landColours[land].fill}
      stroke={landColours[land].shore}
      stroke-width="5"
    />
  );
  const lines = cellsOf(grid).map(
    (cell) => `M${(cell % grid.columns) * CELL} ${Math.floor(cell / grid.columns) * CELL}m0 100v-100h100`,
  );
  return (
    <g clip-path={`url(#${clip})`} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <clipPath id={clip}>
        <rect {...sheet} />
      </clipPath>
      <rect {...sheet} fill={landColours.grass.fill} />
      {region('dirt')}
      {region('water')}
      {region('ice', 'mountain')}
      {region('mountain')}
      <path d={lines.join('')} stroke="#1d2a1624" stroke-width="1.5" />
      {cellsOf(grid).map((cell) => {
        const drift = `translate(${5 * scatter(cell, 3)} ${5 * scatter(cell, 4)}) scale(${1 + 0.1 * scatter(cell, 5)})`;
        return (
          <g key={cell} transform={`${onCell(grid, cell)} ${drift}`}>
            <g class="upright">
              <LandSign land={landAt(course, cell)} />
            </g>
          </g>
        );
      })}
    </g>
  );
}
