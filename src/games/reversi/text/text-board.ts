import { drawGrid, type TextBoard } from '../../../core/wording/text-board.ts';
import { BLACK, canPlay, discOf, grid, ownerOf, WHITE } from '../board.ts';
import type { Reversi } from '../rules.ts';
import type { ReversiText } from './text.ts';

/** Letters, since a filled circle looks black on a light terminal and white on a dark one. */
export const textBoard: TextBoard<Reversi, ReversiText> = {
  draw(view, seat, options, text, paint) {
    const { discs, mover } = view;
    const disc = (owner: number): string => paint(owner === BLACK ? 'cyan' : 'yellow', discOf(owner));
    const rows = drawGrid(grid, (square) => {
      const owner = ownerOf(discs, square);
      if (owner !== undefined) return disc(owner);
      return mover === seat && canPlay(discs, square, seat) ? paint('green', '+') : paint('dim', '.');
    });
    const legend = [BLACK, WHITE].map((owner) => `${disc(owner)} ${text.seats[owner]}`);
    const board = rows.map((row, index) => (legend[index - 1] ? `${row}   ${legend[index - 1]}` : row));
    const prelude = text.prelude?.(view, options);
    return prelude ? [...board, paint('dim', prelude)] : board;
  },
};
