import type { FileWriter } from '../../../core/files/file-formats.ts';
import type { Match } from '../../../core/match/match.ts';
import type { Labels } from '../../../core/match/record.ts';
import type { Termination } from '../../../core/match/termination.ts';
import { terminationOf } from '../../../core/match/termination.ts';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { cellName } from '../../../core/rules/grid.ts';
import { BLACK, discOf, grid, WHITE } from '../board.ts';
import { BALANCED_EVENT } from '../dealt-moves.ts';
import { finalScore } from '../kernel/positions.ts';
import type { Position, Reversi } from '../rules.ts';
import { type ReversiOptions, setUpOf } from '../start.ts';
import { formatFen } from './fen.ts';
import { formatSetUp } from './position.ts';
import { usualStart } from './quick-board.ts';
import { GGF_EVENT } from './written-game.ts';

/** A seat's turn. `move` is null for a forced pass. */
export interface Ply {
  readonly seat: Seat;
  readonly move: string | null;
}

/** Other programs know a drawn opening only as the game's first moves. */
export function withOpening({ opening = [] }: Position, moves: readonly Ply[]): Ply[] {
  return [...opening.map((square, index) => ({ seat: index % 2, move: cellName(grid, square) })), ...moves];
}

export function startsAsUsual(options: ReversiOptions): boolean {
  return formatSetUp(setUpOf(options)) === formatSetUp(usualStart);
}

/** The moves with the passes between them, and the one before the move of `next`. */
export function withPasses(options: ReversiOptions, moves: readonly Ply[], next: Seat | null = null): Ply[] {
  const plies: Ply[] = [];
  const passBefore = (seat: Seat | null): void => {
    const last = plies.at(-1)?.seat ?? opponent(setUpOf(options).side);
    if (seat === last) plies.push({ seat: opponent(last), move: null });
  };
  for (const { seat, move } of moves) {
    passBefore(seat);
    plies.push({ seat, move });
  }
  passBefore(next);
  return plies;
}

function pliesOf(match: Match<Reversi>): Ply[] {
  const moves = match.steps().map(({ seat, text }) => ({ seat, move: text }));
  return withPasses(match.options, withOpening(match.state, moves));
}

function eventOf({ options }: Match<Reversi>, { event }: Labels): string | undefined {
  return options.opening ? [BALANCED_EVENT, event].filter(Boolean).join(', ') : event;
}

/** A game as one line of GGF. `details` are the properties that stand before the board. */
export function ggfOf(
  options: ReversiOptions,
  plies: readonly Ply[],
  details: Record<string, string | undefined> = {},
): string {
  const { discs, side } = setUpOf(options);
  const board = `8 ${discs} ${discOf(side)}`.replaceAll(discOf(BLACK), '*');
  const header = Object.entries({
    GM: 'Othello',
    PC: 'Gridhall',
    PB: '?',
    PW: '?',
    RE: '?',
    ...details,
    // A record keeps no clocks, and an engine that is given none moves as if out of time.
    TI: '15:00',
    TY: '8',
    BO: board,
  });
  const moves = plies.map(({ seat, move }) => [seat === BLACK ? 'B' : 'W', move?.toUpperCase() ?? 'PA']);
  // GGF has no way to escape a bracket.
  const plain = (value: string): string => oneLine(value).replaceAll('[', '(').replaceAll(']', ')');
  const properties = [...header, ...moves].map(([name, value]) => (value ? `${name}[${plain(value)}]` : ''));
  return `(;${properties.join('')};)`;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

function writeGgf(match: Match<Reversi>, labels: Labels): string {
  const { players = [], date } = labels;
  const event = eventOf(match, labels);
  const details = {
    DT: date,
    CO: event && GGF_EVENT + event,
    PB: players[BLACK] || '?',
    PW: players[WHITE] || '?',
    RE: ggfResult(match),
  };
  return `${ggfOf(match.options, pliesOf(match), details)}\n`;
}

/** How each format marks a game that was lost before its end. */
const FORFEITS: Partial<Record<Termination, { readonly ggf: string; readonly pgn: string }>> = {
  resigned: { ggf: 'r', pgn: 'resignation' },
  'flag-fell': { ggf: 't', pgn: 'time forfeit' },
};

function forfeitOf(match: Match<Reversi>): (typeof FORFEITS)[Termination] {
  return FORFEITS[terminationOf(match) ?? 'played-out'];
}

function ggfResult(match: Match<Reversi>): string {
  const { outcome, state } = match;
  const forfeit = forfeitOf(match);
  if (forfeit) return `${outcome?.winner === BLACK ? '+' : '-'}64.000:${forfeit.ggf}`;
  if (state.mover !== null) return '?';
  const lead = finalScore(state.discs, BLACK);
  return `${lead < 0 ? '' : '+'}${lead.toFixed(3)}`;
}

function writePgn(match: Match<Reversi>, labels: Labels): string {
  const { players = [], date = '' } = labels;
  const [year = '????', month = '??', day = '??'] = /^\d{4}(?:-\d\d){0,2}/.exec(date)?.[0].split('-') ?? [];
  const result = pgnResult(match);
  const forfeit = forfeitOf(match);
  const tags = {
    Event: eventOf(match, labels) || '?',
    Site: 'Gridhall',
    Date: `${year}.${month}.${day}`,
    Round: '-',
    Black: players[BLACK] || '?',
    White: players[WHITE] || '?',
    Result: result,
    // NBoard demands these three, and numbers for the ratings.
    Time: /T(\d\d:\d\d:\d\d)/.exec(date)?.[1] ?? '??:??:??',
    BlackElo: '0',
    WhiteElo: '0',
    ...(!startsAsUsual(match.options) && { SetUp: '1', FEN: formatFen(setUpOf(match.options)) }),
    ...(forfeit && { Termination: forfeit.pgn }),
  };
  const head = Object.entries(tags).map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, '\\$&')}"]\n`,
  );
  const skipped = Number(setUpOf(match.options).side === WHITE);
  const words = pliesOf(match).map(({ seat, move }, index) => {
    const number = seat === BLACK ? `${(index + skipped) / 2 + 1}. ` : index === 0 ? '1... ' : '';
    return `${number}${move ?? '--'}`;
  });
  return `${head.join('')}\n${[...words, result].join(' ').replace(/(.{1,79})(?: |$)/g, '$1\n')}\n`;
}

function pgnResult(match: Match<Reversi>): string {
  const { outcome, state } = match;
  if (forfeitOf(match)) return outcome?.winner === BLACK ? '1-0' : '0-1';
  if (state.mover !== null) return '*';
  const lead = finalScore(state.discs, BLACK);
  return `${32 + lead / 2}-${32 - lead / 2}`;
}

function writeTranscript(match: Match<Reversi>): string | undefined {
  const moves = pliesOf(match).flatMap(({ move }) => move ?? []);
  return startsAsUsual(match.options) && moves.length > 0 ? `${moves.join('')}\n` : undefined;
}

export const writers: readonly FileWriter<Reversi>[] = [
  { name: 'Transcript', extension: 'txt', write: writeTranscript },
  { name: 'PGN', extension: 'pgn', write: writePgn },
  { name: 'GGF', extension: 'ggf', write: writeGgf },
];
