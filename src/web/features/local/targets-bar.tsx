import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sight } from '../../../core/match/sight.ts';
import { finalScore, reaches, starsFor, type Targets } from '../../../core/puzzles/targets.ts';
import { isLowerBetter } from '../../../core/rules/game.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { details } from '../../../core/wording/phrases.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { scoreText } from '../../play/wording.ts';
import { useApp } from '../../services/app-context.ts';
import { StarIcon } from '../../services/page/stars.tsx';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { rivalsToShow } from './rivals.ts';
import './targets-bar.css';

interface TargetsBarProps {
  readonly game: LoadedGame;
  readonly options: object;
  readonly sight: Sight;
  readonly targets: Targets | undefined;
  readonly challenges: SavedGame['challenges'];
}

/** A stretch for each target, in the order in which the score comes to them. */
export function TargetsBar({ game, options, sight, targets, challenges }: TargetsBarProps): JSX.Element {
  const { text, language } = useApp();
  const words = game.words.targets;
  const variant = { game: game.entry.game, options };
  const score = variant.game.scores(sight.view)[0] ?? 0;
  const forfeited =
    sight.outcome !== null && finalScore(variant, { ...sight, scores: [score] }) === undefined;
  const lower = isLowerBetter(variant);
  const stars = targets && starsFor(variant, score, targets);
  const known = useRef(stars);
  useEffect(() => {
    if (stars !== undefined && stars !== (known.current ?? stars) && !sight.outcome)
      announce(words.now({ stars, lower }));
    known.current = stars;
  }, [stars]);

  const goals = [
    ...(targets?.map((figure, index) => ({ figure, stars: index + 1, rival: undefined })) ?? []),
    ...rivalsToShow(variant, challenges).map((rival) => ({ figure: rival.score, stars: 0, rival })),
  ].sort((one, other) => one.figure - other.figure);
  return (
    <ul
      class="plain-list targets"
      aria-label={words.title}
      aria-busy={!targets && Boolean(game.entry.targets)}
    >
      {goals.map(({ figure, stars, rival }, index) => {
        const sender = rival?.name || words.friend;
        const from = goals[index - 1]?.figure ?? 0;
        const held = !forfeited && reaches(variant, score, figure);
        const lost = !held && (lower || sight.outcome !== null);
        const filled = score >= figure ? 1 : clamp((score - from) / (figure - from || 1), 0, 1);
        return (
          <li key={index} class={held ? 'held' : lost ? 'lost' : undefined} style={{ '--filled': filled }}>
            <span class="spoken-only">
              {words.goal({
                goal: stars
                  ? text.stars({ stars })
                  : details([sender, rival?.assisted && text.assisted], language),
                score: scoreText({ game, options, language }, figure),
                state: lost ? 'missed' : held && (!lower || sight.outcome) ? 'reached' : 'open',
              })}
            </span>
            <span aria-hidden="true">
              {stars ? (
                Array.from({ length: stars }, (_, star) => <StarIcon key={star} />)
              ) : (
                <bdi>{sender}</bdi>
              )}
              {rival?.assisted && <Icon name="hint" />}
              <b>{figure.toLocaleString(language)}</b>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
