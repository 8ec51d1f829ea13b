import * as v from 'valibot';
import type { MatchRecord } from '../../../core/match/record.ts';
import { recallDraft } from '../../../ui/drafts.ts';
import { links } from '../links.ts';
import { currentProfile, profileIdSchema } from './profiles.ts';

const seat = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const errorSchema = v.object({
  /** Among the moves that stand. */
  index: seat,
  seat,
  loss: v.number(),
  phase: v.string(),
  why: v.optional(v.string()),
  turning: v.boolean(),
});

/** A move that a review graded as an inaccuracy or worse. */
export type ReviewedError = v.InferOutput<typeof errorSchema>;

const occupantSchema = v.variant('kind', [
  v.object({ kind: v.literal('person') }),
  v.object({ kind: v.literal('computer'), level: v.string() }),
  v.object({ kind: v.literal('other') }),
]);

/** Who has a seat: a person at this device, the computer, or someone met online or in a file. */
export type Occupant = v.InferOutput<typeof occupantSchema>;

export const savedGameSchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  /** Checked in full only when the game is opened. */
  record: v.custom<MatchRecord>((record) =>
    v.is(v.object({ game: v.string(), players: v.optional(v.array(v.string())) }), record),
  ),
  seating: v.array(occupantSchema),
  /** Whose it is, and so by seat where two named players meet. Absent for the first profile's. */
  profiles: v.optional(v.array(profileIdSchema)),
  clock: v.optional(v.object({ seconds: v.pipe(seat, v.minValue(1)), increment: seat })),
  /** In a game dealt as rated, the rating from which its player set out. */
  firstRating: v.optional(v.pipe(v.number(), v.minValue(-1e4), v.maxValue(1e4))),
  /** When it last changed, in milliseconds since 1970. */
  updated: time,
  /** The UTC date of a daily board. */
  daily: v.optional(v.string()),
  /** Its place in the game's journey, from 1. */
  journey: v.optional(v.pipe(seat, v.minValue(1))),
  /** The scores for one, two and three stars, once they have been worked out. */
  targets: v.optional(v.pipe(v.tuple([v.number(), v.number(), v.number()]), v.readonly())),
  /** The results of those who sent the board, the latest last. A `timed` score is in seconds. */
  challenges: v.optional(
    v.array(
      v.object({
        name: v.string(),
        score: v.number(),
        timed: v.optional(v.literal(true)),
        assisted: v.boolean(),
      }),
    ),
  ),
  /** A club set its board or its level, so no other would count. */
  homework: v.optional(v.literal(true)),
  /** An earlier try at its board has been deleted, so this one never counts. */
  retry: v.optional(v.literal(true)),
  /** By seat, the percentage that `accuracyOf` gives, once the game has been reviewed. */
  accuracy: v.optional(v.array(v.nullable(v.number()))),
  /** What its review found, from which mistakes are trained and insights drawn. */
  review: v.optional(
    v.object({
      when: time,
      refined: v.boolean(),
      errors: v.array(errorSchema),
      opening: v.optional(v.string()),
    }),
  ),
  /** Each time that one of its errors was asked as a puzzle, oldest first. */
  attempts: v.optional(v.array(v.object({ index: seat, when: time, solved: v.boolean() }))),
  /** What lists show, so that they need not replay every record. */
  summary: v.object({
    outcome: v.nullable(
      v.object({
        winner: v.nullable(seat),
        by: v.picklist(['rules', 'resign', 'timeout', 'abandon']),
        tooLong: v.exactOptional(v.literal(true)),
      }),
    ),
    scores: v.array(v.nullable(v.number())),
    par: v.optional(v.number()),
    toMove: v.array(seat),
    played: v.array(seat),
    moves: seat,
    assisted: v.boolean(),
  }),
});

/** A record with what this device knows about it. */
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

/** Where a board for one came from, and what to reach on it. Each try of the board carries them on. */
export type BoardFacts = Pick<SavedGame, 'daily' | 'journey' | 'targets' | 'challenges' | 'homework'>;

/** What is settled beside the seating when a game is dealt. */
export type Terms = BoardFacts & Pick<SavedGame, 'profiles' | 'clock' | 'firstRating'>;

export function isSavedGame(data: unknown): data is SavedGame {
  return v.is(savedGameSchema, data);
}

export function seatsOf(seating: readonly Occupant[], kind: Occupant['kind']): number[] {
  return seating.flatMap((occupant, index) => (occupant.kind === kind ? [index] : []));
}

/** The seat to call "you", where just one person plays at this device. */
export function ownSeat(seating: readonly Occupant[]): number | undefined {
  const people = seatsOf(seating, 'person');
  return people.length === 1 ? people[0] : undefined;
}

/** The seat whose results are the current profile's. */
export function profileSeat({ seating, profiles = [] }: SavedGame): number | undefined {
  const named = profiles.length > 1 ? profiles.indexOf(currentProfile().id) : -1;
  return named < 0 ? ownSeat(seating) : named;
}

/** The seat to call "the computer", where it has just one. */
export function computerSeat(seating: readonly Occupant[]): number | undefined {
  const computers = seatsOf(seating, 'computer');
  return computers.length === 1 ? computers[0] : undefined;
}

/** Dealt, but left before the person it was dealt for had begun a move. */
export function isUntouched({ id, seating, summary }: SavedGame): boolean {
  const people = seatsOf(seating, 'person');
  const begun = people.length === 0 ? summary.moves > 0 : people.some((person) => summary.played[person]);
  return !begun && !summary.outcome && !people.some((person) => recallDraft(person, links.play(id)));
}

/** Met in a file or a link, with no seat at this device. */
export function isOthers({ seating }: SavedGame): boolean {
  return seating.every(({ kind }) => kind === 'other');
}

/** Whether play can go on at this device. */
export function isResumable({ seating, summary }: SavedGame): boolean {
  return !summary.outcome && seatsOf(seating, 'other').length === 0;
}

/** Dealt and left at once. It is neither listed nor exported. */
export function isBlank(saved: SavedGame): boolean {
  return isResumable(saved) && isUntouched(saved);
}
