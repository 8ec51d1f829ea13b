import { DeviceClocks } from '../../../core/match/device-clocks.ts';
import type { Session } from '../../../core/match/session.ts';
import { keepDraft } from '../../../ui/drafts.ts';
import { Clock } from '../../play/clock.tsx';
import { links } from '../../services/links.ts';
import { type SavedGame, seatsOf } from '../../services/storage/saved-game.ts';

const KEPT_EVERY_MS = 1000;

/** What only a game with clocks or a time limit needs. */
export interface Timing {
  readonly Clock: typeof Clock;
  readonly clocks: DeviceClocks | undefined;
  /** Notes the time as it runs and as the page goes, so that no reload winds it back. It gives the way to stop. */
  keep(session: Session): () => void;
}

export function timingOf({ id, clock, seating }: SavedGame): Timing {
  return {
    Clock,
    clocks: clock && new DeviceClocks(clock, seatsOf(seating, 'person')),
    keep(session) {
      if (session.leftAt === undefined) return () => {};
      const keep = (): void => keepDraft('clock', `${session.leftAt ?? ''}`, links.play(id));
      const timer = setInterval(
        () => (session.leftAt === undefined ? clearInterval(timer) : keep()),
        KEPT_EVERY_MS,
      );
      addEventListener('pagehide', keep);
      return () => {
        keep();
        clearInterval(timer);
        removeEventListener('pagehide', keep);
      };
    },
  };
}
