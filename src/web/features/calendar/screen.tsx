import type { JSX } from 'preact';
import { sumOf } from '../../../core/rules/numbers.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type CalendarMessages, calendarMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/history.ts';
import { DailyBoards } from '../../services/page/daily-boards.tsx';
import { Page } from '../../services/page/page.tsx';
import { StarIcon } from '../../services/page/stars.tsx';
import { loadThumbnail, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { listGames } from '../../services/storage/library.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { countsForStreak, dailyStreaks } from '../../services/storage/streaks.ts';
import { dayName, useToday } from '../../services/storage/today.ts';
import { dailyTries, isSolved, starsOf } from '../../services/storage/tries.ts';
import { daysOfMonth, monthAfter, weekdayOf } from './month.ts';
import './calendar.css';

/** Any seven days that start on a Monday. */
const WEEK = daysOfMonth('2024-01').slice(0, 7);

export const calendarScreen: Screen = async ({ catalogue, language }) => {
  const [thumbnails, { games }, words] = await Promise.all([
    Promise.all(catalogue.map((entry) => loadThumbnail(entry, language))),
    listGames(),
    translate(calendarMessages, language),
  ]);
  return <Calendar thumbnails={thumbnails} games={games.filter(({ daily }) => daily)} words={words} />;
};

interface CalendarProps {
  readonly thumbnails: readonly Thumbnail[];
  readonly games: readonly SavedGame[];
  readonly words: CalendarMessages;
}

function Calendar({ thumbnails, games, words }: CalendarProps): JSX.Element {
  const { text, language } = useApp();
  const today = useToday();
  const [chosen, choose] = useKept('day', () => today);
  const month = chosen.slice(0, 7);
  const streaks = dailyStreaks(games, today);
  const hasStars = thumbnails.some(({ entry }) => entry.targets);
  function turn(months: number): void {
    const last = daysOfMonth(monthAfter(month, months)).findLast((date) => date <= today);
    if (last) choose(last);
  }

  function day(date: string, index: number): JSX.Element {
    const own = games.filter(({ daily }) => daily === date);
    const stars = sumOf(thumbnails, ({ entry: { game } }) => starsOf(game, dailyTries(game, date, own)).best);
    const kept = own.some(countsForStreak);
    const played = own.some(({ summary }) => summary.outcome);
    const solved = thumbnails.filter(({ entry: { game } }) =>
      dailyTries(game, date, own).some(isSolved),
    ).length;
    const label = [
      dayName(date, language, { weekday: 'long' }),
      played && (hasStars ? text.stars({ stars }) : words.solved({ solved })),
      kept && words.onTheDay,
    ];
    return (
      <label
        key={date}
        class={kept ? 'day kept' : 'day'}
        style={index === 0 ? { gridColumn: weekdayOf(date) + 1 } : {}}
      >
        <input
          type="radio"
          name="day"
          aria-label={label.filter(Boolean).join(', ')}
          aria-current={date === today ? 'date' : undefined}
          checked={date === chosen}
          disabled={date > today}
          onChange={() => choose(date)}
        />
        <b>{index + 1}</b>
        {played && (
          <small>
            {hasStars ? stars : solved}
            {hasStars ? <StarIcon kind={stars > 0 ? 'gold' : ''} /> : <Icon name="check" />}
          </small>
        )}
      </label>
    );
  }

  const monthName = dayName(chosen, language, { day: undefined, year: 'numeric' });
  return (
    <Page title={text.calendar}>
      <div class="calendar">
        <section class="card month">
          <header>
            <Button
              icon="back"
              iconOnly
              repeats
              look="quiet"
              label={words.earlier}
              onClick={() => turn(-1)}
            />
            <h2 aria-live="polite">{monthName}</h2>
            <Button
              icon="next"
              iconOnly
              repeats
              look="quiet"
              label={words.later}
              disabled={today.startsWith(month)}
              onClick={() => turn(1)}
            />
          </header>
          <div class="days" role="radiogroup" aria-label={monthName}>
            {WEEK.map((date) => (
              <span key={date} class="soft" aria-hidden="true">
                {dayName(date, language, { weekday: 'narrow', day: undefined, month: undefined })}
              </span>
            ))}
            {daysOfMonth(month).map(day)}
          </div>
        </section>
        <section class="section">
          <h2>{dayName(chosen, language, { weekday: 'long' })}</h2>
          <DailyBoards date={chosen} thumbnails={thumbnails} games={games} />
          {streaks.longest > 0 && <p>{words.streaks(streaks)}</p>}
          <p class="field-note">{words.note({ stars: hasStars })}</p>
        </section>
      </div>
    </Page>
  );
}
