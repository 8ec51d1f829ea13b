import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { details } from '../../../core/wording/phrases.ts';
import { printable } from '../../../core/wording/printable.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { analysisLinks } from '../../services/analysis-links.ts';
import { useApp } from '../../services/app-context.ts';
import { dateText } from '../../services/locale.ts';
import { Confirm } from '../../services/page/sheet.tsx';
import { GamePicture } from '../../services/page/thumbnail.tsx';
import type { Thumbnails } from '../../services/page/thumbnails.ts';
import { deleteAnalysis } from '../../services/storage/analyses.ts';
import type { SavedAnalysis } from '../../services/storage/saved-analysis.ts';
import { Searchable } from './searchable.tsx';

/** So that the games below stay near. */
const FIRST_SHOWN = 3;

interface SavedAnalysesProps {
  readonly analyses: readonly SavedAnalysis[];
  readonly thumbnails: Thumbnails;
  readonly words: LibraryMessages;
  onChange(): void;
}

export function SavedAnalyses({
  analyses,
  thumbnails,
  words,
  onChange,
}: SavedAnalysesProps): JSX.Element | null {
  const { text, language } = useApp();
  const [toDelete, setToDelete] = useState<string>();
  if (analyses.length === 0) return null;

  function terms({ record: { game, players, event }, moves, updated }: SavedAnalysis): string[] {
    const lines = moves.length - new Set(moves.flatMap(([parent]) => (parent < 0 ? [] : parent))).size;
    return [
      words.analysisOf({ game: thumbnails.get(game)?.text.title ?? game }),
      players?.filter(Boolean).join(' – '),
      event,
      details([words.lines({ lines }), text.moves({ moves: moves.length })], language),
      dateText(updated, language, { dateStyle: 'medium' }).replaceAll(' ', '\u00a0'),
    ].flatMap((term) => (term ? printable(`${term}`) : []));
  }

  function row(saved: SavedAnalysis): JSX.Element {
    const thumbnail = thumbnails.get(saved.record.game);
    const [title, ...facts] = terms(saved);
    return (
      <li key={saved.id}>
        <a class="game-row" href={analysisLinks.saved(saved.id)}>
          {thumbnail && <GamePicture thumbnail={thumbnail} />}
          <span class="game-tile-words">
            <b>{title}</b>
            <span class="soft">{facts.join(' · ')}</span>
          </span>
        </a>
        <Button
          icon="trash"
          iconOnly
          look="quiet"
          label={words.removeGame({ game: details(terms(saved), language) })}
          onClick={() => setToDelete(saved.id)}
        />
      </li>
    );
  }

  function remove(id: string): void {
    // The row takes the focus with it.
    void deleteAnalysis(id)
      .then(onChange)
      .then(() => document.querySelector('h1')?.focus({ preventScroll: true }));
  }

  return (
    <section class="section" aria-label={words.analyses}>
      <Searchable
        name="analyses"
        items={analyses}
        words={words}
        terms={terms}
        row={row}
        first={FIRST_SHOWN}
      />
      {toDelete && (
        <Confirm
          question={words.removeAnalysis}
          detail={words.removeDetail}
          actions={[[words.remove, () => remove(toDelete)]]}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </section>
  );
}
