import { type Cell, cellName, columnName, columnOf } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Caption, TextOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { details, sentences } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import { type Board, colourAt, countTiles, type Frame, gridOf, groupsOf, stacksOf } from '../board.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import type { ClearOut, ClearOutEvent, Removal } from '../rules.ts';
import { CLEARING_BONUS, MIN_COLOURS, MIN_SIDE } from '../rules.ts';

export function removalIn(events: readonly ClearOutEvent[] | undefined): Removal | undefined {
  return events?.find((event) => event.code === 'removed');
}

export type ClearOutText = TextOf<
  ClearOut,
  GameMessages,
  {
    /** By colour. */
    readonly tiles: readonly string[];
    /** A number of tiles of one colour, such as "3 red hearts". */
    tileCount(count: number, colour: number): string;
  }
>;

export function gameText(m: GameMessages & Caption, language: Language): ClearOutText {
  const { rules, events, refusals, position } = m;
  const tiles = Object.values(m.tiles);
  const tileCount = (count: number, colour: number): string =>
    itemAt(Object.values(m.tileCounts), colour)({ count });

  /** Each column that holds tiles, from left to right, with its tiles from the floor up. */
  function columns(board: Board): string[] {
    const stacks = stacksOf(board);
    return (board.slide === 'left' ? stacks : stacks.reverse()).map((stack) =>
      position.column({
        letter: columnName(columnOf(gridOf(board), itemAt(stack, 0))).toUpperCase(),
        tiles: details(
          stack.map((cell) => tiles[colourAt(board, cell) ?? 0]),
          language,
        ),
      }),
    );
  }

  return {
    ...m,
    tiles,
    tileCount,
    seats: Object.values(m.seats),
    rules: (options) => [
      rules.groups,
      rules.scoring,
      rules.falling(options),
      rules.end({ bonus: CLEARING_BONUS }),
    ],
    events: {
      ...fillIn(events),
      removed: ({ group, colour, points }) =>
        events.removed({ tiles: tileCount(group.length, colour), points }),
      cleared: () => events.cleared({ bonus: CLEARING_BONUS }),
    },
    refusals: {
      ...fillIn(refusals, {
        cell: (cell: Cell, frame: Frame) => cellName(gridOf(frame), cell).toUpperCase(),
      }),
      'board-too-small': () => refusals['board-too-small']({ least: MIN_SIDE }),
      'too-few-colours': () => refusals['too-few-colours']({ least: MIN_COLOURS }),
    },
    prompt: () => m.prompt,
    position: ({ board }) =>
      sentences([
        position.totals({ tiles: countTiles(board), groups: groupsOf(board).length }),
        ...columns(board),
      ]),
    listing: (move, made) => `${move?.toUpperCase()} +${removalIn(made)?.points}`,
    score: (points) => m.score({ points }),
    verdict: ({ board }) => m.verdict({ left: countTiles(board) }),
  };
}
