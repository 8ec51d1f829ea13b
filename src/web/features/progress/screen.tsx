import type { JSX } from 'preact';
import { botNames } from '../../../catalogue/bots.ts';
import { JOURNEY_LENGTH } from '../../../core/puzzles/journey.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import { translate } from '../../../core/wording/translations.ts';
import type { ProgressMessages } from '../../../messages/compiled/index.ts';
import { progressMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { Page } from '../../services/page/page.tsx';
import { GamePicture, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { loadThumbnails } from '../../services/page/thumbnails.ts';
import { bestInWords, personalBest } from '../../services/storage/bests.ts';
import { levelName } from '../../services/storage/describe.ts';
import { listGames } from '../../services/storage/library.ts';
import { currentProfile } from '../../services/storage/profiles.ts';
import { Ratings } from '../../services/storage/ratings.ts';
import { profileSeat, type SavedGame } from '../../services/storage/saved-game.ts';
import { dailyStreaks } from '../../services/storage/streaks.ts';
import { accuracies, tallyAgainst } from '../../services/storage/tally.ts';
import { today } from '../../services/storage/today.ts';
import { isSolved, journeyProgress } from '../../services/storage/tries.ts';
import { AccuracyChart, RatingChart } from './charts.tsx';
import './progress.css';

const COLUMNS = ['won', 'assisted', 'drawn', 'lost'] as const;

export const progressScreen: Screen = async (app) => {
  const [thumbnails, library, words, ratings] = await Promise.all([
    loadThumbnails(app),
    listGames(),
    translate(progressMessages, app.language),
    Promise.all(app.catalogue.map(async (entry) => [entry.game.id, await Ratings.load(entry)] as const)).then(
      (all) => new Map(all),
    ),
  ]);
  const games = library.games.filter((saved) => saved.summary.outcome && profileSeat(saved) !== undefined);
  const streaks = dailyStreaks(games, today());
  const figures = [
    [words.finished, games.length.toLocaleString(app.language)],
    [words.streak, words.days({ days: streaks.current })],
    [words.longestStreak, words.days({ days: streaks.longest })],
  ] as const;
  return (
    <Page title={app.text.progress} owner={currentProfile().name}>
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div class="card" key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="progress-cards">
        {[...thumbnails].map(([id, thumbnail]) => {
          const own = games.filter((saved) => saved.record.game === id);
          return (
            own.length > 0 && (
              <GameProgress
                key={id}
                thumbnail={thumbnail}
                games={own}
                ratings={ratings.get(id)}
                words={words}
              />
            )
          );
        })}
      </div>
      {games.length > 0 ? (
        <p class="soft">
          {words.ratingNote} {words.note}
        </p>
      ) : (
        <p class="card nothing-yet soft">{words.empty}</p>
      )}
      <div class="row">
        <Button icon="folder" label={app.text.savedGames} href={links.saved} />
        <Button icon="cap" label={app.text.hall.mistakes} href={links.mistakes()} />
      </div>
    </Page>
  );
};

interface GameProgressProps {
  readonly thumbnail: Thumbnail<GameText>;
  readonly games: readonly SavedGame[];
  readonly ratings: Ratings | undefined;
  readonly words: ProgressMessages;
}

function GameProgress({ thumbnail, games, ratings, words }: GameProgressProps): JSX.Element {
  const app = useApp();
  const { text } = app;
  const { entry } = thumbnail;
  const tallies = [...botNames(entry), undefined]
    .map((level) => ({
      name: level ? levelName(text, level) : words.friends,
      tally: tallyAgainst(level, games),
    }))
    .filter(({ tally }) => COLUMNS.some((column) => tally[column] > 0));
  const bests = Object.entries(entry.game.presets).flatMap(([preset, options]) => {
    const best = personalBest(entry.game, options, games);
    if (best === undefined) return [];
    return [
      [
        words.best({ variant: thumbnail.text.presets[preset]?.name ?? preset }),
        bestInWords(best, { game: entry.game, options }, thumbnail.text, app),
      ],
    ];
  });
  const { current } = dailyStreaks(games, today());
  const stars = journeyProgress(entry.game, games).total.best;
  const solved = entry.targets ? 0 : games.filter(isSolved).length;
  const facts = [
    [words.finished, games.length],
    ...(solved > 0 ? [[words.solved, solved]] : []),
    ...bests,
    ...(stars > 0 ? [[text.journey, text.starsOutOf({ stars, most: 3 * JOURNEY_LENGTH })]] : []),
    ...(current > 0 ? [[words.streak, words.days({ days: current })]] : []),
  ];
  const player = ratings?.of(games);
  const points = accuracies(games);

  return (
    <section class="card section progress-card">
      <header>
        <GamePicture thumbnail={thumbnail} />
        <h2>{thumbnail.text.title}</h2>
      </header>
      {player && player.games.length > 0 && <RatingChart player={player} words={words} />}
      <dl class="facts">
        {facts.map(([label, fact]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      {tallies.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{words.opponent}</th>
              {COLUMNS.map((column) => (
                <th scope="col" key={column}>
                  {words.columns[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {tallies.map(({ name, tally }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {COLUMNS.map((column) => (
                  <td key={column}>{tally[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {points.length > 0 ? (
        <AccuracyChart points={points} words={words} />
      ) : (
        entry.coach && <p class="field-note">{words.noAccuracy}</p>
      )}
      {games.some(({ review }) => review) && (
        <Button icon="chart" label={words.insights} href={links.insights(entry.game.id)} />
      )}
    </section>
  );
}
