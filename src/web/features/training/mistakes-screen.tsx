import type { JSX } from 'preact';
import { findEntry } from '../../../catalogue/entry.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type TrainingMessages, trainingMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { loadCoachWords } from '../../play/coach-words.ts';
import { openSaved } from '../../play/open-saved.ts';
import { type AppContext, CannotOpen, Redirect, type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { dateText } from '../../services/locale.ts';
import { redirect } from '../../services/navigation.ts';
import { Page } from '../../services/page/page.tsx';
import { findGames, REVIEWED } from '../../services/storage/find-games.ts';
import { fetchJudgements } from '../../services/storage/judgements.ts';
import { currentProfile } from '../../services/storage/profiles.ts';
import { Drill } from './drill.tsx';
import { isDue, isResting, isSpaced, type Mistake, mistakesIn, setSpaced } from './mistakes.ts';
import './training.css';

async function allMistakes({ catalogue }: AppContext): Promise<Mistake[]> {
  return mistakesIn(await findGames(REVIEWED, ({ record }) => findEntry(catalogue, record.game)?.coach));
}

/** A set of mistakes to go through is `due`, `all`, or `GAME` with perhaps `/WHY`. */
function waitingIn(mistakes: readonly Mistake[], [set, why]: readonly string[]): Mistake[] {
  return mistakes.filter((mistake) => {
    const { saved, error } = mistake;
    if (isResting(mistake)) return false;
    if (set === 'due') return isDue(mistake);
    return set === 'all' || (saved.record.game === set && (!why || error.why === why));
  });
}

/** `#/mistakes` says what waits, and `#/mistakes/SET` leads to the next of a set. */
export const mistakesScreen: Screen = async (app) => {
  const [mistakes, words] = await Promise.all([allMistakes(app), translate(trainingMessages, app.language)]);
  if (!app.path[0]) return <Waiting mistakes={mistakes} words={words} />;
  const [next] = waitingIn(mistakes, app.path);
  return new Redirect(
    next ? `#/mistake/${next.saved.id}/${next.error.index}/${app.path.join('/')}` : links.mistakes(),
  );
};

/** `#/mistake/ID/INDEX/SET` has an address of its own, so that Back from an idea's example returns to it. */
export const drillScreen: Screen = async (app) => {
  const [id, index, ...set] = app.path;
  const [opened, mistakes, words] = await Promise.all([
    openSaved(app, id),
    allMistakes(app),
    translate(trainingMessages, app.language),
  ]);
  const mistake = mistakes.find(({ saved, error }) => saved.id === id && `${error.index}` === index);
  if (!mistake || mistake.error.index >= opened.match.depth) throw new CannotOpen(app.faults.noSuchPage);
  const judged = await fetchJudgements(opened.saved);
  return (
    <Drill
      opened={opened}
      index={mistake.error.index}
      reviewed={judged?.refined ? judged.judgements[mistake.error.index] : undefined}
      wording={await loadCoachWords(opened.game, app.language)}
      words={words}
      left={waitingIn(mistakes, set).filter((other) => other !== mistake).length}
      onNext={() => redirect(links.mistakes(...set))}
    />
  );
};

function Waiting({
  mistakes,
  words,
}: {
  readonly mistakes: readonly Mistake[];
  readonly words: TrainingMessages;
}): JSX.Element {
  const { language } = useApp();
  const due = waitingIn(mistakes, ['due']).length;
  const later = mistakes.find((mistake) => !isDue(mistake) && mistake.due < Infinity);
  const day = later && dateText(later.due, language, { weekday: 'long', day: 'numeric', month: 'long' });

  function space(spaced: boolean): void {
    setSpaced(spaced);
    redirect(links.mistakes());
  }

  return (
    <Page title={words.mistakes} owner={currentProfile().name}>
      <section class="card section training-card">
        <h2>{words.due({ due })}</h2>
        <p class="soft">
          {mistakes.length === 0
            ? words.noneYet
            : due === 0 && day
              ? words.nextOn({ day })
              : words.kept({ kept: mistakes.length })}
        </p>
        {mistakes.some(isResting) && <p class="soft">{words.resting}</p>}
        {due > 0 ? (
          <Button look="primary" icon="play" label={words.train} href={links.mistakes('due')} />
        ) : (
          waitingIn(mistakes, ['all']).length > 0 && (
            <Button icon="play" label={words.trainAnyway} href={links.mistakes('all')} />
          )
        )}
        <Switch label={words.spacing} value={isSpaced()} onChange={space} />
        <p class="field-note">{isSpaced() ? words.spacedNote : words.unspacedNote}</p>
      </section>
    </Page>
  );
}
