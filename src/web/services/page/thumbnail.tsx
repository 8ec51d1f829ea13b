import type { ComponentType, JSX } from 'preact';
import type { GameEntry } from '../../../catalogue/entry.ts';
import type { Caption } from '../../../core/wording/game-text.ts';
import { type Language, translate } from '../../../core/wording/translations.ts';
import { Logo } from './logo.tsx';
import './thumbnail.css';

/** What a list needs to show a game. */
export interface Thumbnail<Text extends Caption = Caption> {
  readonly entry: GameEntry;
  readonly text: Text;
  readonly Picture: ComponentType;
}

export async function loadThumbnail(entry: GameEntry, language: Language): Promise<Thumbnail> {
  const [text, Picture = Logo] = await Promise.all([
    translate(entry.caption ?? entry.text, language),
    entry.picture?.(),
  ]);
  return { entry, text, Picture };
}

export function GamePicture({ thumbnail: { Picture } }: { readonly thumbnail: Thumbnail }): JSX.Element {
  return (
    <span class="game-picture" aria-hidden="true">
      <Picture />
    </span>
  );
}

interface TileProps {
  readonly thumbnail: Thumbnail;
  /** By default, the game's. */
  readonly title?: string;
  readonly href: string;
  readonly detail: string;
  /** A few words that ask for attention, such as "Your turn". */
  readonly flag?: string | undefined;
}

/** A small link to one match or board. */
export function GameTile({ thumbnail, title, href, detail, flag }: TileProps): JSX.Element {
  return (
    <a class="card game-tile" href={href}>
      <GamePicture thumbnail={thumbnail} />
      <span class="game-tile-body">
        <span class="game-tile-words">
          <b>{title ?? thumbnail.text.title}</b>
          <span class="soft">{detail}</span>
        </span>
        {flag && <span class="tag">{flag}</span>}
      </span>
    </a>
  );
}
