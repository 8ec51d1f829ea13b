import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { GameTile, type Thumbnail } from '../../services/page/thumbnail.tsx';

interface TrainingProps {
  readonly thumbnails: readonly Thumbnail[];
  readonly returning: { readonly hasReviewed: boolean } | undefined;
}

/** The scheduler is fetched only once a game has been reviewed. */
export function Training({ thumbnails, returning }: TrainingProps): JSX.Element | null {
  const { hall } = useApp().text;
  const [{ due, game }, setDue] = useState<{ due: number; game?: string }>({ due: 0 });
  useEffect(() => {
    const leaving = new AbortController();
    if (returning?.hasReviewed)
      import('./mistakes.ts').then(
        async ({ countDue }) => setDue(await countDue(leaving.signal)),
        // Without a network the hall does well enough.
        () => {},
      );
    return () => leaving.abort();
  }, []);
  const first = thumbnails.find(({ entry }) => entry.game.id === game);
  const withPuzzles = thumbnails.filter(({ entry }) => entry.puzzles);
  if (!first && withPuzzles.length === 0) return null;
  return (
    <section class="section">
      <h2>{hall.training}</h2>
      <div class="game-tiles small-tiles">
        {withPuzzles.map((thumbnail) => (
          <GameTile
            key={thumbnail.entry.game.id}
            thumbnail={thumbnail}
            href={links.puzzles(thumbnail.entry.game.id)}
            detail={hall.puzzles}
          />
        ))}
        {first && (
          <GameTile
            thumbnail={{ ...first, text: { ...first.text, title: hall.mistakes } }}
            href={links.mistakes('due')}
            detail={hall.due({ due })}
          />
        )}
      </div>
    </section>
  );
}
