import { signal } from '@preact/signals';
import type { Catalogue } from '../../../catalogue/entry.ts';
import { entryFor } from '../../../catalogue/versions.ts';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { kitText } from '../../../core/wording/kit-text.ts';
import { translate } from '../../../core/wording/translations.ts';
import { fragmentOf } from '../../../online/links.ts';
import { type BriefState, isAsked, isPassing, mayMove } from '../../../online/protocol.ts';
import { melody, playTones } from '../../../ui/sound.ts';
import { parseRoute } from '../../services/links.ts';
import { awaitedElsewhere } from '../../services/page/title.ts';
import { notify } from '../../services/page/toast.tsx';
import { language } from '../../services/settings.ts';
import { holdSeat, seatOwner, settleSeat } from './hold-seat.ts';
import { keepRecord } from './save-record.ts';
import { type HeldSeat, openSeats } from './seats.ts';
import { api, loadOnlineText, type OnlineText } from './server.ts';

const REFRESH_MS = 3000;
/** In a hidden tab, while no clock runs or may start. */
const HIDDEN_REFRESH_MS = 30_000;

export interface News {
  /** Those under way, those with an offer of a rematch, and those that ended out of sight. */
  readonly matches: readonly BriefState[];
  readonly unreachable: boolean;
  readonly words: OnlineText;
}

export const news = signal<News | undefined>(undefined);

/** Once its seat is known, a match is asked about as by a spectator, so that the player does not seem to be at it. */
const seats = new Map<string, Seat>();
const endedUnseen = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let waking: AbortController | undefined;
let rounds = 0;

async function ask(
  catalogue: Catalogue,
  { id, token, settled }: HeldSeat,
): Promise<BriefState[] | undefined> {
  const answer = await api.brief(id, seats.has(id) ? undefined : token);
  if (!answer.ok) {
    if (answer.refusal.code === 'no-such-match') settleSeat(id, token);
    return isPassing(answer.refusal) ? undefined : [];
  }
  const seat = seats.get(id) ?? answer.value.seat ?? 0;
  seats.set(id, seat);
  const state = { ...answer.value, seat };
  if (!state.outcome) return [state];
  if (state.names.includes(null)) {
    settleSeat(id, token);
    return [];
  }
  const entry = entryFor(catalogue, state);
  const kept = settled || (entry.ok && (await keepRecord(entry.value.game, state)));
  if (kept && (!settled || state.next)) settleSeat(id, token, !state.next);
  if (!settled) endedUnseen.add(id);
  if (!state.next) return state.offer || endedUnseen.has(id) ? [state] : [];
  seats.set(state.next, opponent(seat));
  return holdSeat(state.next, token, seatOwner(id))
    ? ask(catalogue, { id: state.next, token, settled: false })
    : [];
}

function clockRuns(catalogue: Catalogue, state: BriefState): boolean {
  const entry = entryFor(catalogue, state);
  const limit = entry.ok ? entry.value.game.timeLimit?.(state.options) : undefined;
  return !state.outcome && (state.clock !== null || limit !== undefined);
}

/** Asks about each match that is not on screen, and goes on asking while there is any. */
export async function refreshMatches(catalogue: Catalogue): Promise<void> {
  clearTimeout(timer);
  waking?.abort();
  const round = ++rounds;
  const { name, path } = parseRoute(location.hash);
  const onScreen = name === 'online' ? path[0] : undefined;
  endedUnseen.delete(onScreen ?? '');
  const held = openSeats().filter(({ id }) => id !== onScreen);
  const before = news.peek()?.matches ?? [];
  const answers = await Promise.all(held.map((seat) => ask(catalogue, seat)));
  const words = await loadOnlineText({
    language: language.peek(),
    kit: await translate(kitText, language.peek()),
  });
  if (round !== rounds) return;
  const found = new Map(answers.flatMap((states) => states ?? []).map((state) => [state.id, state]));
  const matches = [...found.values()].filter(({ id }) => id !== onScreen);
  const unreachable = answers.includes(undefined);
  // An opponent who is at the board may claim the win.
  const isUrgent = (state: BriefState): boolean =>
    isAsked(state) ||
    (mayMove(state) && (clockRuns(catalogue, state) || state.away[opponent(state.seat ?? 0)] === null));
  const call = matches.find(
    (state) => isUrgent(state) && !before.some((known) => known.id === state.id && isUrgent(known)),
  );
  if (call) callTo(call, words, clockRuns(catalogue, call));
  awaitedElsewhere.value = matches.some(isUrgent);
  news.value = { matches, unreachable, words };

  if (held.length === 0) return;
  const again = (): void => void refreshMatches(catalogue);
  const mayStart = unreachable || matches.some((state) => state.offer || clockRuns(catalogue, state));
  timer = setTimeout(again, document.hidden && !mayStart ? HIDDEN_REFRESH_MS : REFRESH_MS);
  waking = new AbortController();
  document.addEventListener('visibilitychange', again, { signal: waking.signal });
}

function callTo({ id, seat, names, offer }: BriefState, words: OnlineText, timed: boolean): void {
  const name = names[opponent(seat ?? 0)] || words.hall.friend;
  playTones(melody([659, 880]));
  // The hall shows it already.
  if (parseRoute(location.hash).name === '') return;
  const yourMove = timed ? words.hall.clockRuns : words.hall.waits;
  notify(
    offer && offer.by !== seat ? words.offers[offer.what].received({ name }) : yourMove({ name }),
    fragmentOf({ id }),
  );
}
