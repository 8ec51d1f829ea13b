import { signal } from '@preact/signals';
import { type Language, translate } from '../../../core/wording/translations.ts';
import { endingMessages } from '../../../messages/compiled/index.ts';
import type { OpenedGame } from '../../play/open-saved.ts';
import { tryInWords } from '../../services/storage/try-score.ts';
import { keepTime } from './keep-time.ts';
import { rivalName } from './rivals.ts';
import { Stopwatch } from './stopwatch.tsx';
import type { Timing } from './timing.tsx';

/** For a puzzle with no targets and no time limit. Its time stands still while the page is hidden. */
export async function countUpOf({ game, match, saved }: OpenedGame, language: Language): Promise<Timing> {
  const words = await translate(endingMessages, language);
  const hidden = signal(document.hidden);
  // A score to beat is on the bar of targets.
  const rival = saved.challenges?.findLast(({ timed }) => timed);
  const theirs =
    rival &&
    words.toBeat({
      name: rivalName(rival, game.words.targets.friend),
      time: tryInWords(rival, match.options, game.text, language),
    });
  return {
    clockOf: (session, _, best) => (
      <Stopwatch
        label={words.timeSpent}
        running={!hidden.value && !session.match.outcome}
        target={session.match.outcome ? undefined : (theirs ?? best)}
        spent={() => session.now()}
      />
    ),
    keep(session) {
      let stop: (() => void) | undefined;
      function follow(): void {
        stop?.();
        session.holdTime(document.hidden);
        stop = document.hidden ? undefined : keepTime(session, saved.id);
        hidden.value = document.hidden;
      }
      follow();
      document.addEventListener('visibilitychange', follow);
      return () => {
        document.removeEventListener('visibilitychange', follow);
        stop?.();
      };
    },
  };
}
