import type { GameScreen } from '../../../ui/screen.ts';
import { isRace, type Trails, type TrailsEvent } from '../rules.ts';
import type { TrailsText } from '../text/text.ts';
import { recallRoute } from './draft.ts';
import { Field } from './field.tsx';
import { Runner } from './figures.tsx';
import { MS_PER_SECOND, replayPace } from './pace.ts';
import { soundsOf } from './sounds.ts';
import './trails.css';

/** Time to see the best route appear before the result does. */
const BEST_ROUTE_MS = 500;

function lengthOf(event: TrailsEvent): number {
  if (event.code === 'handed-in') return 0;
  if (event.code !== 'race-over')
    return event.after * MS_PER_SECOND + (event.code === 'finished' ? BEST_ROUTE_MS : 0);
  const slowest = Math.max(1, ...event.times.map((time) => time ?? 0));
  return slowest * replayPace(slowest) + BEST_ROUTE_MS;
}

export const screen: GameScreen<Trails, TrailsText> = {
  Board: Field,
  loadOptions: async () => (await import('./options.tsx')).MapOptions,
  hintView: (view, seat, options) =>
    isRace(view) ? { ...view, routes: view.routes.with(seat, recallRoute(view, seat, options)) } : view,
  SeatMark: ({ seat }) => (
    <g transform="translate(50 50) scale(1.25)">
      <Runner seat={seat} />
    </g>
  ),
  sounds: ({ events }) => soundsOf(events),
  duration: ({ events }) => Math.max(0, ...events.map(lengthOf)),
};
