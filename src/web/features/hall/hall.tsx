import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { go, route } from '../../services/navigation.ts';
import { DailyBoards } from '../../services/page/daily-boards.tsx';
import { useIncoming } from '../../services/page/incoming.ts';
import { KeepingNote } from '../../services/page/keeping.tsx';
import { useLoaded } from '../../services/page/loaded.ts';
import { Logo } from '../../services/page/logo.tsx';
import { GamePicture, GameTile, loadThumbnail, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { PRODUCT, useTitle } from '../../services/page/title.ts';
import { company } from '../../services/storage/describe.ts';
import { listGames } from '../../services/storage/library.ts';
import { readyOffline } from '../../services/storage/persistence.ts';
import { currentProfile } from '../../services/storage/profiles.ts';
import { isResumable, isUntouched, type SavedGame } from '../../services/storage/saved-game.ts';
import { dailyStreaks } from '../../services/storage/streaks.ts';
import { dayName, useToday } from '../../services/storage/today.ts';
import { dailyOptions, journeyProgress } from '../../services/storage/tries.ts';
import './hall.css';

const UNFINISHED_SHOWN = 3;

/** The arrival on which the settings were opened. A new language draws the hall afresh, and they stay open. */
const settingsOpenOn = signal<object | undefined>(undefined);

const loadSettings = async (): Promise<ComponentType<{ onClose(): void }>> =>
  (await import('./settings.tsx')).Settings;

function showSettings(open: boolean): void {
  settingsOpenOn.value = open ? route.value : undefined;
}

/** `Top` is shown above the hall's own sections. */
export function hallScreen(Top: ComponentType<Pick<HallProps, 'thumbnails'>>): Screen {
  return async ({ catalogue, language }) => {
    const [thumbnails, { games }] = await Promise.all([
      Promise.all(catalogue.map((entry) => loadThumbnail(entry, language))),
      listGames(),
    ]);
    return <Hall thumbnails={thumbnails} games={games} top={<Top thumbnails={thumbnails} />} />;
  };
}

interface HallProps {
  readonly thumbnails: readonly Thumbnail[];
  readonly games: readonly SavedGame[];
}

function Hall({ thumbnails, games, top }: HallProps & { readonly top: ComponentChildren }): JSX.Element {
  const { text, language } = useApp();
  const Settings = useLoaded(loadSettings);
  const Profiles = useLoaded(async () => (await import('./profiles.tsx')).loadProfiles(language));
  const [choosing, setChoosing] = useState(false);
  useTitle(undefined);
  useIncoming(() => go(links.saved));
  return (
    <main class="page hall">
      <header class="page-header">
        <Logo />
        <div class="hall-name">
          <h1 tabIndex={-1}>{PRODUCT}</h1>
          <p class="soft">{text.hall.motto}</p>
        </div>
        <span class="hall-profile">
          <Button
            icon="person"
            label={currentProfile().name || text.players}
            onClick={() => setChoosing(true)}
          />
        </span>
        <nav>
          <Button look="quiet" label={text.savedGames} href={links.saved} />
          <Button look="quiet" label={text.progress} href={links.progress} />
          <Button look="quiet" label={text.settings.title} onClick={() => showSettings(true)} />
        </nav>
      </header>
      {top}
      <Today thumbnails={thumbnails} games={games} />
      <Unfinished thumbnails={thumbnails} games={games} />
      <Journeys thumbnails={thumbnails} games={games} />
      <section class="section hall-games">
        <h2>{text.hall.games}</h2>
        <ul class="plain-list game-cards" aria-label={text.hall.games}>
          {thumbnails.map((thumbnail) => (
            <GameCard key={thumbnail.entry.game.id} thumbnail={thumbnail} />
          ))}
        </ul>
      </section>
      <footer class="hall-notes">
        <p class="field-note" role="status">
          {readyOffline.value && text.hall.readyOffline}
        </p>
        {!games.every(isUntouched) && <KeepingNote />}
      </footer>
      {Profiles && choosing && <Profiles onClose={() => setChoosing(false)} />}
      {Settings && settingsOpenOn.value === route.value && <Settings onClose={() => showSettings(false)} />}
    </main>
  );
}

function GameCard({ thumbnail }: { readonly thumbnail: Thumbnail }): JSX.Element {
  const { hall } = useApp().text;
  const { game } = thumbnail.entry;
  const { id } = game;
  const forTwo = Object.values(game.presets).some((options) => game.seats(options) > 1);
  const { title, tagline } = thumbnail.text;
  return (
    <li class="card game-card">
      <GamePicture thumbnail={thumbnail} />
      <h2>
        <a href={links.quickStart(id)} aria-label={hall.play({ game: title })}>
          {title}
        </a>
      </h2>
      <p class="soft">{tagline}</p>
      <div class="game-card-links">
        {forTwo && (
          <a href={links.friend(id)} aria-label={`${hall.friend}: ${title}`}>
            {hall.friend}
          </a>
        )}
        <a href={links.intro(id)} aria-label={hall.options({ game: title })}>
          {hall.optionsShort}
        </a>
      </div>
    </li>
  );
}

function Unfinished({ thumbnails, games }: HallProps): JSX.Element | null {
  const { text } = useApp();
  const unfinished = games
    .filter((saved) => isResumable(saved) && !isUntouched(saved))
    .flatMap((saved) =>
      thumbnails
        .filter((thumbnail) => thumbnail.entry.game.id === saved.record.game)
        .map((thumbnail) => ({ saved, thumbnail })),
    );
  if (unfinished.length === 0) return null;
  return (
    <section class="section unfinished-games">
      <header class="section-head">
        <h2>{text.hall.carryOn}</h2>
        {unfinished.length > UNFINISHED_SHOWN && (
          <Button
            look="quiet"
            label={text.hall.more({ games: unfinished.length - UNFINISHED_SHOWN })}
            href={links.saved}
          />
        )}
      </header>
      <div class="game-tiles">
        {unfinished.slice(0, UNFINISHED_SHOWN).map(({ saved, thumbnail }) => (
          <GameTile
            key={saved.id}
            thumbnail={thumbnail}
            href={links.play(saved.id)}
            detail={[company(saved, text, []), text.moves({ moves: saved.summary.moves })]
              .filter(Boolean)
              .join(' · ')}
          />
        ))}
      </div>
    </section>
  );
}

function Today({ thumbnails, games }: HallProps): JSX.Element | null {
  const { text, language } = useApp();
  const today = useToday();
  const { current } = dailyStreaks(games, today);
  if (!thumbnails.some(({ entry }) => dailyOptions(entry, today))) return null;
  return (
    <section class="section">
      <header class="section-head">
        <h2>{text.hall.today}</h2>
        <span class={current > 0 ? 'tag streak' : 'soft'}>
          {current > 0 ? text.streak({ days: current }) : dayName(today, language)}
        </span>
        <Button look="quiet" label={text.calendar} href={links.calendar} />
      </header>
      <DailyBoards date={today} thumbnails={thumbnails} games={games} />
    </section>
  );
}

function Journeys({ thumbnails, games }: HallProps): JSX.Element | null {
  const { text } = useApp();
  const journeys = thumbnails.filter(({ entry }) => entry.journey);
  if (journeys.length === 0) return null;
  return (
    <section class="section">
      <h2>{text.hall.journeys}</h2>
      <div class="game-tiles journey-tiles">
        {journeys.map((thumbnail) => {
          const { game } = thumbnail.entry;
          const { next, total } = journeyProgress(game, games);
          return (
            <GameTile
              key={game.id}
              thumbnail={thumbnail}
              href={links.journey(game.id)}
              detail={[
                next ? text.hall.board({ board: next }) : text.hall.journeyDone,
                total.best > 0 && `${total.best} ★`,
              ]
                .filter(Boolean)
                .join(' · ')}
            />
          );
        })}
      </div>
    </section>
  );
}
