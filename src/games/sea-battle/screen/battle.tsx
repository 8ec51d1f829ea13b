import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { type Cell, parseCell } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { onCell } from '../../../ui/board/art.ts';
import { Board, type BoardHandle, type GridBoardProps } from '../../../ui/board/board.tsx';
import { pageDetails } from '../../../ui/phrases.ts';
import { gridOf } from '../options.ts';
import { shotsBy, turnNumber } from '../rules.ts';
import { capitalised, nameOf, shotIn, spoken } from '../text/text.ts';
import { cellsShowing, shownWaters, watersOf } from '../waters.ts';
import { emptyWater } from '../wrecks.ts';
import type { SeaProps } from './props.ts';
import { Roster } from './roster.tsx';
import { EmptyMarks, Sea, ShotMark, Sights, Vessel } from './sea.tsx';
import { TypedEntry, typists } from './typed-entry.tsx';

/** The boards in play: the enemy's waters first, and the seat's own fleet, if it has one, beside or below them. */
export function Battle(props: SeaProps): JSX.Element {
  const { options, text, sight, seat, movers, marks, play, decline } = props;
  const { view } = sight;
  const mayFire = movers.includes(seat);
  // Someone who only watches is never offered a shot.
  const isGunner = useRef(typists.has(seat) && props.you === seat);
  isGunner.current ||= mayFire;
  const target = useRef<BoardHandle>(null);
  const [aimed, setAimed] = useState<Cell>();

  // Letters typed at the board would be taken for shortcuts, such as H for a hint.
  const orders = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (typists.has(seat)) orders.current?.querySelector('input')?.focus();
  }, [seat]);

  function fireAtBoard(cell: Cell): void {
    typists.delete(seat);
    fire(cell);
  }

  function fire(cell: Cell): boolean {
    // The rules would take a shot at the end of a wreck. The board marks it, so it must cost nothing.
    if (!emptyWater(options, shotsBy(view, seat)).has(cell)) return play(cell, seat);
    decline({ code: 'ruled-out', cell });
    return false;
  }

  /** After a first tap, the Fire button is as good as a second. */
  function fireAimed(): boolean {
    if (aimed === undefined) decline({ code: 'no-target' });
    else target.current?.moveCursor(aimed);
    return aimed !== undefined && fire(aimed);
  }

  function fireTyped(typed: string): boolean {
    if (!typed.trim()) return fireAimed();
    typists.add(seat);
    const cell = parseCell(gridOf(options), typed, options.firstRow);
    if (!cell.ok) decline(cell.refusal);
    return cell.ok && fire(cell.value);
  }

  const input: SideProps['input'] = {
    handle: target,
    onChoose: mayFire ? fireAtBoard : undefined,
    onAim: (cell, device) => setAimed(device === 'touch' ? cell : undefined),
  };
  return (
    <div class={`sea-screen ${options.hunt ? 'sea-hunt' : 'sea-battle'}`}>
      {shownWaters(options, seat).map((owner, place) => (
        <Side
          key={place}
          {...props}
          owner={owner}
          large={owner === opponent(marks?.seat ?? seat)}
          input={owner === seat ? undefined : input}
        />
      ))}
      <div class="sea-orders" ref={orders}>
        {!options.hunt && (
          <p class="sea-turn">
            {view.laid.every(Boolean) ? text.turn({ turn: turnNumber(view) }) : text.placing.waiting}
          </p>
        )}
        {!sight.outcome && isGunner.current && (
          <TypedEntry
            label={text.fireAt}
            placeholder={aimed === undefined ? text.cell : spoken(aimed, options)}
            action={text.fire}
            disabled={!mayFire}
            keepsAim={aimed !== undefined}
            onEnter={fireTyped}
          />
        )}
      </div>
    </div>
  );
}

interface SideProps extends SeaProps {
  readonly owner: Seat;
  /** Where only one board can be large, it is the one that is fired at, or that the coach has marked. */
  readonly large: boolean;
  readonly input: Pick<GridBoardProps, 'handle' | 'onChoose' | 'onAim'> | undefined;
}

