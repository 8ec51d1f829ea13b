import type { GameResult } from '../../clubs/club.ts';
import { playedResult } from '../../clubs/results.ts';
import type { Ledger } from '../referee/ledger.ts';

/** What a finished match counts as in its club. */
export function resultOf({ match, arrived }: Ledger): GameResult {
  if (match.outcome?.by !== 'resign' && arrived.includes(false))
    return { winner: arrived.includes(true) ? arrived.indexOf(true) : null, scores: null, forfeit: true };
  return playedResult(match);
}
