import type { Catalogue, GameEntry } from '../../catalogue/entry.ts';
import { openRecord } from '../../catalogue/versions.ts';
import type { Openings } from '../../core/coach/openings.ts';
import type { Match } from '../../core/match/match.ts';
import { sameData } from '../../core/rules/same-data.ts';
import { links } from '../services/links.ts';
import { findGames, UNFINISHED } from '../services/storage/find-games.ts';
import { isResumable } from '../services/storage/saved-game.ts';

/** A game that is being played from this device, as it stands now. */
export interface Unfinished {
  readonly view: unknown;
  readonly link: string;
}

/** Gives those of one game. */
export type ListUnfinished = (game: string) => Promise<Unfinished[]>;

function publicView(match: Match, depth: number = match.depth): unknown {
  return match.game.view(match.stateAt(depth), match.seats === 1 ? 0 : 'spectator');
}

/** Of every profile. One without a move is left out, or no game's start could ever be analysed. */
export async function unfinishedHere(catalogue: Catalogue, { game }: GameEntry): Promise<Unfinished[]> {
  const unfinished = await findGames(
    { ...UNFINISHED, profile: null },
    (saved) => saved.record.game === game.id && isResumable(saved) && saved.summary.moves > 0,
  );
  return unfinished.flatMap((saved) => {
    const opened = openRecord(catalogue, saved.record);
    return opened.ok ? { view: publicView(opened.value.match), link: links.play(saved.id) } : [];
  });
}

/** The game in which the coach would be helping: one that stands at this position, however turned, or a move before it. */
export function helpedGame(
  unfinished: readonly Unfinished[],
  match: Match,
  openings: Openings | undefined,
): Unfinished | undefined {
  const identity = (view: unknown): unknown => openings?.keysAlong(view, []) ?? view;
  const positions = [match.depth, match.depth - 1].map((depth) => identity(publicView(match, depth)));
  return unfinished.find(({ view }) => positions.some((position) => sameData(position, identity(view))));
}
