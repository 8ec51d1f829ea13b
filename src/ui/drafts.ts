import { signal } from '@preact/signals';
import { recall, remember } from './setting.ts';

const SETTING = 'drafts';
const MOST_KEPT = 60;

/** Changes with every draft that is kept. */
export const draftsKept = signal(0);

function stored(): Record<string, string | undefined> {
  try {
    return Object(JSON.parse(recall(SETTING) ?? ''));
  } catch {
    return {};
  }
}

/** Play that a match's log does not hold yet, such as half a seat's fleet. It is kept under the match's address. */
export function recallDraft(part: number | 'clock', address: string = location.hash): string | undefined {
  return stored()[`${address} ${part}`];
}

/** Of the matches that have one. */
export function draftAddresses(): string[] {
  return [...new Set(Object.keys(stored()).map((key) => key.split(' ')[0] ?? ''))];
}

/** An empty text drops the draft. */
export function keepDraft(part: number | 'clock', text: string, address: string = location.hash): void {
  const key = `${address} ${part}`;
  const others = Object.entries(stored()).filter(([other]) => other !== key);
  remember(
    SETTING,
    JSON.stringify(Object.fromEntries([...others.slice(1 - MOST_KEPT), ...(text ? [[key, text]] : [])])),
  );
  if (part !== 'clock') draftsKept.value++;
}
