import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { go, route } from '../../services/navigation.ts';
import { isOnlineOffered } from '../../services/online-offered.ts';
import { DailyBoards } from '../../services/page/daily-boards.tsx';
import { useIncoming } from '../../services/page/incoming.ts';
import { useLoaded } from '../../services/page/loaded.ts';
import { Logo } from '../../services/page/logo.tsx';
import { GamePicture, GameTile, loadThumbnail, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { PRODUCT, useTitle } from '../../services/page/title.ts';
import { readyOffline } from '../../services/storage/persistence.ts';
import { currentProfile } from '../../services/storage/profiles.ts';
import { progressOf } from '../../services/storage/progress.ts';
import { dayName, useToday } from '../../services/storage/today.ts';
import { dailyOptions } from '../../services/storage/tries.ts';
import type { Returning } from './returning.tsx';
import './hall.css';

/** The arrival on which the settings were opened. A new language draws the hall afresh, and they stay open. */
const settingsOpenOn = signal<object | undefined>(undefined);

const loadSettings = async (): Promise<ComponentType<{ onClose(): void }>> =>
  (await import('./settings.tsx')).Settings;

function showSettings(open: boolean): void {
  settingsOpenOn.value = open ? route.value : undefined;
}

/** `tops` are shown above the hall's own sections, and `Training` among them. */
export function hallScreen(
  tops: readonly ComponentType<HallProps>[],
  Training: ComponentType<HallProps>,
): Screen {
  return async ({ catalogue, language }) => {
    const [thumbnails, progress] = await Promise.all([
      Promise.all(catalogue.map((entry) => loadThumbnail(entry, language))),
      Promise.all(catalogue.map((entry) => progressOf(entry))),
    ]);
    const returning = progress.some(({ begun }) => begun > 0)
      ? await (await import('./returning.tsx')).loadReturning(thumbnails, progress)
      : undefined;
    const shown = { thumbnails, returning };
    const top = tops.map((Top) => <Top key={Top} {...shown} />);
    return <Hall {...shown} top={top} training={<Training {...shown} />} />;
  };
}

interface HallProps {
  readonly thumbnails: readonly Thumbnail[];
  /** Undefined for a newcomer. */
  readonly returning: Returning | undefined;
}

function Hall({
  thumbnails,
  returning,
  top,
  training,
}: HallProps & Record<'top' | 'training', ComponentChildren>): JSX.Element {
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
          {isOnlineOffered() && <Button look="quiet" label={text.clubs} href={links.clubs} />}
          <Button look="quiet" label={text.settings.title} onClick={() => showSettings(true)} />
        </nav>
      </header>
      {top}
      <Today thumbnails={thumbnails} returning={returning} />
      {returning?.unfinished}
      {training}
      <section class="section hall-games">
        <h2>{text.hall.games}</h2>
        <ul class="plain-list game-cards" aria-label={text.hall.games}>
          {thumbnails.map((thumbnail) => (
            <GameCard key={thumbnail.entry.game.id} thumbnail={thumbnail} />
          ))}
        </ul>
      </section>
      <Journeys thumbnails={thumbnails} returning={returning} />
      <footer class="hall-notes">
        <p class="field-note" role="status">
          {readyOffline.value && text.hall.readyOffline}
        </p>
        {returning?.note}
      </footer>
      {Profiles && choosing && <Profiles onClose={() => setChoosing(false)} />}
      {Settings && settingsOpenOn.value === route.value && <Settings onClose={() => showSettings(false)} />}
    </main>
  );
}

function GameCard({ thumbnail }: { readonly thumbnail: Thumbnail }): JSX.Element {
  const { hall, labelled } = useApp().text;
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
          <a href={links.friend(id)} aria-label={labelled({ label: hall.friend, value: title })}>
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

function Today({ thumbnails, returning }: HallProps): JSX.Element | null {
  const { text, language } = useApp();
  const today = useToday();
  const current = returning?.streakOn(today) ?? 0;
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
      <DailyBoards date={today} thumbnails={thumbnails} games={returning?.dailies ?? []} />
    </section>
  );
}

function Journeys({ thumbnails, returning }: HallProps): JSX.Element | null {
  const { text } = useApp();
  const journeys = thumbnails.filter(({ entry }) => entry.journey);
  if (journeys.length === 0) return null;
  return (
    <section class="section">
      <h2>{text.hall.journeys}</h2>
      <div class="game-tiles small-tiles">
        {journeys.map((thumbnail) => {
          const { game } = thumbnail.entry;
          const { next, total } = returning?.journeys[thumbnails.indexOf(thumbnail)] ?? {
            next: 1,
            total: { best: 0 },
          };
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
