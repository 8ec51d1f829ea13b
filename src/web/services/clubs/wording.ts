import type { GameResult, Terms } from '../../../clubs/club.ts';
import { pointsOf } from '../../../clubs/results.ts';
import type { ClubsMessages } from '../../../messages/compiled/index.ts';
import type { ClubView, GameView, RatingView, TournamentSummary } from '../../../online/club-protocol.ts';
import { dateText } from '../locale.ts';
import { clockTag } from '../page/clock-words.ts';
import { titleWithVariant } from '../page/thumbnails.ts';
import type { ClubText } from './context.ts';
import type { SeenClub } from './live-club.ts';

/** Somebody erased has no name left. */
export function playerName(words: ClubsMessages, name: string | null | undefined): string {
  return name || words.erased;
}

export function memberName(
  { words, view }: { readonly words: ClubsMessages; readonly view: ClubView },
  id: string,
): string {
  return playerName(words, view.members.find((member) => member.id === id)?.name);
}

export function pointsText(points: number, language: string): string {
  if (points % 1 !== 0.5) return points.toLocaleString(language);
  return `${points > 1 ? Math.floor(points).toLocaleString(language) : ''}½`;
}

export function resultText(result: GameResult, language: string): string {
  return [0, 1]
    .map((seat) => pointsText(result.scores?.[seat] ?? pointsOf(result, seat), language))
    .join('–');
}

export function clubRating({ rating, provisional }: RatingView): string {
  return `${rating}${provisional ? '?' : ''}`;
}

export function gameTitle({ thumbnails }: ClubText, game: string): string {
  return thumbnails.get(game)?.text.title ?? game;
}

export function termsLine({ thumbnails, online }: ClubText, { game, preset, clock }: Terms): string {
  const thumbnail = thumbnails.get(game);
  const options = thumbnail?.entry.game.presets[preset];
  const title = thumbnail && options ? titleWithVariant(thumbnail, options) : game;
  return clock ? `${title} · ${clockTag(online.words.clock, clock)}` : title;
}

export function tournamentName(text: ClubText, { name, game, system }: TournamentSummary): string {
  return (
    name ||
    text.words.tournament.named({ game: gameTitle(text, game), system: text.words.systems[system].name })
  );
}

/** How far a tournament has got. */
export function progressLine(
  { words, now }: ClubText & Pick<SeenClub, 'now'>,
  { status, system, round, plannedRounds, stopped, endsAt }: TournamentSummary,
): string {
  const { notStarted, finished, running, lastGames, roundOf } = words.tournament;
  if (status === 'finished') return finished;
  if (stopped || (endsAt ?? Infinity) <= now()) return lastGames;
  if (system === 'ladder') return running;
  if (status === 'not-started') return notStarted;
  if (system === 'arena') return running;
  return plannedRounds ? roundOf({ round, rounds: plannedRounds }) : words.tournament.round({ round });
}

/** A game's round and table, or else the occasion of it. */
export function placeOf(
  club: ClubText & { readonly view: ClubView },
  { tournament, round, table }: GameView,
): string {
  const held = club.view.tournaments.find(({ id }) => id === tournament);
  if (!held) return club.words.friendly;
  if (held.system === 'arena' || held.system === 'ladder')
    return held.name || club.words.systems[held.system].name;
  return club.words.pairing.place({ round: round ?? 0, table: table ?? 0 });
}

/** In two halves, to be read out. */
export function codeText(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

export function timeText(time: number, language: string): string {
  return dateText(time, language, { dateStyle: 'medium', timeStyle: 'short' });
}
