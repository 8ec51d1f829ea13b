import type { Session } from '../../../core/match/session.ts';
import { keepDraft } from '../../../ui/drafts.ts';
import { links } from '../../services/links.ts';

const KEPT_EVERY_MS = 1000;

/** Notes a saved game's time as it runs and as the page goes, so that no reload winds it back. It gives the way to stop. */
export function keepTime(session: Session, id: string): () => void {
  if (session.match.outcome) return () => {};
  const keep = (): void =>
    keepDraft('clock', session.match.outcome ? '' : `${session.now()}`, links.play(id));
  const timer = setInterval(() => (session.match.outcome ? clearInterval(timer) : keep()), KEPT_EVERY_MS);
  addEventListener('pagehide', keep);
  return () => {
    keep();
    clearInterval(timer);
    removeEventListener('pagehide', keep);
  };
}
