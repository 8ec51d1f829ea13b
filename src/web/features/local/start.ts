import { Match } from '../../../core/match/match.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { loadGame } from '../../play/loaded-game.ts';
import type { OpenedGame } from '../../play/open-saved.ts';
import { Redirect, type Screen } from '../../services/app-context.ts';
import { redirect } from '../../services/navigation.ts';
import { saveNew, startSetup } from '../../services/storage/new-game.ts';
import { defaultSetup, lastSetup, seatingOf } from '../../services/storage/setup.ts';

/** The same game on a fresh deal, with the sides swapped. */
export async function startAgain({ match, saved }: OpenedGame): Promise<void> {
  const options = match.game.rematchOptions?.(match.options) ?? match.options;
  redirect(await saveNew(Match.start(match.game, options, freshSeed()), saved.seating.toReversed()));
}

/** One tap in the hall: the options last used, against the computer unless a friend was last at the device. */
export const quickStartScreen: Screen = async (app) => {
  const { entry } = await loadGame(app, app.path[0]);
  const last = lastSetup(entry);
  const usual = defaultSetup(entry);
  const opponent = last.opponent === 'friend' ? last.opponent : usual.opponent;
  const match = Match.start(entry.game, last.options, freshSeed());
  // The options may be a position that was left half set up, in which nobody can move.
  if (match.outcome)
    return new Redirect(await startSetup(entry, { ...last, opponent, options: usual.options }));
  return new Redirect(await saveNew(match, seatingOf(entry, { ...last, opponent })));
};
