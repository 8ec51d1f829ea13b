import type { TimeControl } from '../../../core/match/clocks.ts';
import type { ClockMessages } from '../../../messages/compiled/index.ts';

function timeOf(words: ClockMessages, { seconds }: TimeControl): string {
  return seconds % 60 ? words.seconds({ seconds }) : words.minutes({ minutes: seconds / 60 });
}

export function clockTag(words: ClockMessages, clock: TimeControl | null): string {
  if (!clock) return words.briefNone;
  // A line may break before it, but not inside.
  return words.brief({ time: timeOf(words, clock), increment: clock.increment }).replaceAll(' ', '\u00a0');
}

export function clockRule(words: ClockMessages, clock: TimeControl): string {
  return words.rule({ time: timeOf(words, clock), increment: clock.increment });
}
