import type { JSX } from 'preact';
import { phases } from '../../../core/coach/coach.ts';
import { lossBy, lossByIdea, recentAndEarlier } from '../../../core/coach/insights.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type TrainingMessages, trainingMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { type CoachWords, loadCoachWords } from '../../play/coach-words.ts';
import { loadGame } from '../../play/loaded-game.ts';
import { type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { Page } from '../../services/page/page.tsx';
import { listGames } from '../../services/storage/library.ts';
import { currentProfile } from '../../services/storage/profiles.ts';
import { profileSeat, type ReviewedError, type SavedGame } from '../../services/storage/saved-game.ts';
import { ByOpening } from './by-opening.tsx';
import { ownErrors } from './mistakes.ts';
import './training.css';

type Compared = ReturnType<typeof recentAndEarlier<SavedGame>>;

export const insightsScreen: Screen = async (app) => {
  const game = await loadGame(app, app.path[0]);
  const { id } = game.entry.game;
  const [wording, words, { games }] = await Promise.all([
    loadCoachWords(game, app.language),
    translate(trainingMessages, app.language),
    listGames(),
  ]);
  const reviewed = games.filter(
    (saved) => saved.record.game === id && saved.review && profileSeat(saved) !== undefined,
  );
  const compared = recentAndEarlier(reviewed.toReversed());
  const errors = compared.recent.flatMap(ownErrors);
  const ideas = lossByIdea(errors).flatMap(({ why }) => {
    const idea = wording.ideas.get(why);
    return idea ? { why, ...idea } : [];
  });
  const [worst] = ideas;
  const hasPuzzles = worst && (await game.entry.puzzles?.load())?.some(({ theme }) => theme === worst.why);
  const tables = { compared, wording, words };

  return (
    <Page title={words.insightsOf({ game: game.text.title })} owner={currentProfile().name}>
      {reviewed.length === 0 ? (
        <p class="card nothing-yet soft">{words.noInsights}</p>
      ) : (
        <>
          {worst && (
            <section class="card section training-card">
              <p class="field-label">{words.trainNext}</p>
              <h2>{worst.name}</h2>
              <p>{worst.advice}</p>
              <div class="row even">
                {hasPuzzles && (
                  <Button
                    look="primary"
                    icon="play"
                    label={words.train}
                    href={links.puzzles(id, worst.why)}
                  />
                )}
                {reviewed.flatMap(ownErrors).some(({ why, turning }) => turning && why === worst.why) && (
                  <Button
                    look={hasPuzzles ? undefined : 'primary'}
                    icon="undo"
                    label={words.mistakes}
                    href={links.mistakes(id, worst.why)}
                  />
                )}
                <Button icon="cap" label={words.example} href={links.idea(id, worst.why)} />
              </div>
            </section>
          )}
          <Losses
            {...tables}
            title={words.byPhase}
            kindOf={({ phase }) => phase}
            rows={phases.map((kind) => ({ kind, name: words.phases[kind] }))}
          />
          {wording.ideas.size > 0 && (
            <Losses
              {...tables}
              title={words.byIdea}
              kindOf={({ why = '' }) => why}
              rows={[
                ...ideas.map(({ why, name }) => ({ kind: why, name, href: links.idea(id, why) })),
                { kind: '', name: words.noIdea },
              ]}
            />
          )}
          <p class="soft">
            {words.basis({ games: compared.recent.length, compared: compared.earlier.length > 0 })}
          </p>
          <ByOpening games={reviewed} coach={wording.coach} words={words} />
        </>
      )}
    </Page>
  );
};

interface LossesProps {
  readonly title: string;
  readonly rows: readonly { readonly kind: string; readonly name: string; readonly href?: string }[];
  readonly compared: Compared;
  readonly wording: CoachWords;
  readonly words: TrainingMessages;
  kindOf(error: ReviewedError): string;
}

/** What each kind of error costs in a game, now and before. */
function Losses({ title, rows, compared, wording, words, kindOf }: LossesProps): JSX.Element {
  const { language } = useApp();
  const perGame = (games: readonly SavedGame[]): Map<string, number> =>
    new Map(lossBy(games.flatMap(ownErrors), kindOf).map(({ kind, loss }) => [kind, loss / games.length]));
  const [now, before] = [perGame(compared.recent), perGame(compared.earlier)];
  const most = Math.max(...now.values());
  const hasEarlier = compared.earlier.length > 0;
  const figure = (loss = 0): string =>
    wording.coach?.loss(Math.round(10 * loss) / 10) ?? loss.toLocaleString(language);
  return (
    <section class="card training-card">
      <table class="losses">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col">{words.aGame}</th>
            {hasEarlier && <th scope="col">{words.before}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, name, href }) => (
            <tr key={kind}>
              <th scope="row" style={{ '--share': (now.get(kind) ?? 0) / most || 0 }}>
                {href ? <a href={href}>{name}</a> : name}
              </th>
              <td>{figure(now.get(kind))}</td>
              {hasEarlier && <td class="soft">{figure(before.get(kind))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
