import type { MatchRecord } from '../core/match/record.ts';
import {
  type Assignment,
  activeEntrants,
  type Challenge,
  type Club,
  type ClubGame,
  type ClubSettings,
  type GameResult,
  type Key,
  type Member,
  type Pairing,
  type Terms,
  type Tournament,
  type TournamentSettings,
  type Work,
} from './club.ts';
import { takesEntries } from './progress.ts';
import { ratingsOf } from './ratings.ts';

/** Something that happened in a club. It is stored as JSON, so a change needs a migration. */
export type Happening =
  | { readonly kind: 'settings'; readonly changes: Partial<ClubSettings> }
  | { readonly kind: 'key'; readonly key: Key }
  | { readonly kind: 'key-revoked'; readonly id: string }
  /** New members, or known ones as they now are. No other fact holds a member's name. */
  | { readonly kind: 'members'; readonly members: readonly Member[] }
  | {
      readonly kind: 'tournament';
      readonly id: string;
      readonly settings: TournamentSettings;
      readonly players: readonly string[];
    }
  | {
      readonly kind: 'tournament-changed';
      readonly id: string;
      readonly changes: Partial<TournamentSettings>;
    }
  | { readonly kind: 'tournament-deleted'; readonly id: string }
  | { readonly kind: 'entry'; readonly id: string; readonly member: string; readonly withdrawn: boolean }
  | { readonly kind: 'round'; readonly id: string; readonly pairings: readonly Pairing[] }
  | { readonly kind: 'round-undone'; readonly id: string }
  /** More games of an arena or a ladder, or with a null `id` friendly ones. */
  | {
      readonly kind: 'games';
      readonly id: string | null;
      readonly terms: Terms;
      readonly pairings: readonly Pairing[];
    }
  | {
      readonly kind: 'results';
      readonly results: readonly (readonly [number, GameResult])[];
      /** They were not played in their matches. */
      readonly realBoard?: true;
    }
  /** A game starts afresh, in a new match or with null on a real board. */
  | { readonly kind: 'board'; readonly game: number; readonly match: string | null }
  | { readonly kind: 'record'; readonly game: number; readonly record: MatchRecord }
  | { readonly kind: 'game-cancelled'; readonly game: number }
  | { readonly kind: 'challenge'; readonly challenge: Challenge }
  | { readonly kind: 'challenge-ended'; readonly from: string }
  | { readonly kind: 'homework'; readonly assignment: Assignment }
  | { readonly kind: 'homework-deleted'; readonly id: string }
  | {
      readonly kind: 'work';
      readonly id: string;
      readonly member: string;
      readonly task: number;
      readonly score: Work['score'];
    }
  | { readonly kind: 'deleted' };

/** One line of a club's journal. */
export type ClubFact = Happening & { readonly time: number };

const BYE: GameResult = { winner: 0, scores: null, forfeit: false };

function known<Id, Item>(items: ReadonlyMap<Id, Item>, id: Id): Item {
  const item = items.get(id);
  if (item === undefined) throw new Error(`A fact names ${id}, which the club does not hold`);
  return item;
}

/**
 * Adds a fact that has been ruled on. Unlike a match, a club is changed in place:
 * a season has too many games to copy at each result.
 */
export function enter(club: Club, fact: ClubFact): Club {
  const { time } = fact;
  club.length++;
  switch (fact.kind) {
    case 'settings':
      club.settings = { ...club.settings, ...fact.changes };
      break;
    case 'key':
      club.keys.set(fact.key.id, fact.key);
      break;
    case 'key-revoked':
      club.keys.delete(fact.id);
      break;
    case 'members':
      for (const member of fact.members) setMember(club, member, time);
      break;
    case 'tournament':
      addTournament(club, fact);
      break;
    case 'tournament-changed': {
      const tournament = known(club.tournaments, fact.id);
      tournament.settings = { ...tournament.settings, ...fact.changes };
      withdrawLeavers(club, tournament, time);
      break;
    }
    case 'tournament-deleted':
      for (const game of known(club.tournaments, fact.id).rounds.flat()) removeGame(club, game);
      club.tournaments.delete(fact.id);
      break;
    case 'entry':
      setEntry(club, known(club.tournaments, fact.id), fact.member, fact.withdrawn);
      withdrawLeavers(club, known(club.tournaments, fact.id), time);
      break;
    case 'round': {
      const tournament = known(club.tournaments, fact.id);
      tournament.startedAt ??= time;
      tournament.held = false;
      tournament.rounds.push([]);
      addGames(club, tournament, tournament.settings, fact);
      break;
    }
    case 'round-undone':
      undoRound(club, known(club.tournaments, fact.id));
      withdrawLeavers(club, known(club.tournaments, fact.id), time);
      break;
    case 'games':
      addGames(club, fact.id === null ? null : known(club.tournaments, fact.id), fact.terms, fact);
      break;
    case 'results':
      for (const [id, result] of fact.results) {
        const game = known(club.games, id);
        setResult(club, game, result, time);
        if (fact.realBoard) game.realBoard = true;
      }
      break;
    case 'board': {
      const game = known(club.games, fact.game);
      setResult(club, game, null, time);
      game.match = fact.match;
      game.realBoard = fact.match === null;
      if (fact.match !== null) game.record = null;
      break;
    }
    case 'record':
      known(club.games, fact.game).record = fact.record;
      break;
    case 'game-cancelled':
      removeGame(club, known(club.games, fact.game));
      break;
    case 'challenge':
      club.challenges.set(fact.challenge.from, fact.challenge);
      break;
    case 'challenge-ended':
      club.challenges.delete(fact.from);
      break;
    case 'homework':
      club.homework.set(fact.assignment.id, { ...fact.assignment, work: new Map() });
      break;
    case 'homework-deleted':
      club.homework.delete(fact.id);
      break;
    case 'work': {
      const { work, tasks } = known(club.homework, fact.id);
      const sofar = work.get(fact.member) ?? tasks.map(() => null);
      work.set(fact.member, sofar.with(fact.task, { score: fact.score, at: time }));
      break;
    }
    case 'deleted':
      club.deleted = true;
  }
  return club;
}

