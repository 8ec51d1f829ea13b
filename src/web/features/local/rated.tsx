import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../core/match/match.ts';
import type { Experience } from '../../../core/rating/placement.ts';
import type { Seat } from '../../../core/rules/game.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type RatingMessages, ratingMessages } from '../../../messages/compiled/index.ts';
import { announce } from '../../../ui/announcer.tsx';
import type { OpenedGame } from '../../play/open-saved.ts';
import { useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { redirect } from '../../services/navigation.ts';
import { pairingInWords } from '../../services/page/pairing-words.ts';
import { notify } from '../../services/page/toast.tsx';
import { experienceIn, Ratings, ratingText, rememberExperience } from '../../services/storage/ratings.ts';
import { ownSeat, type SavedGame } from '../../services/storage/saved-game.ts';
import { lastSetup } from '../../services/storage/setup.ts';
import { levelFaced } from '../../services/storage/tally.ts';
import { FirstQuestion } from './first-question.tsx';

export interface Rated {
  readonly ratings: Ratings;
  readonly words: RatingMessages;
}

/** Undefined unless one person faces a level that has a rating. */
export async function loadRated({ game, saved }: OpenedGame, language: string): Promise<Rated | undefined> {
  if (ownSeat(saved.seating) === undefined || levelFaced(saved) === undefined) return undefined;
  const [ratings, words] = await Promise.all([Ratings.load(game.entry), translate(ratingMessages, language)]);
  return ratings && { ratings, words };
}

/** What the play screen shows of ratings. */
interface RatedParts {
  readonly question?: ComponentChildren;
  /** Why this opponent, until the player's first move. */
  readonly reason?: string | undefined;
  detail?(seat: Seat): ComponentChildren;
}

export function useRated(
  rated: Rated | undefined,
  { game, saved }: OpenedGame,
  match: Match,
  others: readonly SavedGame[],
): RatedParts {
  const { text } = useApp();
  const { id } = match.game;
  const [player] = useState(() =>
    rated?.ratings.of(others.filter(({ updated }) => !saved.summary.outcome || updated < saved.updated)),
  );
  const [asked, setAsked] = useState(() => experienceIn(id) !== undefined);
  const own = ownSeat(saved.seating) ?? 0;
  const isPicked =
    !match.played[own] &&
    !match.outcome &&
    !lastSetup(game.entry).fixedLevel &&
    player?.pairing(match.options).level === levelFaced(saved);
  const reason =
    rated && player && isPicked ? pairingInWords(player, match.options, rated.words, text) : undefined;
  useEffect(() => void (reason && asked && announce(reason)), []);
  if (!rated || !player) return {};
  const { ratings, words } = rated;

  function answer(experience: Experience): void {
    rememberExperience(id, experience);
    notify(pairingInWords(ratings.of([]), match.options, words, text));
    setAsked(true);
    if (experience === 'new') document.querySelector('h1')?.focus();
    else redirect(links.quickStart(id));
  }

  const opponent = ratings.opponentIn(saved);
  return {
    reason,
    question: reason && !asked && player.games.length === 0 && (
      <FirstQuestion title={game.text.title} words={words} onAnswer={answer} />
    ),
    detail(seat) {
      if (opponent === undefined || match.assisted) return seat === own && words.unrated;
      return (
        <>
          <span class="spoken-only">{words.label} </span>
          {seat === own ? ratingText(player.now) : Math.round(opponent)}
        </>
      );
    },
  };
}
