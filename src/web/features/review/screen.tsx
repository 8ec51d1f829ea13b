import { readShareLink } from '../../../core/files/share-link.ts';
import { explain } from '../../../core/wording/game-text.ts';
import { loadCoachWords } from '../../play/coach-words.ts';
import { loadRecord, openSaved } from '../../play/open-saved.ts';
import { helpedGame, type ListUnfinished } from '../../play/unfinished.ts';
import { type AppContext, CannotOpen, Redirect, type Screen } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { notify } from '../../services/page/toast.tsx';
import { seatNames } from '../../services/storage/describe.ts';
import { fetchJudgements } from '../../services/storage/judgements.ts';
import { keepMatch } from '../../services/storage/keep-match.ts';
import { isResumable, ownSeat } from '../../services/storage/saved-game.ts';
import { BotWorker } from '../../services/worker/bot-worker.ts';
import { spareCores } from '../../services/worker/web-worker.ts';
import { Review } from './review.tsx';
import { Study } from './study.ts';

export function reviewScreen(unfinishedOnline: ListUnfinished): Screen {
  return (app) => openReview(app, unfinishedOnline);
}

async function openReview(app: AppContext, unfinishedOnline: ListUnfinished): ReturnType<Screen> {
  const { language, text, createWorker } = app;
  const { game, saved, match } = await openSaved(app, app.path[0]);
  // A review shows both sides' secrets, so a game that is still being played has none.
  if (isResumable(saved)) {
    return new Redirect(links.play(saved.id));
  }
  const [words, openings] = await Promise.all([loadCoachWords(game, language), game.entry.openings?.()]);
  const isLive = !match.outcome && helpedGame(await unfinishedOnline(match.game.id), match, openings);
  if (isLive) notify(words.words.liveMatch);
  const wording = isLive ? { ...words, coach: undefined } : words;
  const study = new Study(
    match,
    ownSeat(saved.seating),
    Array.from({ length: wording.coach ? spareCores() : 0 }, () => new BotWorker(createWorker, match.game)),
  );
  const judged = wording.coach && (await fetchJudgements(saved));
  if (judged) study.analysis.restore(judged);
  return (
    <Review
      saved={saved}
      review={{ ...wording, study, openings, names: seatNames(saved, text, game.text.seats) }}
    />
  );
}

export const sharedGameScreen: Screen = async (app) => {
  const record = await readShareLink(app.path);
  if (!record) throw new CannotOpen(app.faults.damagedLink);
  if (!record.ok) throw new CannotOpen(explain(record.refusal, app.kit));
  const { match } = await loadRecord(app, record.value);
  return new Redirect(links.review(await keepMatch(match, record.value)));
};
