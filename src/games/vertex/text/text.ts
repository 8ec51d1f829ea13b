import type { Seat } from '../../../core/rules/game.ts';
import { type Cell, cellName } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Caption, TextOf } from '../../../core/wording/game-text.ts';
import { subjectOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { listed, sentences } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import { grid, ownerOf, vertices } from '../board.ts';
import type { Hand } from '../hand.ts';
import { handSize, isSteady } from '../hand.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import type { Vertex } from '../rules.ts';
import { powersHeld } from '../rules.ts';

export const demoCaptions = ['home', 'lean', 'power', 'wild', 'wait', 'ladder', 'apex'] as const;
export type DemoCaption = (typeof demoCaptions)[number];

export function spoken(vertex: Cell): string {
  return cellName(grid, vertex).toUpperCase();
}

export type VertexText = TextOf<
  Vertex,
  GameMessages,
  {
    /** By seat: a vertex with a chip on it. */
    readonly chips: readonly string[];
    /** By seat. */
    readonly homes: readonly string[];
    hand(hand: Hand): string;
  }
>;

export function gameText(m: GameMessages & Caption, language: Language): VertexText {
  const { rules, events, position } = m;
  const seats = Object.values(m.seats);

  function hand(held: Hand): string {
    if (held.plain === 0) return m.hand.wild(held);
    return (held.wild === 0 ? m.hand.plain : m.hand.mixed)({ chips: handSize(held), wild: held.wild });
  }

  return {
    ...m,
    seats,
    hand,
    chips: Object.values(m.chips),
    homes: Object.values(m.homes),
    rules(options) {
      const { goal, support, wild } = rules;
      if (isSteady(options))
        return [goal, rules.steadyHands, support, rules.steadyPowers, wild, rules.waiting];
      const [withOne, withTwo] = options.wildOneIn;
      const hands = rules.hands({ oneChip: options.firstHand === 'one-chip' });
      return [goal, hands, support, rules.powers({ withOne, withTwo }), wild];
    },
    events: {
      placed: ({ seat, vertex, wild }) =>
        events.placed({ player: itemAt(seats, seat), vertex: spoken(vertex), wild }),
      'took-power': (event, audience) =>
        events['took-power']({ ...event, ...subjectOf(event, audience, seats) }),
      'took-apex': (event, audience) => events['took-apex'](subjectOf(event, audience, seats)),
      discarded: (event, audience) =>
        audience.past && event.seat === audience.you
          ? events.youDiscarded(event)
          : events.discarded({ ...event, ...subjectOf(event, audience, seats) }),
      dealt: (event, audience) =>
        events.dealt({ hand: hand(event.hand), ...subjectOf(event, audience, seats) }),
    },
    refusals: fillIn(m.refusals, { vertex: spoken, home: spoken }),
    position(view) {
      const ownedBy = (seat: Seat | undefined, cells: readonly Cell[]): string =>
        listed(cells.filter((cell) => ownerOf(view.chips, cell) === seat).map(spoken), language);
      const sides = seats.map((player, seat) =>
        position.side({
          player,
          chips: ownedBy(seat, vertices) || position.noChips,
          powers: powersHeld(view, seat),
        }),
      );
      const free = position.freePowers({ powers: ownedBy(undefined, view.powers) || position.noPowers });
      const held = position.hand({ player: itemAt(seats, view.mover), hand: hand(view.hand) });
      return sentences([...sides, free, ...(handSize(view.hand) > 0 ? [held] : [])]);
    },
  };
}
