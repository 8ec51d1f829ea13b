import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_INCREMENT, MOST_SECONDS, type TimeControl } from '../../../core/match/clocks.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import type { ClockMessages } from '../../../messages/compiled/index.ts';
import { Choice } from '../../../ui/fields.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { clockRule } from './clock-words.ts';

const USUAL = ['none', '3+2', '5+3', '10+5', '25+0'];

/** Reads `MINUTES+SECONDS`. Null for `none`, and undefined for what is no clock. */
export function readClock(text: string): TimeControl | null | undefined {
  if (text === 'none') return null;
  const [, minutes = '', gain = ''] =
    /^\s*(\d*[.,。]?\d*)\s*\+\s*(\d*)\s*$/.exec(text.normalize('NFKC')) ?? [];
  const seconds = Math.round(Number(minutes.replace(/[,。]/, '.')) * 60);
  const increment = Number(gain);
  return seconds >= 1 && seconds <= MOST_SECONDS && increment <= MOST_INCREMENT
    ? { seconds, increment }
    : undefined;
}

export function writeClock(clock: TimeControl | null | undefined): string {
  return clock ? `${Number((clock.seconds / 60).toFixed(2))}+${clock.increment}` : 'none';
}

interface ClockChoiceProps {
  readonly words: ClockMessages;
  /** As `readClock` reads it. */
  readonly value: string;
  /** Said with no clock, and after the rule of any other. */
  readonly notes: { readonly none?: string; readonly timed?: string | undefined };
  onChange(value: string): void;
}

export function ClockChoice({ words, value, notes, onChange }: ClockChoiceProps): JSX.Element {
  const [typing, setTyping] = useState(!USUAL.includes(value));
  const clock = readClock(value);
  const [minutes = '', increment = ''] = value.split('+');
  const labels: Record<string, string> = { none: words.none, other: words.other };

  function choose(choice: string): void {
    setTyping(choice === 'other');
    onChange(choice !== 'other' ? choice : clock ? value : '20+0');
  }

  return (
    <div class="field">
      <Choice
        label={words.label}
        value={typing ? 'other' : value}
        choices={[...USUAL, 'other'].map((choice) => ({ value: choice, label: labels[choice] ?? choice }))}
        onChange={choose}
      />
      {typing && (
        <div class="field-pair">
          <TextField
            label={words.minutesEach}
            numeric
            value={minutes}
            onChange={(typed) => onChange(`${typed.replaceAll('+', '')}+${increment}`)}
          />
          <TextField
            label={words.secondsAMove}
            numeric
            value={increment}
            onChange={(typed) => onChange(`${minutes}+${typed.replaceAll('+', '')}`)}
          />
        </div>
      )}
      {clock === undefined ? (
        <p class="banner error" role="alert">
          {words.outOfRange({ minutes: MOST_SECONDS / 60, seconds: MOST_INCREMENT })}
        </p>
      ) : (
        (clock || notes.none) && (
          <p class="field-note">{clock ? sentences([clockRule(words, clock), notes.timed]) : notes.none}</p>
        )
      )}
    </div>
  );
}
