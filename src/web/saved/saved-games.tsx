import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { GamePicture } from '../hall/face.tsx';
import { links } from '../navigation.ts';
import { standingOf } from '../progress/tally.ts';
import { download } from '../shell/download.ts';
import { Confirm } from '../shell/sheet.tsx';
import { company } from '../storage/describe.ts';
import { deleteGame, type Library } from '../storage/library.ts';
import { isResumable, isUntouched, type SavedGame } from '../storage/saved-game.ts';
import { useVisit } from '../visit.ts';
import { type Faces, titleWithVariant } from './faces.ts';
import { Searchable } from './searchable.tsx';
import type { SavedText } from './text/text.ts';

interface SavedGamesProps {
  readonly library: Library;
  readonly faces: Faces;
  readonly words: SavedText;
  onChange(): void;
}

export function SavedGames({ library, faces, words, onChange }: SavedGamesProps): JSX.Element {
  const { text, language } = useVisit();
  const [doomed, setDoomed] = useState<{ readonly id: IDBValidKey }>();
  const games = library.games.filter((saved) => !(isResumable(saved) && isUntouched(saved)));
  const thisYear = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'short' });
  const otherYear = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const dayOf = (when: number): string =>
    (new Date(when).getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(when);

  function terms(saved: SavedGame): string[] {
    const face = faces.get(saved.record.game);
    const who = company(saved, text, face?.text.seats ?? []);
    const title = face ? titleWithVariant(face, saved.record.options) : saved.record.game;
    return [title, who, dayOf(saved.updated)].filter(Boolean);
  }

  function row(saved: SavedGame): JSX.Element {
    const face = faces.get(saved.record.game);
    const [title, ...details] = terms(saved);
    const standing = saved.summary.outcome ? standingOf(saved) : 'unfinished';
    const scores = saved.summary.scores.flatMap((score) => score ?? []);
    const shown = (score: number): string =>
      (scores.length === 1 && face?.text.score?.(score)) || score.toLocaleString(language);
    return (
      <li key={saved.id}>
        <a class="game-row" href={isResumable(saved) ? links.play(saved.id) : links.review(saved.id)}>
          {face && <GamePicture face={face} />}
          <span class="game-tile-words">
            <b>{title}</b>
            <span class="soft">
              {[...details, saved.summary.assisted && text.assisted].filter(Boolean).join(' · ')}
            </span>
          </span>
          <span class="game-row-result">
            <span class="game-row-score">{scores.map(shown).join('–')}</span>
            {standing && <span class={`tag ${standing}`}>{words.standing[standing]}</span>}
          </span>
        </a>
        <Button
          icon="trash"
          iconOnly
          look="quiet"
          label={words.removeGame(terms(saved).join(', '))}
          onClick={() => setDoomed(saved)}
        />
      </li>
    );
  }

  return (
    <section class="section">
      {library.damaged.map((entry) => (
        <div class="banner damaged" key={String(entry.id)}>
          <p>{words.damaged}</p>
          <Button
            icon="download"
            iconOnly
            label={words.saveCopy}
            onClick={() => download('gridhall-damaged.json', JSON.stringify(entry))}
          />
          <Button icon="trash" iconOnly label={words.remove} onClick={() => setDoomed(entry)} />
        </div>
      ))}
      {games.length === 0 && <p class="card nothing-yet soft">{words.empty}</p>}
      <Searchable items={games} words={words} terms={terms} row={row} />
      {doomed && (
        <Confirm
          question={words.removeQuestion}
          detail={words.removeDetail}
          action={words.remove}
          onConfirm={() => void deleteGame(doomed.id).then(onChange)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
