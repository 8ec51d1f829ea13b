import type { JSX } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../core/rules/grid.ts';
import { Board } from '../../../ui/board/board.tsx';
import { Fitted } from '../../../ui/board/fitted.tsx';
import type { Device } from '../../../ui/board/input.ts';
import { useLinger } from '../../../ui/motion.ts';
import { pageDetails } from '../../../ui/phrases.ts';
import type { BoardProps } from '../../../ui/screen.ts';
import { colourAt, countTiles, gridOf, groupsOf } from '../board.ts';
import { type ClearOut, pointsFor } from '../rules.ts';
import { type ClearOutText, removalIn } from '../text/text.ts';
import { Tray } from './art.tsx';
import { Burst, Preview, Wreath } from './effects.tsx';
import { Tally } from './tally.tsx';
import { Tiles } from './tiles.tsx';
import { durationOf } from './timing.ts';
import './clear-out.css';

type ClearOutProps = BoardProps<ClearOut, ClearOutText>;

const MARGIN = 12;

/** Any flatter and an emblem would be lost; any taller and a tile would be a stripe. */
const STRETCHES = [0.75, 1.5] as const;

/** Tiles fall, so the board cannot be turned to suit a screen. Its cells stretch instead. */
export function ClearOutBoard(props: ClearOutProps): JSX.Element {
  return (
    <Fitted class="clear-out" grid={gridOf(props.sight.view.board)} margin={MARGIN} stretches={STRETCHES}>
      {({ stretch }) => <TrayAndTally {...props} stretch={stretch} />}
    </Fitted>
  );
}

function TrayAndTally(props: ClearOutProps & { readonly stretch: number }): JSX.Element {
  const { options, sight, movers, fresh, marks, text, play, stretch } = props;
  const { board } = sight.view;
  const grid = useMemo(() => ({ ...gridOf(board), stretch }), [board, stretch]);
  const [aimedAt, setAimedAt] = useState<Cell>();
  const lastChosen = useRef<Cell>(undefined);
  const isMoving = useLinger(fresh, fresh ? durationOf(fresh) : 0);
  const removal = removalIn(fresh?.events);
  const serial = sight.history.length;

  const groups = useMemo(
    () => new Map(groupsOf(board).flatMap((group) => group.map((cell) => [cell, group] as const))),
    [board],
  );
  const aimed = aimedAt === undefined || movers.length === 0 ? undefined : groups.get(aimedAt);
  // Kept while only the cursor moves.
  const tiles = useMemo(
    () => <Tiles {...{ board, grid, removal, serial }} />,
    [board, grid, removal, serial],
  );

  const describe = useCallback(
    (cell: Cell): string => {
      const colour = colourAt(board, cell);
      if (colour === undefined) return text.empty;
      const size = groups.get(cell)?.length;
      return pageDetails([
        text.tiles[colour],
        size ? text.preview({ size, worth: pointsFor(size) }) : text.alone,
      ]);
    },
    [board, groups, text],
  );

  function choose(cell: Cell, device: Device): void {
    // The second half of a double click must not take whatever is falling into the same place.
    if (device === 'mouse' && isMoving && cell === lastChosen.current) return;
    if (play(cell)) lastChosen.current = cell;
  }

  return (
    <>
      <Board
        grid={grid}
        label={text.board}
        describe={describe}
        marks={marks}
        margin={MARGIN}
        onChoose={sight.outcome ? undefined : choose}
        onAim={setAimedAt}
        // A first tap shows a group, and a second anywhere on it takes it. A tile in no group is refused at once.
        confirms={(cell, first) =>
          !groups.has(cell) || (first !== undefined && groups.get(first) === groups.get(cell))
        }
      >
        <Tray {...grid} />
        <g data-moving={isMoving}>{tiles}</g>
        {removal && <Burst key={serial} grid={grid} removal={removal} />}
        {aimed && !isMoving && <Preview board={board} grid={grid} group={aimed} />}
        {countTiles(board) === 0 && <Wreath grid={grid} colours={options.colours} />}
      </Board>
      <Tally
        {...{ board, aimed, text }}
        colours={options.colours}
        last={removalIn(sight.history.at(-1)?.events)}
      />
    </>
  );
}
