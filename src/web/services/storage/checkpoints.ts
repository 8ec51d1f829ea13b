// Progress is added up over the saved games in order of time. Checkpoints along the way spare going through them all again.
import type { GameEntry } from '../../../catalogue/entry.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { draftAddresses } from '../../../ui/drafts.ts';
import { parseRoute } from '../links.ts';
import { type FirstTries, withGame, withUnfinished } from './add-game.ts';
import { CHECKPOINTS, database } from './database.ts';
import { eachGame } from './find-games.ts';
import { fetchGame, unsaved } from './library.ts';
import { currentProfile, isOwnedBy, listProfiles } from './profiles.ts';
import { NO_PROGRESS, type Progress } from './progress.ts';
import { Ratings } from './ratings.ts';
import { releaseStamp } from './release-stamp.ts';
import { isSavedGame, isUnplayed, isUntouched, type SavedGame } from './saved-game.ts';

/** A change to the latest game costs going through this many at most. */
export const GAMES_BETWEEN = 200;

type Place = readonly [game: string, updated: number, id: string];

interface Checkpoint {
  readonly stamp: string;
  /** Of the last game gone through, whoever played it. */
  readonly place: Place;
  /** Games gone through since the last checkpoint that stays. */
  readonly games: number;
  readonly progress: Progress;
}

/** One profile's checkpoints in one game, for one walk through the games. If storage is full or blocked there are none. */
class Checkpoints {
  private readonly profile = currentProfile().id;
  /** The games of a removed profile fall to the first. */
  private readonly stamp = [releaseStamp(), ...listProfiles().map(({ id }) => id)].join(' ');
  /** It sorts after the game's checkpoints, so any change that drops one drops this too. */
  private readonly lease: [string, string];

  constructor(game: string) {
    this.lease = [game, freshSeed()];
  }

  async latest(before: number): Promise<Checkpoint | undefined> {
    const [game] = this.lease;
    const { store } = (await database()).transaction(CHECKPOINTS, 'readwrite');
    await store.put(0, this.lease);
    const range = IDBKeyRange.bound([game], [game, before]);
    for (let cursor = await store.openKeyCursor(range, 'prev'); cursor; cursor = await cursor.continue()) {
      if ((cursor.key as unknown[]).at(-1) !== this.profile) continue;
      const checkpoint: Checkpoint = await store.get(cursor.key);
      if (checkpoint.stamp === this.stamp) return checkpoint;
      await store.delete(cursor.key);
    }
    return undefined;
  }

  /** Unless a game has changed since `latest`, or the player has. */
  async keep(checkpoint: Omit<Checkpoint, 'stamp'>, replaced: Place | undefined): Promise<void> {
    const { store, done } = (await database()).transaction(CHECKPOINTS, 'readwrite');
    const holds = (await store.count(this.lease)) > 0;
    if (!holds || unsaved.peek().size > 0 || currentProfile().id !== this.profile) return;
    await Promise.all([
      replaced && store.delete([...replaced, this.profile]),
      store.put({ ...checkpoint, stamp: this.stamp }, [...checkpoint.place, this.profile]),
      done,
    ]);
  }

  async close(): Promise<void> {
    await (await database()).delete(CHECKPOINTS, this.lease);
  }
}

const ignore = (): undefined => undefined;

/** A draft changes no saved game, so no checkpoint can know of it. */
async function onlyDrafted(game: string): Promise<SavedGame[]> {
  const drafted = await Promise.all(
    draftAddresses().map((link) => fetchGame(parseRoute(link).path[0] ?? '')),
  );
  return drafted
    .filter(isSavedGame)
    .filter((saved) => saved.record.game === game && isUnplayed(saved) && !isUntouched(saved))
    .filter(isOwnedBy());
}

interface Supposing {
  /** Only games up to this time count. */
  readonly before?: number;
  /** Games `from` this time on count as `change` gives them, if it does. */
  readonly changed?: { readonly from: number; change(saved: SavedGame): SavedGame | undefined };
}

export async function addUp(entry: GameEntry, { before, changed }: Supposing = {}): Promise<Progress> {
  const { game } = entry;
  const ratings = await Ratings.load(entry);
  const checkpoints = new Checkpoints(game.id);
  const isOwn = isOwnedBy();
  const firstTries: FirstTries = new Map();
  // A checkpoint may have counted an earlier state of a game that could not be stored.
  const start =
    unsaved.peek().size > 0
      ? undefined
      : await checkpoints.latest(before ?? changed?.from ?? Infinity).catch(ignore);
  let { progress = NO_PROGRESS, games = 0, place } = start ?? {};
  let passing = games > 0 ? place : undefined;
  const keeps = before === undefined && !changed;

  const from = place ? [...place, 0] : [game.id];
  const to = [game.id, before ?? Infinity];
  for await (const stored of eachGame({ by: 'game', from, to, profile: null })) {
    if (stored.updated === before) break;
    const saved = changed ? changed.change(stored) : stored;
    if (saved && isOwn(saved) && !isUnplayed(saved))
      progress = await withGame(progress, saved, game, ratings, firstTries);
    place = [game.id, stored.updated, stored.id];
    games = (games + 1) % GAMES_BETWEEN;
    if (games > 0 || !keeps) continue;
    await checkpoints.keep({ place, games, progress }, passing).catch(ignore);
    passing = undefined;
  }
  if (keeps && place && games > 0 && place !== start?.place)
    await checkpoints.keep({ place, games, progress }, passing).catch(ignore);
  void checkpoints.close().catch(ignore);
  return (await onlyDrafted(game.id)).reduce((sum, saved) => withUnfinished(sum, saved, ratings), progress);
}
