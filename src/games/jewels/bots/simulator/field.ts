import type { Cell, Grid } from '../../../../core/rules/grid.ts';
import {
  colourOf,
  type Gapped,
  type Jewel,
  type Jewels,
  jewelOf,
  kindOf,
  kinds,
  MOST_COLOURS,
} from '../../jewel.ts';

/**
 * A board for search: column by column inside a blank border, each jewel with one bit for its colour
 * and one for its kind. Three places hold a run exactly when they share a colour bit.
 */
export type Field = Int32Array;

/** An index into a field. */
export type Place = number;

export const COLOUR_BITS = (1 << MOST_COLOURS) - 1;
export const BOMB_BIT = 1 << MOST_COLOURS;
export const STAR_BIT = BOMB_BIT << 1;
export const PRISM_BIT = STAR_BIT << 1;

/** The border, a gap, or a jewel that has not been seen. */
export const BLANK = 0;

/** Wide enough to look two places past any jewel. */
const BORDER = 2;
const KIND_BITS = { plain: 0, bomb: BOMB_BIT, star: STAR_BIT, prism: PRISM_BIT };

export function bitsOf(jewel: Jewel | null): number {
  if (jewel === null) return BLANK;
  const colour = colourOf(jewel);
  return KIND_BITS[kindOf(jewel)] | (colour === undefined ? 0 : 1 << colour);
}

/** The number of a jewel's colour. */
export function colourIndex(bits: number): number {
  return 31 - Math.clz32(bits & COLOUR_BITS);
}

/** How a grid lies in a field. The place below is 1 further, and the place to the right `across` further. */
export class Frame {
  readonly columns: number;
  readonly rows: number;
  readonly across: number;
  readonly size: number;
  /** Every place of the board. */
  readonly places: Int32Array;

  constructor({ columns, rows }: Grid) {
    this.columns = columns;
    this.rows = rows;
    this.across = rows + BORDER;
    this.size = (columns + 2 * BORDER + 1) * this.across;
    this.places = Int32Array.from({ length: columns * rows }, (_, cell) => this.placeOf(cell));
  }

  top(column: number): Place {
    return (column + BORDER) * this.across;
  }

  columnOf(place: Place): number {
    return ((place / this.across) | 0) - BORDER;
  }

  rowOf(place: Place): number {
    return place % this.across;
  }

  placeOf(cell: Cell): Place {
    return this.top(cell % this.columns) + Math.floor(cell / this.columns);
  }

  cellOf(place: Place): Cell {
    return this.rowOf(place) * this.columns + this.columnOf(place);
  }

  fieldOf(board: Gapped): Field {
    const field = new Int32Array(this.size);
    for (const [cell, jewel] of board.entries()) field[this.placeOf(cell)] = bitsOf(jewel);
    return field;
  }

  /** The jewels of a full field. */
  boardOf(field: Field): Jewels {
    return Array.from(this.places, (place) => {
      const bits = at(field, place);
      return jewelOf(colourIndex(bits), kinds.find((kind) => bits & KIND_BITS[kind]) ?? 'plain');
    });
  }
}

/** The jewel at a place, which is always inside the field. */
export function at(field: Field, place: Place): number {
  return field[place] as number;
}
