import { itemAt } from '../../../core/rules/result.ts';
import { drawGrid, type Ink, type TextBoard } from '../../../core/wording/text-board.ts';
import { colourAt, countTiles, gridOf, joinedTo } from '../board.ts';
import { coloursByCount } from '../colours.ts';
import type { ClearOut } from '../rules.ts';
import type { ClearOutText } from './text.ts';

const signs = ['@', '%', '*', '&', ')', 'O'];
const inks: readonly Ink[] = ['red', 'blue', 'yellow', 'green', 'magenta', 'cyan'];

export const textBoard: TextBoard<ClearOut, ClearOutText> = {
  draw({ board }, _seat, _options, text, paint) {
    const sign = (colour: number): string => paint(itemAt(inks, colour), itemAt(signs, colour));
    const lines = drawGrid(gridOf(board), (cell) => {
      const colour = colourAt(board, cell);
      if (colour === undefined) return paint('dim', '.');
      return joinedTo(board, cell).length > 1 ? paint('bold', sign(colour)) : sign(colour);
    });
    const stock = coloursByCount(board).map(
      (colour) => ` ${sign(colour)} ${text.tileCount(countTiles(board, colour), colour)}`,
    );
    return [...lines, '', ...stock];
  },
};
