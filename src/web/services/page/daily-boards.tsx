import type { JSX } from 'preact';
import { terminationOf } from '../../../core/match/termination.ts';
import { useApp } from '../app-context.ts';
import { links } from '../links.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { dailyOptions, dailyTries, isSolved, starsOf } from '../storage/tries.ts';
import { StarRow } from './stars.tsx';
import { GamePicture, type Thumbnail } from './thumbnail.tsx';

interface DailyBoardsProps {
  readonly date: string;
  readonly thumbnails: readonly Thumbnail[];
  readonly games: readonly SavedGame[];
}

/** One day's boards, each with how the player did on it. */
export function DailyBoards({ date, thumbnails, games }: DailyBoardsProps): JSX.Element {
  const { text } = useApp();
  return (
    <div class="daily-boards">
      {thumbnails
        .filter(({ entry }) => dailyOptions(entry, date))
        .map((thumbnail) => {
          const { game } = thumbnail.entry;
          const tries = dailyTries(game, date, games);
          const [first] = tries;
          const stars = starsOf(game, tries);
          const ending = first && terminationOf(first.summary);
          const solved = !thumbnail.entry.targets && tries.some(isSolved);
          const unsolved = ending === 'gave-up' ? text.givenUp : !first?.targets && text.hall.played;
          const played = solved ? text.hall.solved : unsolved;
          const state = ending ? stars.best === 0 && played : first ? text.hall.carryOn : text.hall.start;
          return (
            <a
              key={game.id}
              class={ending ? 'card daily-board done' : 'card daily-board'}
              href={links.daily(game.id, date)}
            >
              <GamePicture thumbnail={thumbnail} />
              <b>{thumbnail.text.title}</b>
              {state ? <span>{state}</span> : <StarRow stars={stars} />}
            </a>
          );
        })}
    </div>
  );
}
