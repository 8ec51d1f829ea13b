import { rewind } from '../../../core/match/fork.ts';
import type { Match } from '../../../core/match/match.ts';
import type { Seat, Viewer } from '../../../core/rules/game.ts';
import type { Coded } from '../../../core/rules/result.ts';
import type { Referee } from '../../play/controller.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { go } from '../../services/navigation.ts';
import { saveNew } from '../../services/storage/new-game.ts';

/** A match after its first `depth` moves. */
export interface Position {
  readonly game: LoadedGame;
  readonly referee: Referee;
  readonly match: Match;
  readonly depth: number;
}

export function viewerName({ text }: LoadedGame, viewer: Viewer): string {
  if (typeof viewer === 'number') return text.seats[viewer] ?? `Seat ${viewer}`;
  return viewer === 'spectator' ? 'Spectator' : 'Hindsight';
}

export function moversAt({ match, depth }: Position): readonly Seat[] {
  return depth < match.depth ? match.game.toMove(match.stateAt(depth)) : match.toMove;
}

/** Gives the refusal, if there is one. A log only grows, so a move in the past opens a copy of the game. */
export function playAt({ referee, match, depth }: Position, move: string, seat: Seat): Coded | undefined {
  if (depth === match.depth) return referee.play(move, seat);
  const before = rewind(match, depth);
  const next = before.append({ kind: 'move', seat, move, at: before.elapsed });
  if (!next.ok) return next.refusal;
  void saveNew(next.value, referee.saved.seating).then(go);
  return undefined;
}
