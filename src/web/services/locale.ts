import type { Language } from '../../core/wording/translations.ts';

/** `Intl` throws on some codes that browsers give, such as `en-US@posix`. */
const WITH_REGION = /^([a-z]+)-(?:[a-z]{2}|\d{3})$/i;

/** The language as the browser's region writes it, such as `en-GB`. Dates, times and spreadsheets differ by it. */
export function localeOf(
  language: Language,
  preferred: readonly string[] = globalThis.navigator?.languages ?? [],
): string {
  return preferred.find((code) => WITH_REGION.exec(code)?.[1] === language) ?? language;
}

export function dateText(
  time: number | string,
  language: Language,
  parts: Intl.DateTimeFormatOptions,
): string {
  return new Date(time).toLocaleString(localeOf(language), parts);
}
