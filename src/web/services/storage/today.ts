import { useEffect, useState } from 'preact/hooks';
import { dateText } from '../locale.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The date of the daily boards, which is the same all over the world. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** A day of the daily boards in words. */
export function dayName(date: string, language: string, parts: Intl.DateTimeFormatOptions = {}): string {
  return dateText(date, language, { day: 'numeric', month: 'long', timeZone: 'UTC', ...parts });
}

/** `today`, drawn again at midnight. Timers stop while a device sleeps, so also whenever the page comes back. */
export function useToday(): string {
  const [, setShown] = useState(today);
  const date = today();
  useEffect(() => {
    const check = (): void => setShown(today());
    // Counted from the day that is drawn, which may be over by the time this runs.
    const timer = setTimeout(check, Date.parse(date) + DAY_MS + 1000 - Date.now());
    document.addEventListener('visibilitychange', check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [date]);
  return date;
}
