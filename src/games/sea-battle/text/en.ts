import { counter } from '../../../core/messages.ts';
import { lengthOf, type SeaBattleOptions } from '../options.ts';
import { type SeaBattleText, shipNamer, spoken } from './text.ts';

const count = counter('en');
const seats = ['Blue', 'Red'];

const shipName = shipNamer({
  carrier: 'carrier',
  battleship: 'battleship',
  cruiser: 'cruiser',
  submarine: 'submarine',
  destroyer: 'destroyer',
  boat: 'patrol boat',
});

const named = (ship: number, { ships }: SeaBattleOptions): string => shipName(ships[ship]?.name ?? '');
const cells = (length: number): string => count(length, 'cell', 'cells');

export const en: SeaBattleText = {
  title: 'Sea Battle',
  tagline: 'Hide your fleet, and find theirs first.',
  rules: () => [],
  seats,
  presets: {
    classic: { name: 'Classic', summary: 'Five ships, which may touch. One shot a turn.' },
    'high-seas': {
      name: 'High Seas',
      summary: 'Classic, with rows 0 to 9 and the smallest ship placed first.',
    },
    'no-touch': { name: 'No-touch', summary: 'Ships keep apart, and a hit earns another shot.' },
    russian: { name: 'Russian', summary: 'No-touch with ten ships, four of them a single cell.' },
  },
  events: {
    'fleet-laid': ({ seat }) => `${seats[seat]} is ready.`,
    'opens-fire': ({ seat }) => `${seats[seat]} fires first.`,
    fired: ({ shot }, { options }) => `${spoken(shot.cell, options)}, ${shot.answer}.`,
  },
  refusals: {
    'ship-count': ({ given }, { ships }) =>
      `The fleet has ${count(ships.length, 'ship', 'ships')}, not ${given}.`,
    'two-ends': ({ ship }, options) => `Give the two ends of the ${named(ship, options)}, such as B2 B4.`,
    diagonal: ({ ship }, options) => `The ${named(ship, options)} must lie across or down, not diagonally.`,
    'too-short': ({ ship, given }, options) =>
      `Too short: the ${named(ship, options)} covers ${cells(lengthOf(options, ship))}, not ${given}.`,
    'too-long': ({ ship, given }, options) =>
      `Too long: the ${named(ship, options)} covers ${cells(lengthOf(options, ship))}, not ${given}.`,
    overlaps: ({ ship, other, cell }, options) =>
      `The ${named(ship, options)} would overlap the ${named(other, options)} at ${spoken(cell, options)}.`,
    touches: ({ ship, other }, options) =>
      `The ${named(ship, options)} would touch the ${named(other, options)}. Leave a cell between them.`,
    'already-shot': ({ cell }, options) => `You have already fired at ${spoken(cell, options)}.`,
    'ruled-out': ({ cell }, options) => `No ship can be on ${spoken(cell, options)}: it would touch another.`,
    'lay-fleet-first': () => 'Lay your fleet before you fire.',
    'fleet-is-laid': () => 'Your fleet is already laid. Name one cell to fire at.',
    'fleet-cannot-fit': () => 'This fleet cannot fit on the board. Remove a ship or choose a larger board.',
    'fleet-too-crowded': () => 'No way to fit this fleet was found. Remove a ship or choose a larger board.',
    'longer-than-board': ({ name }) => `The ${shipName(name)} is longer than the board.`,
  },
  position: () => '',
  shipName,
};
