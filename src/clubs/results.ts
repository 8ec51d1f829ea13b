import type { Match } from '../core/match/match.ts';
import { opponent, type Seat } from '../core/rules/game.ts';
import type { ClubGame, GameResult, Tournament } from './club.ts';

/** A game as one of its players had it. */
export interface Encounter {
  readonly game: ClubGame;
  readonly seat: Seat;
  /** Null for a bye. */
  readonly opponent: string | null;
}

/** 1, ½ or 0. */
export function pointsOf({ winner, forfeit }: GameResult, seat: Seat): number {
  if (winner === null) return forfeit ? 0 : 0.5;
  return Number(winner === seat);
}

/** Empty squares go to the winner, and a win that was not counted takes the whole board. */
export function discsOf(result: GameResult, seat: Seat, discs: number): number {
  const { winner, scores } = result;
  if (winner === null || !scores) return pointsOf(result, seat) * discs;
  const losers = scores[opponent(winner)] ?? 0;
  return winner === seat ? discs - losers : losers;
}

/** Whether two accounts of one game differ. Only the loser's scores are compared: the winner's may count empty squares. */
export function disagree(one: GameResult, other: GameResult): boolean {
  if (one.winner !== other.winner || one.forfeit !== other.forfeit) return true;
  if (one.winner === null || !one.scores || !other.scores) return false;
  return one.scores[opponent(one.winner)] !== other.scores[opponent(one.winner)];
}

/** What a match comes to for two who both turned up. */
export function playedResult(match: Match): GameResult {
  const { winner = null, by } = match.outcome ?? {};
  const scores = match.game.scores(match.view('hindsight')).map(Number);
  return { winner, scores: by === 'rules' ? scores : null, forfeit: false };
}

/** Not a bye and not a forfeit. One that is under way counts. */
export function isPlayed({ players, result }: ClubGame): boolean {
  return players[1] !== null && !result?.forfeit;
}

/** By entrant, in the order of pairing. */
export function encountersIn({ entrants, rounds }: Tournament): Map<string, Encounter[]> {
  const encounters = new Map<string, Encounter[]>([...entrants.keys()].map((member) => [member, []]));
  for (const game of rounds.flat()) {
    const [first, second] = game.players;
    encounters.get(first)?.push({ game, seat: 0, opponent: second });
    encounters.get(second ?? '')?.push({ game, seat: 1, opponent: first });
  }
  return encounters;
}
