import type { Board, Side } from './board.ts';

/** A board from rows of digits and dots, top row first, with any white space between rows. */
export function boardOf(diagram: string, slide: Side = 'left'): Board {
  const rows = diagram.trim().split(/\s+/);
  return { columns: rows[0]?.length ?? 0, rows: rows.length, slide, tiles: rows.join('') };
}
