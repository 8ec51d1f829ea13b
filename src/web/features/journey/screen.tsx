import type { JSX } from 'preact';
import { findEntry } from '../../../catalogue/entry.ts';
import { translate } from '../../../core/wording/translations.ts';
import { mapMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { CannotOpen, type Screen } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { Page } from '../../services/page/page.tsx';
import { StarIcon } from '../../services/page/stars.tsx';
import { GamePicture, loadThumbnail } from '../../services/page/thumbnail.tsx';
import { listGames } from '../../services/storage/library.ts';
import { journeyProgress } from '../../services/storage/tries.ts';
import { Trail } from './trail.tsx';
import './journey.css';

/** The map of a game's journey. Every board is open. */
export const journeyScreen: Screen = async ({ catalogue, path, language, faults, text }) => {
  const entry = findEntry(catalogue, path[0] ?? '');
  if (!entry?.journey) throw new CannotOpen(faults.noSuchPage);
  const [thumbnail, boards, ideas, words, { games }] = await Promise.all([
    loadThumbnail(entry, language),
    entry.journey.load(),
    translate(entry.journey.text, language),
    translate(mapMessages, language),
    listGames(),
  ]);
  const { id } = entry.game;
  const progress = journeyProgress(entry.game, games);
  const { total, next } = progress;

  function chapter(idea: string, index: number): JSX.Element {
    const numbers = boards.flatMap((board, place) => (board.idea === idea ? place + 1 : []));
    return (
      <section key={idea} class="card chapter" style={{ '--chapter': index }}>
        <h2>
          <span class="soft">{index + 1}</span> {ideas[idea]?.name}
        </h2>
        <p class="field-note">{ideas[idea]?.tip}</p>
        <Trail game={id} numbers={numbers} progress={progress} words={words} />
      </section>
    );
  }

  return (
    <Page title={words.title({ game: thumbnail.text.title })}>
      <div class="card journey-top">
        <GamePicture thumbnail={thumbnail} />
        <p>
          <b>
            <StarIcon kind="gold" /> {text.starsOutOf({ stars: total.best, most: 3 * boards.length })}
          </b>
          <span class="field-note">
            {total.best > 0
              ? words.counted({ stars: total.counted })
              : words.invitation({ boards: boards.length })}
          </span>
        </p>
        {next && (
          <Button
            look="primary"
            icon="play"
            label={words.play({ board: next })}
            href={links.journeyBoard(id, next)}
          />
        )}
      </div>
      <div class="chapters">{[...new Set(boards.map(({ idea }) => idea))].map(chapter)}</div>
      <p class="field-note">{words.note}</p>
    </Page>
  );
};
