import { useState } from 'preact/hooks';
import { freshSeed } from '../../../core/match/seed.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import type { BoardInput, Drag } from '../../../ui/board/input.ts';
import { playTones } from '../../../ui/sound.ts';
import { firstFreeBerth, headingOf, heldOver, type Placed, turned, turnedInPlace } from '../dock.ts';
import { checkShip, type Heading, type Ship } from '../fleet.ts';
import { gridOf, lengthOf, placingOrder } from '../options.ts';
import { randomFleet } from '../random-fleet.ts';
import { capitalised, nameOf, spokenEnds } from '../text/text.ts';
import { keepFleet, recallFleet } from './draft.ts';
import type { SeaProps } from './props.ts';
import { MOORING } from './sounds.ts';

/** A ship that is off the water, and the cells over which it hangs. */
export interface Held {
  readonly ship: number;
  readonly cells: Ship;
}

export interface Placing {
  readonly fleet: Placed;
  /** The next ship to place. */
  readonly inHand: Held | undefined;
  readonly dragged: Held | undefined;
  readonly input: BoardInput;
  /** Says why if the ship cannot lie there, and is then false. */
  place(held: Held): boolean;
  rotate(): void;
  shuffle(): void;
  clear(): void;
  /** Plays the finished fleet. */
  launch(): void;
}

/** A fleet in the making, and what mouse, touch and keys do to it. `moveCursor` steers the board's cursor. */
export function usePlacing(
  { options, text, seat, play, decline, announce }: SeaProps,
  moveCursor: (cell: Cell) => void,
): Placing {
  const grid = gridOf(options);
  const noShips = options.ships.map(() => undefined);
  const anyFleet = (): Placed => randomFleet(options, fastRandom(freshSeed()));
  const [fleet, setFleet] = useState(() => {
    const draft = recallFleet(options, seat);
    // Where ships are asked for in an order of their own, as in High Seas, that dialogue is the opening.
    return draft.some(Boolean) || options.smallestFirst ? draft : anyFleet();
  });
  const [heading, setHeading] = useState<Heading>('across');
  const [cursor, setCursor] = useState<Cell>();
  const [dragged, setDragged] = useState<Held>();

  const nextOf = (placed: Placed): number | undefined => placingOrder(options).find((ship) => !placed[ship]);
  const shipOn = (cell: Cell): number => fleet.findIndex((cells) => cells?.includes(cell));
  const hold = (ship: number, cell: Cell, way = heading): Held => ({
    ship,
    cells: heldOver(grid, cell, way, lengthOf(options, ship)),
  });
  const next = nextOf(fleet);
  const inHand =
    next === undefined ? undefined : hold(next, cursor ?? firstFreeBerth(options, fleet, next, heading));

  const whereIs = ({ ship, cells }: Held): string =>
    text.placing.placed({
      ship: capitalised(text.shipName(nameOf(options, ship))),
      ends: spokenEnds(cells, options),
    });
  const askFor = (ship: number | undefined): string =>
    ship === undefined
      ? text.placing.complete
      : text.placing.inHand({ ship: text.shipNoun(nameOf(options, ship)), length: lengthOf(options, ship) });

  function change(placed: Placed, news: string): void {
    setFleet(placed);
    keepFleet(options, seat, placed);
    setCursor(undefined);
    announce(sentences([news, askFor(nextOf(placed))]));
  }

  function place(held: Held): boolean {
    const refusal = checkShip(options, fleet, held.ship, held.cells);
    if (refusal) {
      decline(refusal);
      return false;
    }
    change(fleet.with(held.ship, held.cells), whereIs(held));
    playTones(MOORING);
    return true;
  }

  function rotate(): void {
    if (!inHand) return;
    setHeading(turned(heading));
    announce(whereIs(hold(inHand.ship, Math.min(...inHand.cells), turned(heading))));
  }

  function turnShipOn(cell: Cell): void {
    const ship = shipOn(cell);
    if (ship >= 0) place({ ship, cells: turnedInPlace(options, fleet, ship, cell) });
  }

  function pickUp(cell: Cell): void {
    const ship = shipOn(cell);
    const cells = fleet[ship];
    if (!cells) return;
    change(fleet.with(ship, undefined), '');
    setHeading(headingOf(cells));
    setCursor(Math.min(...cells));
    moveCursor(Math.min(...cells));
  }

  /** A drag carries the ship that it began on, by that cell, or else the ship in hand. */
  function carried({ from, to }: Drag): Held | undefined {
    const ship = shipOn(from);
    const cells = fleet[ship];
    if (to === undefined) return undefined;
    if (cells)
      return { ship, cells: heldOver(grid, to, headingOf(cells), cells.length, cells.indexOf(from)) };
    return inHand && hold(inHand.ship, to);
  }

  const input: BoardInput = {
    onChoose(cell, device) {
      if (!inHand) return device === 'keys' ? pickUp(cell) : turnShipOn(cell);
      // A mouse or the keys stay where they are, so the next ship appears there.
      if (place(hold(inHand.ship, cell)) && device !== 'touch') setCursor(cell);
    },
    onSecondary: inHand ? rotate : turnShipOn,
    onAim(cell, device) {
      // After a first tap the ship stays put, so that the buttons can turn and place it.
      if (cell !== undefined || device !== 'touch') setCursor(cell);
    },
    limitCursor: inHand && ((cell) => Math.min(...hold(inHand.ship, cell).cells)),
    confirms: inHand ? undefined : () => true,
    canDrag: (from) => inHand !== undefined || shipOn(from) >= 0,
    onDrag: (drag) => setDragged(drag && carried(drag)),
    onDrop(drag) {
      const held = carried(drag);
      if (held) place(held);
    },
  };

  return {
    fleet,
    inHand,
    dragged,
    input,
    place,
    rotate,
    shuffle: () => change(anyFleet(), text.placing.shuffled),
    clear: () => change(noShips, ''),
    launch() {
      const ships = fleet.filter((cells) => cells !== undefined);
      if (play(ships, seat)) keepFleet(options, seat, noShips);
    },
  };
}
