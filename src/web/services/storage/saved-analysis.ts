import * as v from 'valibot';
import type { Match } from '../../../core/match/match.ts';
import { type Labels, MAX_MOVE_LENGTH, type MatchRecord, recordOf } from '../../../core/match/record.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { listedMoves, MAX_TREE_MOVES } from '../../../core/match/variations.ts';
import { fingerprint } from './keep-match.ts';
import { currentProfile, profileIdSchema } from './profiles.ts';
import { savedGameSchema } from './saved-game.ts';

export const ANALYSIS_FORMAT = 1;
const ID_LENGTH = 16;

const from = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least));

/** What storage and links have in common. */
export const analysisSchema = v.object({
  version: v.literal(ANALYSIS_FORMAT),
  /** The match that it is about, which may have no moves. Checked in full only when it is opened. */
  record: savedGameSchema.entries.record,
  /** Deals the lines that the match did not take. */
  seed: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  moves: v.pipe(
    v.array(
      v.pipe(v.tuple([from(-1), from(0), v.pipe(v.string(), v.maxLength(MAX_MOVE_LENGTH))]), v.readonly()),
    ),
    v.maxLength(MAX_TREE_MOVES),
    v.check((moves) => moves.every(([parent], index) => parent < index)),
  ),
  /** The index of the move after which it opens, or -1. */
  at: from(-1),
});

const savedAnalysisSchema = v.object({
  ...analysisSchema.entries,
  id: savedGameSchema.entries.id,
  profile: profileIdSchema,
  updated: savedGameSchema.entries.updated,
});

export type Analysis = v.InferOutput<typeof analysisSchema>;
export type SavedAnalysis = v.InferOutput<typeof savedAnalysisSchema>;

export function isSavedAnalysis(data: unknown): data is SavedAnalysis {
  return v.is(savedAnalysisSchema, data);
}

/** With only the match's own moves. Its seed follows from the match, so that two devices' analyses of it can be merged. */
export function analysisOf(match: Match, labels: Labels): Analysis {
  const record: MatchRecord = recordOf(match, labels);
  const moves = listedMoves(match).slice(0, MAX_TREE_MOVES);
  return {
    version: ANALYSIS_FORMAT,
    record,
    seed: seedFromText(`analysis/${match.seed}`),
    moves,
    at: moves.length - 1,
  };
}

/** A profile has one analysis of a match, however often it is opened, pasted or imported. */
export function ownAnalysis(analysis: Analysis, profile: string = currentProfile().id): SavedAnalysis {
  const { version, record, seed, moves, at } = analysis;
  const id = seedFromText(`${profile}/${fingerprint(record)}/${seed}`).slice(0, ID_LENGTH);
  return { version, id, profile, updated: Date.now(), record, seed, moves, at };
}
