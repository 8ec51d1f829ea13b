import { type Cell, cellName } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Caption, TextOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { details, sentences } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import type { Blast } from '../clearing.ts';
import type { Jewel, Jewels, Special } from '../jewel.ts';
import { colourOf, kindOf } from '../jewel.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import { gridOf, type JewelsOptions, limits } from '../options.ts';
import type { JewelsEvent, JewelsGame } from '../rules.ts';
import type { Swap } from '../runs.ts';

function spoken(cell: Cell, options: JewelsOptions): string {
  return cellName(gridOf(options), cell).toUpperCase();
}

function rowsOf(board: Jewels, { columns, rows }: JewelsOptions): Jewels[] {
  return Array.from({ length: rows }, (_, row) => board.slice(row * columns, (row + 1) * columns));
}

/** How many of each kind went off, leaving out the kinds of which none did. */
function tally(blasts: readonly Blast[]): [Special, number][] {
  const counts = new Map<Special, number>();
  for (const { kind } of blasts) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

export function pointsOf(events: readonly JewelsEvent[]): number {
  return events.find((event) => event.code === 'scored')?.points ?? 0;
}

const MOVES_BETWEEN_REPORTS = 5;

/** The opponent's score is told only now and then, or it would drown the news of one's own board. */
function isMilestone(movesLeft: number | null): movesLeft is number {
  return movesLeft !== null && movesLeft % MOVES_BETWEEN_REPORTS === 0;
}

export type JewelsText = TextOf<
  JewelsGame,
  GameMessages,
  {
    jewel(jewel: Jewel): string;
    cell(cell: Cell, options: JewelsOptions): string;
    /** The points of a move, with a plus sign. */
    gain(events: readonly JewelsEvent[]): string;
    /** Cheers for longer and longer cascades. */
    readonly praise: readonly string[];
  }
>;

export function gameText(m: GameMessages & Caption, language: Language): JewelsText {
  const { rules, events, refusals, position } = m;
  const seats = Object.values(m.seats);
  const colours = Object.values(m.colours);
  const jewel = (piece: Jewel): string =>
    m.jewel({ kind: kindOf(piece), colour: colours[colourOf(piece) ?? -1] ?? '' });
  const gain = (made: readonly JewelsEvent[]): string => `+${m.number({ value: pointsOf(made) })}`;
  const cellsOf = ([first, second]: Swap, options: JewelsOptions): { first: string; second: string } => ({
    first: spoken(first, options),
    second: spoken(second, options),
  });

  function ending({ seats: players, moves, seconds }: JewelsOptions): string {
    const lengths = [moves && rules.moves({ moves }), seconds && rules.seconds({ seconds })].flatMap(
      (length) => length || [],
    );
    const length = new Intl.ListFormat(language, { type: 'disjunction' }).format(lengths);
    return (players === 1 ? rules.solo : rules.duel)({ length });
  }

  return {
    ...m,
    seats,
    jewel,
    cell: spoken,
    gain,
    praise: Object.values(m.praise),
    keys: [[m.keys.key, m.keys.meaning]],
    rules: (options) => [
      rules.swap,
      rules.scoring,
      ...(options.specials ? [rules.specials, rules.prism] : []),
      ending(options),
    ],
    events: {
      swapped({ seat, swap }, { options, you }) {
        const own = options.seats === 1 || seat === you;
        if (!own && you !== undefined) return '';
        return events.swapped({ you: own, player: itemAt(seats, seat), ...cellsOf(swap, options) });
      },
      cleared({ seat, blasts, made }, { you = seat }) {
        if (seat !== you) return '';
        const fired = tally(blasts).map(([kind, count]) => events.blasts[kind]({ count }));
        const news = made.map((special) => events.made({ jewel: jewel(special.jewel) }));
        if (fired.length > 0)
          news.unshift(events.wentOff({ blasts: new Intl.ListFormat(language).format(fired) }));
        return sentences(news);
      },
      fell: () => '',
      reshuffled: ({ seat, cause }, { you = seat }) =>
        seat === you ? events.reshuffled({ stuck: cause === 'no-move' }) : events.opponentReshuffled,
      scored({ seat, points, steps, score: total, movesLeft: left }, { you = seat }) {
        if (seat !== you) return isMilestone(left) ? events.opponentScored({ total, left }) : '';
        const scored = events.scored({ points, steps, total });
        return left === null ? scored : sentences([scored, events.movesLeft({ left })]);
      },
    },
    refusals: {
      ...fillIn(refusals),
      'not-neighbours': ({ swap }, options) => refusals['not-neighbours'](cellsOf(swap, options)),
      'no-run': ({ swap }, options) => refusals['no-run'](cellsOf(swap, options)),
      'board-too-small': () => refusals['board-too-small'](limits.side),
      'board-too-large': () => refusals['board-too-large'](limits.side),
      'too-few-colours': () => refusals['too-few-colours'](limits.colours),
      'too-many-colours': () => refusals['too-many-colours'](limits.colours),
    },
    prompt: () => m.prompt,
    position: ({ options, sides }, { you }) =>
      sentences(
        sides.flatMap(({ jewels, score: points, movesLeft: left }, seat) => [
          ...(sides.length > 1 ? [position.player({ player: itemAt(seats, seat) })] : []),
          left === null ? position.score({ points }) : position.scoreAndMoves({ points, left }),
          ...((you ?? seat) === seat ? rowsOf(jewels, options) : []).map((row, index) =>
            position.row({ row: index + 1, jewels: details(row.map(jewel), language) }),
          ),
        ]),
      ),
    listing: (move, made) => `${move?.toUpperCase()} ${gain(made)}`,
    verdict: ({ sides: [only, other] }) => (only && !other ? m.verdict({ points: only.score }) : undefined),
    scoreInVerdict: true,
  };
}