function setMember(club: Club, member: Member, time: number): void {
  const wasActive = club.members.get(member.id)?.status === 'active';
  const isActive = member.status === 'active';
  club.members.set(member.id, member);
  if (isActive === wasActive) return;
  club.challenges.delete(member.id);
  for (const tournament of club.tournaments.values()) {
    const concerned = isActive ? tournament.settings.everyone : tournament.entrants.has(member.id);
    // Leaving the club does not rewrite the tie-breaks of a tournament whose last round is paired.
    if (concerned && takesEntries(tournament, time)) setEntry(club, tournament, member.id, !isActive);
  }
}

/** For a tournament that was over when they left the club, and now has more to pair. */
function withdrawLeavers(club: Club, tournament: Tournament, time: number): void {
  const leavers = activeEntrants(tournament).filter((id) => club.members.get(id)?.status !== 'active');
  if (leavers.length > 0 && takesEntries(tournament, time))
    for (const member of leavers) setEntry(club, tournament, member, true);
}

function addTournament(club: Club, { id, settings, players, time }: ClubFact & { kind: 'tournament' }): void {
  const standing = settings.system === 'ladder';
  const tournament: Tournament = {
    id,
    settings,
    entrants: new Map(),
    rounds: standing ? [[]] : [],
    startedAt: standing ? time : null,
    held: false,
  };
  club.tournaments.set(id, tournament);
  for (const member of players) setEntry(club, tournament, member, false);
}

function setEntry(club: Club, tournament: Tournament, member: string, withdrawn: boolean): void {
  const { entrants, rounds, settings } = tournament;
  const entrant = entrants.get(member);
  if (withdrawn && rounds.length === 0) entrants.delete(member);
  else if (entrant) entrant.withdrawn = withdrawn;
  else {
    const rating = Math.round(ratingsOf(club).of(member, settings.game).rating);
    entrants.set(member, { member, from: rounds.length + 1, rating, withdrawn });
  }
}

function addGames(
  club: Club,
  tournament: Tournament | null,
  { game, preset, clock }: Terms,
  { pairings, time }: { readonly pairings: readonly Pairing[]; readonly time: number },
): void {
  const terms = { game, preset, clock };
  const round = tournament?.rounds.at(-1);
  for (const { players, match } of pairings) {
    const isBye = players[1] === null;
    const added: ClubGame = {
      id: ++club.gamesMade,
      terms,
      place: tournament && {
        tournament: tournament.id,
        round: tournament.rounds.length,
        table: (round?.length ?? 0) + 1,
      },
      players,
      pairedAt: time,
      match,
      realBoard: match === null,
      result: isBye ? BYE : null,
      endedAt: isBye ? time : null,
      record: null,
    };
    club.games.set(added.id, added);
    round?.push(added);
    if (!isBye) club.unfinished.add(added);
    for (const player of players) {
      const stake = club.challenges.get(player ?? '')?.tournament;
      // A challenge on a ladder outlasts other games.
      if (stake === null || stake === tournament?.id) club.challenges.delete(player ?? '');
    }
  }
}

function removeGame(club: Club, game: ClubGame): void {
  club.games.delete(game.id);
  club.unfinished.delete(game);
  if (club.finished.delete(game)) club.corrections++;
}

function undoRound(club: Club, tournament: Tournament): void {
  const { rounds, entrants } = tournament;
  for (const game of rounds.pop() ?? []) removeGame(club, game);
  tournament.held = true;
  if (rounds.length === 0) tournament.startedAt = null;
  for (const entrant of entrants.values()) {
    if (rounds.length === 0 && entrant.withdrawn) entrants.delete(entrant.member);
    else if (entrant.from > rounds.length + 1)
      entrants.set(entrant.member, { ...entrant, from: rounds.length + 1 });
  }
}

function setResult(club: Club, game: ClubGame, result: GameResult | null, time: number): void {
  const isFirst = game.result === null;
  if (!isFirst) club.corrections++;
  game.result = result;
  game.endedAt = result && (game.endedAt ?? time);
  (result ? club.finished : club.unfinished).add(game);
  (result ? club.unfinished : club.finished).delete(game);

  // Else somebody who has gone home would hand out points until the arena's end.
  const tournament = club.tournaments.get(game.place?.tournament ?? '');
  if (!isFirst || !result?.forfeit || tournament?.settings.system !== 'arena') return;
  for (const [seat, player] of game.players.entries())
    if (player && seat !== result.winner) setEntry(club, tournament, player, true);
}
