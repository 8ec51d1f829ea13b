import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { Board, type BoardHandle } from '../../../ui/board/board.tsx';
import { Outline } from '../../../ui/board/marks.tsx';
import { Button } from '../../../ui/button.tsx';
import { checkShip, ringOf } from '../fleet.ts';
import { parseShip } from '../notation.ts';
import { gridOf } from '../options.ts';
import { askEnds, nameOf, spokenEnds } from '../text/text.ts';
import type { SeaProps } from './props.ts';
import { Roster } from './roster.tsx';
import { EmptyMarks, Sea, Vessel } from './sea.tsx';
import { TypedEntry, typists } from './typed-entry.tsx';
import { type Held, usePlacing } from './use-placing.ts';

/** Laying a fleet in three ways at once: shuffled and dragged, ship by ship at the cursor, or typed. */
export function Placement(props: SeaProps): JSX.Element {
  const { options, text, seat, decline } = props;
  const words = text.placing;
  const grid = gridOf(options);
  const board = useRef<BoardHandle>(null);
  const quay = useRef<HTMLDivElement>(null);
  const placing = usePlacing(props, (cell) => board.current?.moveCursor(cell));
  const { fleet, inHand, dragged } = placing;
  const held = dragged ?? inHand;
  const isBlocked = held && checkShip(options, fleet, held.ship, held.cells) !== undefined;
  const moored = fleet.flatMap((cells, ship) => (cells && ship !== held?.ship ? [{ ship, cells }] : []));
  const forbidden = options.touching ? [] : [...new Set(moored.flatMap(({ cells }) => ringOf(grid, cells)))];

  // The Type button gives way to the field, and the field to the last ship. Neither may take the focus away with it.
  const wasTyped = useRef(false);
  useLayoutEffect(() => void typists.delete(seat), []);
  useLayoutEffect(() => {
    if (wasTyped.current) quay.current?.querySelector<HTMLElement>(inHand ? 'input' : '.primary')?.focus();
    wasTyped.current = false;
  });

  function startTyping(): void {
    wasTyped.current = true;
    placing.clear();
  }

  function placeTyped({ ship, cells }: Held, typed: string): boolean {
    wasTyped.current = true;
    if (!typed.trim()) return placing.place({ ship, cells });
    typists.add(seat);
    const ends = parseShip(typed, ship, options);
    if (!ends.ok) decline(ends.refusal);
    return ends.ok && placing.place({ ship, cells: ends.value });
  }

  function describe(cell: Cell): string {
    const ship = fleet.findIndex((cells) => cells?.includes(cell));
    if (ship >= 0) return text.shipName(nameOf(options, ship));
    return text.sightings[forbidden.includes(cell) ? 'empty' : 'water'];
  }

  const question = inHand && askEnds(text, options, inHand.ship);
  const vessels = [...moored, ...(held ? [held] : [])];
  return (
    <div class="sea-screen sea-placement">
      <div class="sea-board">
        <Board
          {...placing.input}
          grid={grid}
          label={text.ownWaters}
          firstRow={options.firstRow}
          describe={describe}
          firstCell={0}
          ownCursor={held !== undefined}
          handle={board}
        >
          <Sea grid={grid} />
          <EmptyMarks grid={grid} cells={forbidden} />
          {held?.cells.map((cell) => (
            <Outline
              key={cell}
              grid={grid}
              cell={cell}
              class={isBlocked ? 'sea-berth sea-blocked' : 'sea-berth'}
            />
          ))}
          {vessels.map(({ ship, cells }) => (
            <Vessel
              key={ship}
              grid={grid}
              cells={cells}
              kind={itemAt(options.ships, ship)}
              look={ship === held?.ship ? 'sea-held' : undefined}
            />
          ))}
        </Board>
      </div>
      <div class="sea-quay" ref={quay}>
        <Roster
          options={options}
          text={text}
          label={text.ownWaters}
          stateOf={(ship) => (ship === held?.ship ? 'in-hand' : fleet[ship] ? 'afloat' : 'waiting')}
        />
        {inHand && question ? (
          <div key="typing" class="sea-instructions">
            <p class="sea-help sea-mouse-help">{words.helpInHand}</p>
            <p class="sea-question" aria-hidden="true">
              {question}
            </p>
            <TypedEntry
              label={question}
              placeholder={spokenEnds(inHand.cells, options).replace('–', ' ')}
              action={words.place}
              onEnter={(typed) => placeTyped(inHand, typed)}
            />
            <Button label={words.rotate} icon="rotate" repeats iconOnly onClick={placing.rotate} />
          </div>
        ) : (
          <div class="sea-instructions">
            <span class="sea-help">{words.helpWithFleet}</span>
            <Button label={words.type} icon="keyboard" onClick={startTyping} />
          </div>
        )}
        <div class="sea-buttons">
          <Button
            label={words.shuffle}
            icon="shuffle"
            repeats
            look={inHand && 'primary'}
            onClick={placing.shuffle}
          />
          <Button label={words.clear} disabled={!fleet.some(Boolean)} onClick={placing.clear} />
          <Button
            label={words.ready}
            icon="check"
            look={inHand ? undefined : 'primary'}
            disabled={inHand !== undefined}
            onClick={placing.launch}
          />
        </div>
      </div>
    </div>
  );
}