function Side({
  options,
  text,
  sight,
  seat,
  you,
  names,
  fresh,
  pending,
  marks,
  owner,
  large,
  input,
}: SideProps): JSX.Element {
  const grid = gridOf(options);
  const waters = useMemo(() => watersOf(sight.view, owner), [sight.view, owner]);
  const { hulls, afloat, shots } = waters;
  const isOwn = owner === seat;
  const yourTitle = owner === you ? text.ownWaters : text.enemyWaters;
  const title = you === undefined && !options.hunt ? text.watersOf(owner, names[owner]) : yourTitle;
  const last = shots.at(-1);
  const sunk =
    last?.answer === 'sunk' &&
    text.sunkShip({ ship: capitalised(text.shipName(nameOf(options, last.ship))) });
  const sent = isOwn || pending === undefined ? undefined : parseCell(grid, pending);
  const landing = fresh?.seat === opponent(owner) ? shotIn(fresh.events) : undefined;
  // The news of a sinking outlasts the other side's answer.
  const seenLanding = useRef<Cell>(undefined);
  if (landing) seenLanding.current = landing.cell;
  const nameOfShip = (ship: number): string => text.shipName(nameOf(options, ship));

  const shipOn = (cell: Cell): number | undefined =>
    [...hulls].find(([, cells]) => cells.includes(cell))?.[0];
  const isSunk = (ship: number | undefined): boolean => ship !== undefined && !afloat.includes(ship);

  function describe(cell: Cell): string {
    const sighting = itemAt(waters.cells, cell);
    const ship = shipOn(cell);
    if (ship === undefined) return text.sightings[sighting];
    if (sighting === 'ship') return nameOfShip(ship);
    return pageDetails([nameOfShip(ship), isSunk(ship) ? text.sunk : text.sightings.hit]);
  }

  return (
    <div class={`sea-side ${isOwn ? 'sea-own' : 'sea-target'} ${large ? 'sea-large' : 'sea-small'}`}>
      <p class={you === undefined && names.length > 1 ? 'sea-title sea-named' : 'sea-title'}>
        <b>{title}</b>{' '}
        {sight.view.laid[owner] && (
          <span>
            {(you === undefined || owner === you ? text.afloat : text.toSink)({ ships: afloat.length })}
          </span>
        )}
      </p>
      <div class="sea-board">
        <Board
          grid={grid}
          label={title}
          firstRow={options.firstRow}
          describe={describe}
          marks={marks?.seat === opponent(owner) ? marks : undefined}
          {...input}
        >
          <Sea grid={grid} deep={!isOwn} />
          <EmptyMarks grid={grid} cells={cellsShowing(waters, 'empty')} />
          {[...hulls].map(([ship, cells]) => (
            <Vessel
              key={`${owner} ${ship}`}
              grid={grid}
              cells={cells}
              kind={itemAt(options.ships, ship)}
              look={isSunk(ship) ? 'sea-wreck' : undefined}
            />
          ))}
          {shots.map(({ cell, answer }, index) => (
            <g key={`${owner} ${cell}`} transform={onCell(grid, cell)}>
              {cell === landing?.cell && <circle class="sea-splash" r="46" />}
              <g
                class={`sea-shot ${isSunk(shipOn(cell)) ? 'sea-ember' : ''} ${cell === landing?.cell ? 'sea-landing' : ''}`}
              >
                <ShotMark answer={answer} />
              </g>
              {index === shots.length - 1 && <Sights />}
            </g>
          ))}
          {sent?.ok && <circle class="sea-pending" r="30" transform={onCell(grid, sent.value)} />}
        </Board>
        {sunk && seenLanding.current === last.cell && (
          <p key={last.cell} class="sea-news" aria-hidden="true">
            {sunk}
          </p>
        )}
      </div>
      <Roster
        options={options}
        text={text}
        label={title}
        stateOf={(ship) => (isSunk(ship) ? 'sunk' : 'afloat')}
      />
    </div>
  );
}
