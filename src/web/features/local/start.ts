import { Match } from '../../../core/match/match.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { loadGame } from '../../play/loaded-game.ts';
import type { OpenedGame } from '../../play/open-saved.ts';
import { Redirect, type Screen } from '../../services/app-context.ts';
import { redirect } from '../../services/navigation.ts';
import { dealNew, startSetup } from '../../services/storage/new-game.ts';
import { defaultSetup, lastSetup, withLevel } from '../../services/storage/setup.ts';

/** The same game on a fresh deal, with the sides swapped, and against `level` if one is given. */
export async function startAgain({ game, match, saved }: OpenedGame, level?: string): Promise<void> {
  const { clock, profiles, homework } = saved;
  const seating = withLevel(saved.seating, level).toReversed();
  redirect(
    await dealNew(game.entry, match.game.rematchOptions?.(match.options) ?? match.options, seating, {
      ...(clock && { clock }),
      ...(homework && !level && match.seats > 1 && { homework }),
      ...(profiles?.[1] && { profiles: profiles.toReversed() }),
    }),
  );
}

/** One tap in the hall: the options last used, against the computer unless a friend was last at the device. */
export const quickStartScreen: Screen = async (app) => {
  const { entry } = await loadGame(app, app.path[0]);
  const last = lastSetup(entry);
  const usual = defaultSetup(entry);
  const opponent = last.opponent === 'friend' ? last.opponent : usual.opponent;
  // The options may be a position that was left half set up, in which nobody can move.
  const { options } = Match.start(entry.game, last.options, freshSeed()).outcome ? usual : last;
  return new Redirect(await startSetup(entry, { ...last, opponent, options }));
};
