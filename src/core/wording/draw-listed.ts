import { type Cell, cellAt, columnName, type Grid } from '../rules/grid.ts';

type Mark = (cell: Cell) => string;

/** Lines of text that can be written anywhere. */
class Canvas {
  private readonly places: string[][] = [];

  /** `width` is what shows of `text`, which may hold colours too. */
  write(x: number, y: number, text: string, width: number = text.length): void {
    this.places[y] ??= [];
    for (let step = 0; step < width; step++) this.places[y][x + step] = step === 0 ? text : '';
  }

  lines(): string[] {
    const lines = Array.from(this.places, (line = []) => Array.from(line, (place = ' ') => place).join(''));
    const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
    return lines.map((line) => line.slice(indent));
  }
}

/** Each column's letter continues its slanting line, above the top row or below the bottom one. */
export function drawHexagons(grid: Grid, mark: Mark, width: number, firstRow: number): string[] {
  const canvas = new Canvas();
  const half = Math.ceil((width + 1) / 2);
  const numberWidth = `${grid.rows - 1 + firstRow}`.length + 1;
  const offset = (column: number, row: number): number => numberWidth + half * (2 * column + row + 1);
  for (const [cell, { column, row }] of grid.points?.entries() ?? []) {
    const x = offset(column, row);
    canvas.write(x, row + 1, mark(cell), width);
    const number = `${row + firstRow} `;
    if (cellAt(grid, column - 1, row) === undefined) canvas.write(x - number.length, row + 1, number);
    if (row === 0) canvas.write(offset(column, -1), 0, columnName(column));
    else if (row === grid.rows - 1 && cellAt(grid, 0, 0) === undefined)
      canvas.write(offset(column, grid.rows), grid.rows + 1, columnName(column));
  }
  return canvas.lines();
}

/** Each point is its mark in brackets after its name, with strokes for its links. */
export function drawPoints({ points = [] }: Grid, mark: Mark, width: number): string[] {
  const canvas = new Canvas();
  const nameWidth = Math.max(...points.map(({ name = '' }) => name.length));
  const pitch = nameWidth + width + 4;
  const placed = points.map((point) => ({
    ...point,
    x: nameWidth + 1 + point.column * pitch,
    y: 2 * point.row,
  }));
  for (const from of placed) {
    for (const to of from.neighbours.flatMap((cell) => placed[cell] ?? [])) {
      const [across, down] = [to.x - from.x, to.y - from.y];
      if (down === 0) for (let x = from.x; x < to.x; x++) canvas.write(x, from.y, '-');
      for (let step = 1; step < down; step++)
        canvas.write(
          from.x + Math.round((across * step) / down),
          from.y + step,
          '/|\\'.charAt(Math.sign(across) + 1),
        );
    }
  }
  for (const [cell, { x, y, name = '' }] of placed.entries())
    canvas.write(x - name.length - 1, y, `${name}[${mark(cell)}]`, name.length + width + 2);
  return canvas.lines();
}
