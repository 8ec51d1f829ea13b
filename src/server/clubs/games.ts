import type { GameEntry } from '../../catalogue/entry.ts';
import { entryFor } from '../../catalogue/versions.ts';
import type { ClubGame, GameResult } from '../../clubs/club.ts';
import type { Match } from '../../core/match/match.ts';
import { type MatchRecord, readRecord, recordOf, replay } from '../../core/match/record.ts';
import { type Game, higherScoreWins, isLowerBetter } from '../../core/rules/game.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { sameData } from '../../core/rules/same-data.ts';
import type { Body } from '../../online/club-schemas.ts';
import {
  type Answer,
  type ClubRequest,
  callOff,
  done,
  entryOf,
  gameOf,
  isOrganiserOr,
  pairingsOf,
  ruleOn,
} from './request.ts';

/** A game between two, which a bye is not. */
function contestOf(request: ClubRequest): Result<ClubGame> {
  const game = gameOf(request);
  return game.ok && game.value.players[1] === null ? refuse({ code: 'bye-has-no-result' }) : game;
}

/** In most games a winner may have the worse score, but not where discs are counted. */
function readResult({ game, discs }: GameEntry, preset: string, body: Body<'result'>): Result<GameResult> {
  const { scores = null, forfeit = false } = body;
  if (!scores) return ok({ winner: body.winner ?? null, scores, forfeit });
  const sign = isLowerBetter({ game, options: game.presets[preset] ?? {} }) ? -1 : 1;
  const ahead = higherScoreWins(scores.map((score) => sign * score)).winner;
  const { winner = ahead } = body;
  const total = scores[0] + scores[1];
  if (discs && (winner !== ahead || total > discs || total === 0))
    return refuse({ code: 'impossible-scores' });
  return ok({ winner, scores, forfeit });
}

/** A bye or a forfeit begins nothing. */
export async function hasBegun(
  { open, client }: ClubRequest,
  { players, result, match, record }: ClubGame,
): Promise<boolean> {
  if (players[1] === null) return false;
  if (record || (result && !result.forfeit)) return true;
  if (result || match === null) return false;
  const ledger = await open.services.matches().rooms.ledgerOf(match, client);
  return ledger.ok && ledger.value.match.depth > 0;
}

/** A match that is still being played ends with it. Two who never began theirs have played on a real board. */
export async function setResult(request: ClubRequest, body: Body<'result'>): Promise<Answer> {
  const written = await ruleOn(request, contestOf, async (game) => {
    const entry = entryOf(request.open, game.terms.game);
    const result = entry.ok ? readResult(entry.value, game.terms.preset, body) : entry;
    if (!result.ok) return result;
    if (sameData(game.result, result.value)) return ok(null);
    const realBoard = !result.value.forfeit && !(await hasBegun(request, game));
    return ok({ kind: 'results', results: [[game.id, result.value]], ...(realBoard && { realBoard }) });
  });
  const game = gameOf(request);
  if (written.ok && game.ok) await callOff(request.open, [game.value]);
  return done(written);
}

/** A game on screen starts again in a new match, since its own has ended. */
export async function clearResult(request: ClubRequest): Promise<Answer> {
  const written = await ruleOn(request, contestOf, async (game) => {
    if (!game.result) return ok(null);
    const pairings = await pairingsOf(request.open, { ...game.terms, overTheBoard: game.match === null }, [
      game.players,
    ]);
    return pairings.ok
      ? ok({ kind: 'board', game: game.id, match: pairings.value[0]?.match ?? null })
      : pairings;
  });
  return done(written);
}

export async function setBoard(request: ClubRequest, { overTheBoard }: Body<'board'>): Promise<Answer> {
  let left: string | null = null;
  const written = await ruleOn(request, contestOf, async (game) => {
    if ((game.match === null) === overTheBoard) return ok(null);
    if (game.result) return refuse({ code: 'game-over' });
    left = game.match;
    const pairings = await pairingsOf(request.open, { ...game.terms, overTheBoard }, [game.players]);
    return pairings.ok
      ? ok({ kind: 'board', game: game.id, match: pairings.value[0]?.match ?? null })
      : pairings;
  });
  if (written.ok && written.value) await callOff(request.open, [{ match: left }]);
  return done(written);
}

export async function cancelGame(request: ClubRequest): Promise<Answer> {
  const game = gameOf(request);
  const written = await ruleOn(request, gameOf, ({ id, place }) =>
    place ? refuse({ code: 'no-such-game' }) : ok({ kind: 'game-cancelled', game: id }),
  );
  if (written.ok && game.ok) await callOff(request.open, [game.value]);
  return done(written);
}

/** Replays a record whose game and options are known to be sound, in its client's turn. */
export async function replayInTurn(
  { open, client }: ClubRequest,
  record: MatchRecord,
): Promise<Result<Match>> {
  const entry = entryFor(open.services.catalogue, record);
  return entry.ok
    ? open.services.matches().longJobs.runBlocking(client, () => replay(entry.value.game, record))
    : entry;
}

/** A transcript holds a drawn opening as plain moves, so a preset that only leaves options out will do too. */
function fitsTerms({ id, presets }: Game, preset: string, { game, options }: MatchRecord): boolean {
  const isPreset = Object.values(presets).some((other) => sameData(other, options));
  return game === id && isPreset && sameData({ ...presets[preset], ...options }, presets[preset]);
}

export async function attachRecord(request: ClubRequest, body: Body<'record'>): Promise<Answer> {
  const found = contestOf(request);
  if (!found.ok) return found;
  const { terms, players } = found.value;
  if (!isOrganiserOr(request, ...players)) return refuse({ code: 'not-yours' });
  const record = readRecord(body.record);
  if (!record.ok) return record;
  const entry = entryOf(request.open, terms.game);
  if (!entry.ok || !fitsTerms(entry.value.game, terms.preset, record.value))
    return refuse({ code: 'other-game' });
  const match = await replayInTurn(request, record.value);
  if (!match.ok) return match;
  // Without its labels, which may hold names that an erasure would miss.
  const bare = recordOf(match.value);
  const written = await ruleOn(request, contestOf, (game) => {
    if (!game.realBoard) return refuse({ code: 'game-online' });
    return ok(sameData(game.record, bare) ? null : { kind: 'record', game: game.id, record: bare });
  });
  return done(written);
}
