import { pairArena } from '../../clubs/arena.ts';
import { activeEntrants, type ClubGame, hasRounds, type Pair, type Tournament } from '../../clubs/club.ts';
import { isRoundOver, takesEntries } from '../../clubs/progress.ts';
import { pairRoundRobin } from '../../clubs/round-robin.ts';
import { fieldOf } from '../../clubs/swiss.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { MOST_ROUND_ROBIN_PLAYERS } from '../../online/club-protocol.ts';
import type { Body } from '../../online/club-schemas.ts';
import { hasBegun } from './games.ts';
import type { ClubRuling, OpenClub } from './open-club.ts';
import {
  type Answer,
  type ClubRequest,
  callOff,
  done,
  made,
  pairingsOf,
  ruleOn,
  tournamentOf,
} from './request.ts';

async function nextPairs(
  open: OpenClub,
  tournament: Tournament,
  allowRepeats: boolean,
): Promise<Result<Pair[]>> {
  const { system } = tournament.settings;
  const players = activeEntrants(tournament).length;
  if (system === 'arena') return ok(pairArena(tournament));
  if (players < 2) return refuse({ code: 'too-few-players' });
  if (system === 'round-robin') {
    const limit = MOST_ROUND_ROBIN_PLAYERS;
    return players > limit ? refuse({ code: 'too-many-players', limit }) : ok(pairRoundRobin(tournament));
  }
  const paired = await open.services.dealer.pair(fieldOf(tournament, allowRepeats), open.club.id);
  if (!paired.ok) return paired;
  return paired.value ? ok(paired.value) : refuse({ code: 'no-pairing' });
}

export async function ruleOnRound(
  open: OpenClub,
  tournament: Tournament,
  { round, allowRepeats = false }: Body<'round'>,
  time: number,
): Promise<ClubRuling> {
  const { id, rounds, settings } = tournament;
  if (round <= rounds.length) return ok(null);
  if (!hasRounds(settings) && round > 1) return refuse({ code: 'no-rounds' });
  if (!isRoundOver(tournament)) return refuse({ code: 'round-unfinished', round: rounds.length });
  if (!takesEntries(tournament, time)) return refuse({ code: 'tournament-over' });
  if (round > rounds.length + 1) return refuse({ code: 'round-out-of-order', round: rounds.length + 1 });
  const pairs = await nextPairs(open, tournament, allowRepeats);
  const pairings = pairs.ok ? await pairingsOf(open, settings, pairs.value) : pairs;
  return pairings.ok ? ok({ kind: 'round', id, pairings: pairings.value }) : pairings;
}

export async function ruleOnArena(open: OpenClub, arena: Tournament): Promise<ClubRuling> {
  const pairs = pairArena(arena);
  if (pairs.length === 0) return ok(null);
  const { game, preset, clock } = arena.settings;
  const pairings = await pairingsOf(open, arena.settings, pairs);
  return pairings.ok
    ? ok({ kind: 'games', id: arena.id, terms: { game, preset, clock }, pairings: pairings.value })
    : pairings;
}

export async function pairRound(request: ClubRequest, body: Body<'round'>): Promise<Answer> {
  const written = await ruleOn(request, tournamentOf, (tournament, time) =>
    ruleOnRound(request.open, tournament, body, time),
  );
  return made(written, () => ({ round: body.round }));
}

export async function undoRound(request: ClubRequest): Promise<Answer> {
  const round = Number(request.params.round);
  if (!Number.isInteger(round)) return refuse({ code: 'bad-request', field: 'round' });
  let games: readonly ClubGame[] = [];
  const written = await ruleOn(request, tournamentOf, async ({ id, rounds, settings }) => {
    games = rounds[round - 1] ?? [];
    if (settings.system === 'ladder') return refuse({ code: 'no-rounds' });
    if (!rounds[round - 1]) return ok(null);
    if (round < rounds.length) return refuse({ code: 'round-begun' });
    for (const game of games) if (await hasBegun(request, game)) return refuse({ code: 'round-begun' });
    return ok({ kind: 'round-undone', id });
  });
  if (written.ok) await callOff(request.open, games);
  return done(written);
}
