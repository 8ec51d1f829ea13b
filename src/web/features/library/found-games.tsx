import type { JSX } from 'preact';
import type { FoundGame } from '../../../core/files/file-formats.ts';
import { printable } from '../../../core/wording/printable.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { analysisLinks } from '../../services/analysis-links.ts';
import { useApp } from '../../services/app-context.ts';
import { go } from '../../services/navigation.ts';
import type { Thumbnails } from '../../services/page/thumbnails.ts';
import { closeImport, type FileImport } from '../../services/storage/file-import.ts';
import { labelDate } from '../../services/storage/label-date.ts';
import { openFound } from './open-found.ts';
import { Searchable } from './searchable.tsx';

const PROBLEMS_SHOWN = 20;

interface FoundGamesProps {
  readonly fileImport: FileImport;
  readonly thumbnails: Thumbnails;
  readonly words: LibraryMessages;
}

export function Problems({ problems }: { readonly problems: readonly string[] }): JSX.Element {
  return (
    <div class="banner error problems" role="alert">
      {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <p key={index}>{printable(problem)}</p>
      ))}
      {problems.length > PROBLEMS_SHOWN && <p>…</p>}
    </div>
  );
}

/** The games of the files just opened. One is saved only when it is chosen. */
export function FoundGames({
  fileImport: { games, problems, reading },
  thumbnails,
  words,
}: FoundGamesProps): JSX.Element {
  const app = useApp();
  const explorable = games.slice(0, 1).find(({ game }) => thumbnails.get(game)?.entry.openings);

  function row(found: FoundGame): JSX.Element {
    const { players, event, date } = found.labels;
    const game = thumbnails.get(found.game)?.text;
    const names = found.scores.map((_, seat) => players?.[seat] || game?.seats[seat]);
    return (
      <li>
        <button type="button" class="game-row" onClick={async () => go(await openFound(app, found))}>
          <span class="game-tile-words">
            <b>{printable(names.join(' – '))}</b>
            <span class="soft">
              {printable([game?.title, event, labelDate(date, app.language)].filter(Boolean).join(' · '))}
            </span>
          </span>
          {!found.over && <span class="tag">{words.results.unfinished}</span>}
          <span class="game-row-score">{found.scores.filter((score) => score !== null).join('–')}</span>
        </button>
      </li>
    );
  }

  return (
    <section class="section">
      <div class="page-header">
        <h2 class="found-count" aria-live="polite" aria-busy={reading}>
          {reading ? words.reading({ games: games.length }) : words.found({ games: games.length })}
          {problems.length > 0 && ` · ${words.unreadable({ games: problems.length })}`}
        </h2>
        {explorable && !reading && (
          <Button icon="chart" label={words.explore} href={analysisLinks.explore(explorable.game)} />
        )}
        <Button icon="close" iconOnly={Boolean(explorable)} label={app.text.close} onClick={closeImport} />
      </div>
      {problems.length > 0 && <Problems problems={problems} />}
      {games[0]?.note && <p class="banner">{games[0].note}</p>}
      <Searchable
        name="found"
        items={games}
        words={words}
        terms={({ game, labels }) => [
          thumbnails.get(game)?.text.title,
          labels.event,
          labels.date,
          ...(labels.players ?? []),
        ]}
        row={row}
      />
    </section>
  );
}
