import {
  type Cell,
  cellCount,
  type Direction,
  type Grid,
  neighbours,
  orthogonal,
  step,
} from '../../core/rules/grid.ts';
import { pick, type Random } from '../../core/rules/random.ts';
import { type Land, lands } from './course.ts';

/** There is one ridge, one lake and one track for about this many cells. */
const CELLS_PER_FEATURE = 32;

/**
 * Grassland with ridges, ice below them, lakes, and dirt tracks in between, but no land slower than `slowest`.
 * By cell, an index in `lands`.
 */
export function drawLandscape(grid: Grid, random: Random, slowest: Land = 'mountain'): number[] {
  const terrain: Land[] = new Array(cellCount(grid)).fill('grass');
  const features = Math.round(terrain.length / CELLS_PER_FEATURE);
  const anywhere = (): Cell => random.below(terrain.length);
  const isGrass = (cell: Cell): boolean => terrain[cell] === 'grass';
  const cover = (cells: readonly Cell[], land: Land): void => {
    if (lands.indexOf(land) > lands.indexOf(slowest)) return;
    for (const cell of cells.filter(isGrass)) terrain[cell] = land;
  };

  /** A compact patch: a cell beside several of its cells is the likelier to join it. */
  function patch(start: Cell, size: number): Cell[] {
    const cells = [start];
    const border: Cell[] = [];
    for (let newest = start; cells.length < size; cells.push(newest)) {
      border.push(...neighbours(grid, newest));
      const open = border.filter((cell) => isGrass(cell) && !cells.includes(cell));
      if (open.length === 0) break;
      newest = pick(open, random);
    }
    return cells;
  }

  /** A line that keeps its bearing, and now and then slips to one side. */
  function line(start: Cell, length: number, isOpen: (cell: Cell) => boolean): Cell[] {
    const bearing = pick(orthogonal, random);
    const side = pick([-1, 1], random);
    const aside: Direction = [bearing[1] * side, bearing[0] * side];
    const cells = [start];
    for (let end = start; cells.length < length; cells.push(end)) {
      const ways = random.below(3) === 0 ? [aside, bearing] : [bearing, aside];
      const next = ways.map((way) => step(grid, end, way)).find((cell) => cell !== undefined && isOpen(cell));
      if (next === undefined) break;
      end = next;
    }
    return cells;
  }

  for (let count = 0; count < features; count++) {
    const ridge = line(anywhere(), 5 + random.below(4), () => true);
    cover(ridge, 'mountain');
    cover(patch(pick(ridge, random), 4 + random.below(3)), 'ice');
  }
  for (let count = 0; count < features; count++) cover(patch(anywhere(), 5 + random.below(5)), 'water');
  for (let count = 0; count < 2 * features; count++)
    cover(line(anywhere(), 5 + random.below(6), isGrass), 'dirt');
  return terrain.map((land) => lands.indexOf(land));
}
