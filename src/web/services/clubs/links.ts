import type { GameView } from '../../../online/club-protocol.ts';
import { fragmentOf } from '../../../online/links.ts';

/** The screens of one club. */
export const clubLinks = {
  home: (club: string): string => `#/club/${club}`,
  settings: (club: string): string => `#/club/${club}/settings`,
  /** Leads to the game's review. */
  game: (club: string, game: number): string => `#/club/${club}/game/${game}`,
  members: (club: string): string => `#/members/${club}`,
  member: (club: string, member: string): string => `#/members/${club}/${member}`,
  newTournament: (club: string): string => `#/tournament/${club}`,
  tournament: (id: string): string => `#/tournament/${id}`,
  homework: (club: string): string => `#/homework/${club}`,
  /** `task` counts from 1. */
  task: (club: string, homework: string, task: number): string => `#/homework/${club}/${homework}/${task}`,
  projector: (club: string): string => `#/projector/${club}`,
};

interface Way {
  readonly link: string;
  readonly action: 'watch' | 'review';
  readonly icon: 'eye' | 'chart';
}

/** To a game's board while it is played, and to its review afterwards. Undefined where there are no moves to see. */
export function wayInto(
  club: string,
  { id, match, realBoard, result, hasRecord }: GameView,
): Way | undefined {
  if (match && !result) return { link: fragmentOf({ id: match }), action: 'watch', icon: 'eye' };
  const hasMoves = realBoard ? hasRecord : !result?.forfeit;
  return hasMoves ? { link: clubLinks.game(club, id), action: 'review', icon: 'chart' } : undefined;
}
