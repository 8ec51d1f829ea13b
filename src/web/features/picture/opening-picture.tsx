import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameEntry } from '../../../catalogue/entry.ts';
import type { Language } from '../../../core/wording/translations.ts';
import { useApp } from '../../services/app-context.ts';
import { Logo } from '../../services/page/logo.tsx';
import type { Snapshot } from './snapshot.tsx';
import './picture.css';

/** The entry, with a picture of its opening position if it has none of its own. */
export function withOpeningPicture(entry: GameEntry): GameEntry {
  if (entry.picture) return entry;
  const taken = new Map<Language, Promise<Snapshot | undefined>>();

  async function take(language: Language): Promise<Snapshot | undefined> {
    try {
      return await (await import('./snapshot.tsx')).snapshotOf(entry, language);
    } catch (fault) {
      console.error(`The opening position of ${entry.game.id} cannot be drawn as its picture.`, fault);
      return undefined;
    }
  }

  // No list waits for a game's screen to load and its board to be dealt.
  function Picture(): JSX.Element {
    const { language } = useApp();
    const room = useRef<HTMLSpanElement>(null);
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      const snapshot = taken.get(language) ?? take(language);
      taken.set(language, snapshot);
      const shown = snapshot.then((ready) => {
        setFailed(!ready);
        return room.current ? ready?.showIn(room.current) : undefined;
      });
      return () => void shown.then((remove) => remove?.());
    }, [language]);
    return (
      <span class="opening-picture" ref={room} inert>
        {failed && <Logo />}
      </span>
    );
  }
  return { ...entry, picture: async () => Picture };
}
