import { itemAt } from '../../../core/rules/result.ts';
import { padded } from '../../../core/wording/columns.ts';
import { drawGrid, type Ink, type TextBoard } from '../../../core/wording/text-board.ts';
import { symbolOf } from '../diagram.ts';
import { colourOf } from '../jewel.ts';
import { gridOf } from '../options.ts';
import type { JewelsGame } from '../rules.ts';
import type { JewelsText } from './text.ts';

const INKS: readonly Ink[] = ['red', 'blue', 'green', 'yellow', 'magenta', 'bold', 'dim', 'cyan'];
const SYMBOL_WIDTH = 2;
const TERMINAL_WIDTH = 80;
const BETWEEN_BOARDS = '    ';

export const textBoard: TextBoard<JewelsGame, JewelsText> = {
  draw({ sides }, _seat, options, text, paint) {
    const width = 2 + options.columns * (SYMBOL_WIDTH + 1);
    const boards = sides.map(({ jewels, score, movesLeft }, seat) => {
      const mark = (cell: number): string => {
        const jewel = itemAt(jewels, cell);
        return paint(
          INKS[colourOf(jewel) ?? -1] ?? 'bold',
          padded(symbolOf(jewel, text.initials), SYMBOL_WIDTH),
        );
      };
      const caption = [
        sides.length > 1 ? itemAt(text.seats, seat) : '',
        `${text.number({ value: score })} ${text.points}`,
        movesLeft === null ? '' : text.movesLeftLine({ moves: movesLeft }),
      ].filter(Boolean);
      return [
        ...drawGrid(gridOf(options), mark, { width: SYMBOL_WIDTH }),
        ...caption.map((line) => padded(`   ${line}`, width)),
      ];
    });
    const fitsSideBySide = boards.length * width + BETWEEN_BOARDS.length <= TERMINAL_WIDTH;
    const lines = fitsSideBySide
      ? itemAt(boards, 0).map((_, line) => boards.map((board) => board[line]).join(BETWEEN_BOARDS))
      : boards.flat();
    return [
      ...lines.map((line) => line.trimEnd()),
      ...(options.specials ? [paint('dim', `   ${text.legend}`)] : []),
    ];
  },
};
