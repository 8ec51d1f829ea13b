import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { eachGame, REVIEWED } from '../../services/storage/find-games.ts';
import { recallOwn, rememberOwn } from '../../services/storage/profiles.ts';
import { profileSeat, type ReviewedError, type SavedGame } from '../../services/storage/saved-game.ts';

/** Whole days apart: a position that was seen minutes ago is remembered, and not worked out. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

const REST_MS = 10 * 60 * 1000;

/** A turning point of the player's own, to be asked again. */
export interface Mistake {
  readonly saved: SavedGame;
  readonly error: ReviewedError;
  /** When it is next asked, in milliseconds since 1970. */
  readonly due: number;
}

export function isSpaced(): boolean {
  return recallOwn('spacing') !== 'off';
}

export function setSpaced(spaced: boolean): void {
  rememberOwn('spacing', spaced ? 'on' : 'off');
}

export function ownErrors(saved: SavedGame): ReviewedError[] {
  const own = profileSeat(saved);
  return saved.review?.errors.filter(({ seat }) => seat === own) ?? [];
}

/** The error itself counts as the first failure. With no spacing, a mistake waits until it is solved, and then goes. */
function dueTime({ review, attempts = [] }: SavedGame, { index }: ReviewedError, spaced: boolean): number {
  const made = { when: review?.when ?? 0, solved: false };
  const history = [made, ...attempts.filter((attempt) => attempt.index === index)];
  if (!spaced) return history.at(-1)?.solved ? Infinity : 0;
  let card = createEmptyCard(made.when);
  // A device's clock may have been set back.
  for (const { when, solved } of history)
    card = scheduler.next(
      card,
      Math.max(when, card.last_review?.getTime() ?? 0),
      solved ? Rating.Good : Rating.Again,
    ).card;
  // It is due all that day, whatever the hour at which it was last seen.
  return new Date(card.due).setHours(0, 0, 0, 0);
}

/** The one due first comes first. */
export function mistakesIn(games: readonly SavedGame[]): Mistake[] {
  const spaced = isSpaced();
  return games
    .flatMap((saved) =>
      ownErrors(saved)
        .filter(({ turning, index }) => turning || saved.attempts?.some((attempt) => attempt.index === index))
        .map((error) => ({ saved, error, due: dueTime(saved, error, spaced) })),
    )
    .sort((one, other) => (one.due === other.due ? 0 : one.due - other.due));
}

/** Its answer was seen too lately for it to be asked. */
export function isResting({ saved, error }: Mistake): boolean {
  return (saved.attempts ?? []).some(
    ({ index, when }) => index === error.index && Math.abs(Date.now() - when) < REST_MS,
  );
}

export function isDue(mistake: Mistake): boolean {
  return mistake.due <= Date.now() && !isResting(mistake);
}

/** How many are due, and the game of the one due first. It holds one saved game at a time. */
export async function countDue(cancelled: AbortSignal): Promise<{ due: number; game?: string }> {
  let due = 0;
  let first: Mistake | undefined;
  for await (const saved of eachGame(REVIEWED)) {
    if (cancelled.aborted) break;
    for (const mistake of mistakesIn([saved]).filter(isDue)) {
      due++;
      if (!first || mistake.due < first.due) first = mistake;
    }
  }
  return { due, game: first?.saved.record.game };
}
