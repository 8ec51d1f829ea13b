import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { onCell } from '../../../ui/board/art.ts';
import { Board } from '../../../ui/board/board.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/fields.tsx';
import type { OptionsProps } from '../../../ui/screen.ts';
import { BLACK, type Discs, discOf, EMPTY, grid, ownerOf, squares, WHITE } from '../board.ts';
import { positionOf, type Reversi } from '../rules.ts';
import { setUpOf } from '../start.ts';
import { optionsFrom } from '../start-options.ts';
import type { ReversiText } from '../text/text.ts';
import { Disc, Felt } from './art.tsx';

const CYCLE = `${EMPTY}${discOf(BLACK)}${discOf(WHITE)}${EMPTY}`;

/** Sets up the position that a game starts from. */
export function Editor({ options, text, onChange }: OptionsProps<Reversi, ReversiText>): JSX.Element {
  const { discs, side: mover } = setUpOf(options);

  function setUp(next: Discs, first: Seat): void {
    onChange(optionsFrom(next, first));
  }

  function cycle(square: Cell): void {
    const next = CYCLE.charAt(CYCLE.indexOf(discs.charAt(square)) + 1);
    setUp(discs.slice(0, square) + next + discs.slice(square + 1), mover);
  }

  return (
    <>
      <p class="field-note">{text.editor.help}</p>
      <div class="position-editor">
        <Board
          grid={grid}
          label={text.editor.title}
          describe={(square) => text.discs[ownerOf(discs, square) ?? -1] ?? text.empty}
          confirms={() => true}
          onChoose={cycle}
        >
          <Felt />
          {squares.map((square) => {
            const owner = ownerOf(discs, square);
            return (
              <g key={square} transform={onCell(grid, square)}>
                {owner !== undefined && <Disc seat={owner} />}
              </g>
            );
          })}
        </Board>
      </div>
      <p class="field-note" role="status">
        {positionOf(discs, mover).mover === null && text.editor.finished}
      </p>
      <Choice
        label={text.editor.toMove}
        value={mover}
        choices={text.seats.map((label, value) => ({ value, label }))}
        onChange={(first) => setUp(discs, first)}
      />
      <Button
        icon="rotate"
        label={text.editor.reset}
        disabled={!options.position && !options.handicap}
        onClick={() => onChange({})}
      />
    </>
  );
}
