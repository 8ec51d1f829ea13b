import { vertices } from './board.ts';
import type { Dealing } from './hand.ts';
import type { Position } from './rules.ts';

/**
 * The position that a drawing shows, apex first: `R` and `Y` are chips, `.` is empty, `P` is a free power,
 * and `r` and `y` are chips on a power. Rows left out at the bottom are empty. Red holds one plain chip.
 */
export function diagram(
  drawing: string,
  changes: Partial<Pick<Position, 'chips' | 'mover' | 'hand'>> = {},
  dealing: Dealing = { wildOneIn: [8, 5] },
): Position {
  const marks = drawing.replace(/\s/g, '').padEnd(vertices.length, '.');
  return {
    ...dealing,
    chips: marks.replace(/[.P]/g, '-').toUpperCase(),
    powers: vertices.filter((cell) => /[Pry]/.test(marks.charAt(cell))),
    mover: 0,
    hand: { plain: 1, wild: 0 },
    ...changes,
  };
}
