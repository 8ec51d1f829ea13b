import { openChallenges } from '../../clubs/challenges.ts';
import {
  activeEntrants,
  activeMembers,
  type Club,
  type ClubGame,
  type Member,
  type Tournament,
} from '../../clubs/club.ts';
import { endOf, nextRoundAt, statusOf } from '../../clubs/progress.ts';
import { ratingsOf, rested } from '../../clubs/ratings.ts';
import { cycleLength, meetingsLeft } from '../../clubs/round-robin.ts';
import { Scoreboard, tieBreakOf } from '../../clubs/standings.ts';
import { isProvisional } from '../../core/rating/glicko.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import type {
  ClubView,
  GameView,
  MemberPage,
  MemberView,
  Role,
  StandingView,
  TieBreakView,
  TournamentSummary,
  TournamentView,
} from '../../online/club-protocol.ts';
import type { OpenClub } from './open-club.ts';
import { type ClubRequest, tournamentOf } from './request.ts';

export function nameOf({ members }: Club, member: string): string {
  return members.get(member)?.name ?? '';
}

/** Field by field: spreading is far slower, and an arena has thousands of games. */
export function gameView(club: Club, game: ClubGame): GameView {
  const { id, terms, place, players, pairedAt, match, realBoard, result, endedAt } = game;
  return {
    id,
    tournament: place?.tournament ?? null,
    round: place?.round ?? null,
    table: place?.table ?? null,
    game: terms.game,
    preset: terms.preset,
    clock: terms.clock,
    players,
    names: players.map((member) => member && nameOf(club, member)),
    pairedAt,
    match,
    realBoard,
    result,
    endedAt,
    hasRecord: game.record !== null,
  };
}

export function memberView(open: OpenClub, { id, name, status }: Member): MemberView {
  const ratings = [...ratingsOf(open.club).all(id)].map(([game, last]) => {
    const now = rested(last, Date.now());
    const { rating, deviation, games } = now;
    return [
      game,
      {
        rating: Math.round(rating),
        deviation: Math.round(deviation),
        provisional: isProvisional(now),
        games,
      },
    ];
  });
  return { id, name, status, here: open.isHere(id), ratings: Object.fromEntries(ratings) };
}

function plannedRounds(tournament: Tournament): number | null {
  const { settings, rounds } = tournament;
  if (settings.system !== 'round-robin' || settings.rounds !== null) return settings.rounds;
  const players = activeEntrants(tournament).length;
  if (rounds.length === 0) return (settings.twice ? 2 : 1) * cycleLength(Math.max(2, players));
  return rounds.length + Math.ceil(meetingsLeft(tournament) / Math.max(1, Math.floor(players / 2)));
}

function summaryOf(club: Club, tournament: Tournament, time: number): TournamentSummary {
  const { rounds: _, ...settings } = tournament.settings;
  return {
    id: tournament.id,
    club: club.id,
    ...settings,
    status: statusOf(tournament, time),
    round: tournament.rounds.length,
    plannedRounds: plannedRounds(tournament),
    players: activeEntrants(tournament),
    tieBreak: tieBreakOf(tournament),
    endsAt: endOf(tournament),
    nextRoundAt: nextRoundAt(tournament, time),
  };
}

export function showsCode({ settings }: Club, role: Role): boolean {
  return role !== 'visitor' || settings.joining !== 'closed';
}

/** The only way by which anything of a club's members and keys leaves the server. */
export function clubView({ open, caller: { role, id: you } }: ClubRequest): Result<ClubView> {
  const { club } = open;
  const now = Date.now();
  const version = open.version(now);
  const organises = role === 'organiser';
  const others = [...club.members.values()].filter(
    ({ status }) => status === 'waiting' || status === 'removed',
  );
  return ok({
    id: club.id,
    ...club.settings,
    code: showsCode(club, role) ? club.code : null,
    version,
    now,
    role,
    you,
    ...open.remember(
      'shared',
      () => ({
        members: activeMembers(club).map((member) => memberView(open, member)),
        tournaments: [...club.tournaments.values()].map((held) => summaryOf(club, held, now)).reverse(),
        games: [...club.unfinished].map((game) => gameView(club, game)),
      }),
      version,
    ),
    others: organises ? others.map((member) => memberView(open, member)) : [],
    keys: organises ? [...club.keys.values()].map((key) => ({ id: key.id, role: key.role })) : [],
    challenges: openChallenges(club, now).filter(
      ({ from, to }) => organises || to === null || to === you || from === you,
    ),
    homework: [...club.homework.values()].reverse().map(({ work, ...assignment }) => {
      const shown = [...work].filter(([member]) => organises || assignment.kind === 'race' || member === you);
      return { ...assignment, work: Object.fromEntries(shown) };
    }),
  });
}

export function standingsOf(open: OpenClub, tournament: Tournament): StandingView[] {
  return open.remember(tournament.id, () =>
    new Scoreboard(tournament).standings().map((row) => ({ ...row, name: nameOf(open.club, row.member) })),
  );
}

export function tournamentView(request: ClubRequest): Result<TournamentView> {
  const found = tournamentOf(request);
  if (!found.ok) return found;
  const { open } = request;
  return ok({
    ...summaryOf(open.club, found.value, Date.now()),
    rounds: found.value.rounds.map((round) => round.map((game) => gameView(open.club, game))),
    standings: standingsOf(open, found.value),
  });
}

export function tieBreakView(request: ClubRequest): Result<TieBreakView> {
  const found = tournamentOf(request);
  if (!found.ok) return found;
  const { entrants } = found.value;
  const { member = '' } = request.params;
  if (!entrants.has(member)) return refuse({ code: 'no-such-member' });
  const terms = new Scoreboard(found.value).terms(member).map((term) => ({
    ...term,
    name: term.opponent && nameOf(request.open.club, term.opponent),
    withdrawn: entrants.get(term.opponent ?? '')?.withdrawn ?? false,
  }));
  return ok({ terms });
}

export function memberPage({ open, params, caller }: ClubRequest): Result<MemberPage> {
  const { club } = open;
  const member = club.members.get(params.member ?? '');
  // A name that is held for approval is the organiser's alone to read.
  const isHidden =
    caller.role !== 'organiser' &&
    member?.status !== 'active' &&
    ![...club.games.values()].some(({ players }) => players.includes(member?.id ?? ''));
  if (!member || isHidden) return refuse({ code: 'no-such-member' });
  const ratings = ratingsOf(club);
  const games = [...club.finished, ...club.unfinished]
    .filter(({ players }) => players.includes(member.id))
    .map((game) => {
      const rating = ratings.afterGame(game)?.[game.players.indexOf(member.id)];
      return { ...gameView(club, game), rating: rating === undefined ? null : Math.round(rating) };
    });
  return ok({ ...memberView(open, member), games: games.reverse() });
}

/** A member's games that have no result yet. */
export function ownGames({ open: { club }, caller }: ClubRequest): GameView[] {
  return [...club.unfinished]
    .filter(({ players }) => players.includes(caller.id))
    .map((game) => gameView(club, game));
}
