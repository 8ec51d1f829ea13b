import { defaultPreset, presetOf } from '../../../core/rules/options.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import { translate } from '../../../core/wording/translations.ts';
import { pageDetails } from '../../../ui/phrases.ts';
import type { AppContext } from '../app-context.ts';
import { loadThumbnail, type Thumbnail } from './thumbnail.tsx';

/** Every game with all its wording, by id. */
export type Thumbnails = ReadonlyMap<string, Thumbnail<GameText>>;

export async function loadThumbnails({ catalogue, language }: AppContext): Promise<Thumbnails> {
  const thumbnails = catalogue.map(async (entry) => {
    const [thumbnail, text] = await Promise.all([
      loadThumbnail(entry, language),
      translate(entry.text, language),
    ]);
    return [entry.game.id, { ...thumbnail, text }] as const;
  });
  return new Map(await Promise.all(thumbnails));
}

/** The game's title, with its variant where that is not the default. */
export function titleWithVariant({ entry, text }: Thumbnail<GameText>, options: object): string {
  const preset = presetOf(entry.game, options);
  const variant = preset
    ? preset !== defaultPreset(entry.game) && text.presets[preset]?.name
    : text.variant?.(options);
  return pageDetails([text.title, variant]);
}
