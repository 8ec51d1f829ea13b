import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { terminationOf } from '../../../core/match/termination.ts';
import { clockFace } from '../../../core/wording/clock-face.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import { printable } from '../../../core/wording/printable.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { pageDetails } from '../../../ui/phrases.ts';
import { useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { localeOf } from '../../services/locale.ts';
import { download } from '../../services/page/download.ts';
import { Confirm } from '../../services/page/sheet.tsx';
import { type Thumbnails, titleWithVariant } from '../../services/page/thumbnails.ts';
import { company } from '../../services/storage/describe.ts';
import { restoring } from '../../services/storage/file-import.ts';
import type { Damaged } from '../../services/storage/find-games.ts';
import { labelDate } from '../../services/storage/label-date.ts';
import { isOthers, isResumable, profileSeat, type SavedGame } from '../../services/storage/saved-game.ts';
import { scoresToShow } from '../../services/storage/scores.ts';
import { resultOf } from '../../services/storage/tally.ts';
import { isSolved } from '../../services/storage/tries.ts';
import { secondsOf } from '../../services/storage/try-score.ts';
import { lossesOf } from './losses.ts';
import { removeGame } from './remove-game.ts';
import { RowPicture } from './row-picture.tsx';
import { SEARCH_FROM, SearchResults, useSearch } from './searchable.tsx';
import { useMatches } from './use-matches.ts';

interface SavedGamesProps {
  readonly latest: readonly SavedGame[];
  readonly damaged: readonly Damaged[];
  readonly thumbnails: Thumbnails;
  readonly words: LibraryMessages;
  onChange(): void;
}

export function SavedGames({ latest, damaged, thumbnails, words, onChange }: SavedGamesProps): JSX.Element {
  const app = useApp();
  const { text, language } = app;
  const [toDelete, setToDelete] = useState<{ readonly id: IDBValidKey; readonly losses?: string[] }>();
  const thisYear = new Date().getFullYear();
  const styles = new Map<string, Intl.DateTimeFormat>();
  /** A daily board is listed under its own date, which follows UTC. */
  function dayOf({ daily, updated }: SavedGame): string {
    const when = new Date(daily && Date.parse(daily) ? daily : updated);
    const year = when.getFullYear() === thisYear ? undefined : 'numeric';
    const timeZone = daily && 'UTC';
    const key = `${year} ${timeZone}`;
    const style =
      styles.get(key) ??
      new Intl.DateTimeFormat(localeOf(language), { day: 'numeric', month: 'short', year, timeZone });
    styles.set(key, style);
    // A row may wrap, but not inside its date.
    return style.format(when).replaceAll(' ', '\u00a0');
  }

  /** A game from a file is dated by its own label, and not by the day on which it was opened. */
  function terms(saved: SavedGame): string[] {
    const { game, options, event, date } = saved.record;
    const thumbnail = thumbnails.get(game);
    const who = company(saved, text, thumbnail?.text.seats ?? []);
    const title = thumbnail ? titleWithVariant(thumbnail, options) : game;
    const day = isOthers(saved) && typeof date === 'string' ? labelDate(date, language) : dayOf(saved);
    return [title, who, event, day].flatMap((term) => (term ? printable(`${term}`) : []));
  }

  function resultKey(saved: SavedGame): keyof LibraryMessages['results'] | undefined {
    if (!saved.summary.outcome) return 'unfinished';
    if (isSolved(saved) && !thumbnails.get(saved.record.game)?.entry.targets) return 'solved';
    return terminationOf(saved.summary) === 'gave-up' ? 'given-up' : resultOf(saved);
  }

  /** A row leaves out the present year, but it can still be searched for. */
  function searchTerms(saved: SavedGame): (string | undefined)[] {
    const result = resultKey(saved);
    return [...terms(saved), `${new Date(saved.updated).getFullYear()}`, result && words.results[result]];
  }

  const search = useSearch('saved');
  const { matches, isSearching } = useMatches(latest, search, searchTerms);

  // A deleted row takes the focus with it, so it is handed to a neighbour.
  const nextFocus = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    nextFocus.current?.focus();
    nextFocus.current = null;
  }, [latest]);

  function remove(id: IDBValidKey): void {
    const deletedRow = document.querySelector(`.game-rows [data-game="${CSS.escape(String(id))}"]`);
    const neighbour = deletedRow?.nextElementSibling ?? deletedRow?.previousElementSibling;
    nextFocus.current = neighbour?.querySelector('a') ?? document.querySelector('h1');
    void removeGame(id).then(onChange);
  }

  function row(saved: SavedGame, index: number): JSX.Element {
    const thumbnail = thumbnails.get(saved.record.game);
    const [title, ...details] = terms(saved);
    const result = resultKey(saved);
    const { options } = saved.record;
    const scores = scoresToShow(
      thumbnail && { game: thumbnail.entry.game, options },
      saved.summary,
      profileSeat(saved),
    );
    const shown = (score: number): string =>
      (scores.length === 1 && thumbnail?.text.score?.(score, options)) || score.toLocaleString(language);
    return (
      <li key={saved.id} data-game={saved.id}>
        <a class="game-row" href={isResumable(saved) ? links.play(saved.id) : links.review(saved.id)}>
          {thumbnail && <RowPicture thumbnail={thumbnail} index={index} />}
          <span class="game-tile-body">
            <span class="game-tile-words">
              <b>{title}</b>
              <span class="soft">
                {[...details, saved.summary.assisted && text.assisted].filter(Boolean).join(' · ')}
              </span>
            </span>
            <span class="game-row-result">
              <span class="game-row-score">
                {scores.map(shown).join('–') || (isSolved(saved) && clockFace(secondsOf(saved)))}
              </span>
              {result && <span class={`tag ${result}`}>{words.results[result]}</span>}
            </span>
          </span>
        </a>
        <Button
          icon="trash"
          iconOnly
          look="quiet"
          label={words.removeGame({ game: pageDetails(terms(saved)) })}
          onClick={async () =>
            setToDelete({ id: saved.id, losses: await lossesOf(saved, thumbnails, words, app) })
          }
        />
      </li>
    );
  }

  return (
    <section class="section">
      {damaged.map((entry) => (
        <div class="banner damaged" key={String(entry.id)}>
          <p>{words.damaged}</p>
          <Button
            icon="download"
            iconOnly
            label={words.saveCopy}
            onClick={() => download('gridhall-damaged.json', JSON.stringify(entry))}
          />
          <Button icon="trash" iconOnly label={words.remove} onClick={() => setToDelete({ id: entry.id })} />
        </div>
      ))}
      {latest.length === 0 && !restoring.value && <p class="card nothing-yet soft">{words.empty}</p>}
      <SearchResults
        {...{ search, matches, isSearching, words, row }}
        isLong={latest.length >= SEARCH_FROM}
      />
      {toDelete && (
        <Confirm
          question={words.removeQuestion}
          detail={sentences([words.removeDetail, ...(toDelete.losses ?? [])])}
          actions={[[words.remove, () => remove(toDelete.id)]]}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </section>
  );
}
