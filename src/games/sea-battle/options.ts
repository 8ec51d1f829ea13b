import * as v from 'valibot';
import type { Seat } from '../../core/rules/game.ts';
import { type Grid, squareGrid } from '../../core/rules/grid.ts';
import { wholeNumber } from '../../core/rules/options.ts';

export interface ShipClass {
  /** One of `standardNames`, which are translated, or a name of the player's own. */
  readonly name: string;
  readonly length: number;
}

export interface SeaBattleOptions {
  readonly size: number;
  /** In fleet order. A ship is known everywhere by its index here. */
  readonly ships: readonly ShipClass[];
  /** If false, ships may not touch, not even at corners. */
  readonly touching: boolean;
  /** A hit earns another shot. */
  readonly extraShot: boolean;
  readonly firstShot: Seat | 'random';
  /** The number that people see on the top row. Records always count from 1. */
  readonly firstRow: 0 | 1;
  /** Ships are asked for from smallest to largest, and not in fleet order. */
  readonly smallestFirst: boolean;
  /** One seat sinks a dealt fleet in the fewest shots. The options of a battle for two lack this key. */
  readonly hunt?: true;
}

export const limits = { leastSize: 6, mostSize: 16, ships: 12, shipLength: 8, nameLength: 20 } as const;

export const standardNames = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer', 'boat'] as const;
export type StandardName = (typeof standardNames)[number];

function squadron(name: StandardName, length: number, count = 1): ShipClass[] {
  return Array.from({ length: count }, () => ({ name, length }));
}

const classic: SeaBattleOptions = {
  size: 10,
  ships: [
    ...squadron('carrier', 5),
    ...squadron('battleship', 4),
    ...squadron('cruiser', 3),
    ...squadron('submarine', 3),
    ...squadron('destroyer', 2),
  ],
  touching: true,
  extraShot: false,
  firstShot: 'random',
  firstRow: 1,
  smallestFirst: false,
};

const noTouch: SeaBattleOptions = { ...classic, touching: false, extraShot: true };

export const presets = {
  classic,
  'high-seas': { ...classic, firstRow: 0, smallestFirst: true },
  'no-touch': noTouch,
  russian: {
    ...noTouch,
    ships: [
      ...squadron('battleship', 4),
      ...squadron('cruiser', 3, 2),
      ...squadron('destroyer', 2, 3),
      ...squadron('boat', 1, 4),
    ],
  },
  hunt: { ...classic, hunt: true },
} as const satisfies Record<string, SeaBattleOptions>;

const nameLengths = `1–${limits.nameLength} × [A-z…]`;
const shipCounts = `1–${limits.ships} × { name, length }`;

const shipClassSchema = v.strictObject({
  name: v.pipe(
    v.string(nameLengths),
    v.maxLength(limits.nameLength, nameLengths),
    // A name reaches terminals, so it holds no control character and cannot turn the text around.
    v.regex(/^(?!\s*$)[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+$/u, nameLengths),
  ),
  length: wholeNumber(1, limits.shipLength),
});

export const optionsSchema: v.GenericSchema<unknown, SeaBattleOptions> = v.strictObject({
  size: wholeNumber(limits.leastSize, limits.mostSize),
  ships: v.pipe(
    v.array(shipClassSchema, shipCounts),
    v.minLength(1, shipCounts),
    v.maxLength(limits.ships, shipCounts),
  ),
  touching: v.boolean(),
  extraShot: v.boolean(),
  firstShot: v.picklist(['random', 0, 1]),
  firstRow: v.picklist([0, 1]),
  smallestFirst: v.boolean(),
  hunt: v.exactOptional(v.literal(true)),
});

export function gridOf({ size }: Pick<SeaBattleOptions, 'size'>): Grid {
  return squareGrid(size);
}

export function lengthOf({ ships }: SeaBattleOptions, ship: number): number {
  return ships[ship]?.length ?? 0;
}

/** The ships' indices in the order in which a player is asked to place them. */
export function placingOrder(options: SeaBattleOptions): number[] {
  const order = options.ships.map((_, ship) => ship);
  return options.smallestFirst ? order.sort((a, b) => lengthOf(options, a) - lengthOf(options, b)) : order;
}
