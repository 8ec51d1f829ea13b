import { opponent } from '../../../core/rules/game.ts';
import { type Cell, cellName } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Caption, TextOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { listed } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import { BLACK, type Discs, grid, ownerOf, squares, WHITE } from '../board.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import type { Reversi } from '../rules.ts';
import { HANDICAP_CORNERS, type Handicap } from '../start.ts';

export function spoken(square: Cell): string {
  return cellName(grid, square).toUpperCase();
}

function squaresHeld(discs: Discs, seat: number, language: Language): string {
  return listed(squares.filter((square) => ownerOf(discs, square) === seat).map(spoken), language);
}

export type ReversiText = TextOf<Reversi, GameMessages, { readonly discs: readonly string[] }>;

export function gameText(m: GameMessages & Caption, language: Language): ReversiText {
  const seats = Object.values(m.seats);
  const inWords = ({ seat, corners }: Handicap): { side: string; corners: number; squares: string } => ({
    side: itemAt(seats, seat),
    corners,
    squares: listed(HANDICAP_CORNERS.slice(0, corners).map(spoken), language),
  });
  return {
    ...m,
    seats,
    discs: Object.values(m.discs),
    rules: ({ handicap, opening }) => [
      ...(handicap ? [m.handicap.rule(inWords(handicap))] : []),
      ...(opening ? [m.opening.rule] : []),
      ...Object.values(m.rules),
    ],
    openingName: (name) =>
      new Map(Object.entries(m.openings)).get(name.toLowerCase().replace(/\W+/g, '-')) ?? name,
    variant: ({ handicap }) => handicap && m.handicap.name(inWords(handicap)),
    prelude({ opening }, { handicap }) {
      if (opening) return m.opening.moves({ moves: opening.map(spoken).join(' ') });
      return handicap && m.handicap.given(inWords(handicap));
    },
    events: {
      placed: ({ seat, square, flipped }) =>
        m.events.placed({ player: itemAt(seats, seat), square: spoken(square), discs: flipped.length }),
      passed: ({ seat }, { you, past }) =>
        past && seat === you
          ? m.events.youPassed
          : m.events.passed({
              listener: you === undefined ? 'spectator' : you === seat ? 'passer' : 'opponent',
              player: itemAt(seats, seat),
              opponent: itemAt(seats, opponent(seat)),
            }),
    },
    refusals: fillIn(m.refusals, { square: spoken }),
    position: ({ discs }) =>
      m.position({ black: squaresHeld(discs, BLACK, language), white: squaresHeld(discs, WHITE, language) }),
  };
}
