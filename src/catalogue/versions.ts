import type { Match } from '../core/match/match.ts';
import type { MatchRecord, RecordRefusal } from '../core/match/record.ts';
import { readRecord, replay } from '../core/match/record.ts';
import type { Coded, Result } from '../core/rules/result.ts';
import { ok, refuse } from '../core/rules/result.ts';
import { explain } from '../core/wording/game-text.ts';
import { kitText } from '../core/wording/kit-text.ts';
import type { Language } from '../core/wording/translations.ts';
import { translate } from '../core/wording/translations.ts';
import type { Catalogue, GameEntry } from './entry.ts';
import { findEntry } from './entry.ts';

/** The game that a record or a stored match names, with the rules of that version in place of the latest. */
export function entryFor(
  catalogue: Catalogue,
  { game: id, rules }: { readonly game: string; readonly rules?: number | undefined },
): Result<GameEntry, RecordRefusal> {
  const entry = findEntry(catalogue, id);
  if (!entry) return refuse({ code: 'unknown-game', game: id.slice(0, 40) });
  if (rules === undefined || rules === entry.game.version) return ok(entry);
  const game = entry.earlier?.find(({ version }) => version === rules);
  if (!game) return refuse({ code: 'other-rules', version: rules });
  const older = { ...entry, game, earlier: [entry.game, ...(entry.earlier ?? [])] };
  const levels = Object.entries(entry.bots ?? {}).map(([name, load]) => [
    name,
    async () => (await import('./kept-within.ts')).keptWithin(older, await load()),
  ]);
  return ok({ ...older, bots: Object.fromEntries(levels), ...entry.partsFor?.(game) });
}

export interface OpenedRecord {
  /** With the rules that the record names. */
  readonly entry: GameEntry;
  readonly record: MatchRecord;
  readonly match: Match;
}

/** Checks a record from anywhere, and replays it by its own rules. */
export function openRecord(catalogue: Catalogue, data: unknown): Result<OpenedRecord> {
  const record = readRecord(data);
  if (!record.ok) return record;
  const entry = entryFor(catalogue, record.value);
  if (!entry.ok) return entry;
  const match = replay(entry.value.game, record.value);
  return match.ok ? ok({ entry: entry.value, record: record.value, match: match.value }) : match;
}

/** Words a refusal of `openRecord`, which may be one of the game's own. */
export async function explainRecord(
  catalogue: Catalogue,
  record: MatchRecord,
  refusal: Coded,
  language: Language,
): Promise<string> {
  const entry = findEntry(catalogue, record.game);
  const game = entry && { text: await translate(entry.text, language), options: record.options };
  return explain(refusal, await translate(kitText, language), game);
}
