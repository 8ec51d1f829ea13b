import type { Finding } from '../../../core/files/file-formats.ts';
import { Match } from '../../../core/match/match.ts';
import { recordOf } from '../../../core/match/record.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { cellName } from '../../../core/rules/grid.ts';
import { itemAt, ok, refuse, unwrap } from '../../../core/rules/result.ts';
import { say } from '../../../core/wording/messages.ts';
import { grid } from '../board.ts';
import { type Reversi, reversi } from '../rules.ts';
import { optionsFrom } from '../start-options.ts';
import { formatSetUp } from './position.ts';
import { QuickBoard, usualStart } from './quick-board.ts';
import type { FormatText, Place, Problem } from './text.ts';
import { PASS, type WrittenGame } from './written-game.ts';

const QUOTED_LENGTH = 24;

/** Puts the game with this number in its file to the rules. */
export function checkGame(written: WrittenGame, number: number, text: FormatText): Finding {
  const { moves, movers, labels = {}, line } = written;
  const fail = (problem: Problem, move?: Place['move']): Finding =>
    refuse(
      text.located({ game: number, line, move }, say(text.problems, problem, undefined) ?? problem.code),
    );

  if (written.problem) return fail(written.problem);
  const board = QuickBoard.from(written.start);
  let placed = 0;
  for (let index = 0; index < moves.length; index++) {
    const move = itemAt(moves, index);
    const problem = board.play(move, movers?.[index]);
    if (problem)
      return fail(problem, { number: placed + 1, text: move === PASS ? 'pass' : cellName(grid, move) });
    if (move !== PASS) placed++;
  }
  const { over, scores } = board;
  // Once the game is over, what follows can only be a remark.
  if (written.unreadable !== undefined && !over) {
    const quoted = written.unreadable.slice(0, QUOTED_LENGTH);
    return fail({ code: 'unreadable', text: quoted }, { number: placed + 1, text: quoted });
  }
  return ok({
    game: reversi.id,
    labels,
    over: over || written.forfeit !== undefined,
    scores,
    record: () => recordOf(matchOf(written), labels),
  });
}

/** The match of a game that has passed `checkGame`. */
export function matchOf({ start = usualStart, moves, forfeit }: WrittenGame): Match<Reversi> {
  const position = formatSetUp(start);
  const names = moves.filter((move) => move !== PASS).map((square) => cellName(grid, square));
  const options = optionsFrom(start.discs, start.side);
  let match = Match.start(reversi, options, seedFromText(`${position} ${names.join('')}`));
  for (const move of names)
    match = unwrap(match.append({ kind: 'move', seat: itemAt(match.toMove, 0), at: 0, move }));
  return forfeit && !match.outcome ? unwrap(match.append({ ...forfeit, at: 0 })) : match;
}
