import type { GameEntry } from '../../../catalogue/entry.ts';
import { Match } from '../../../core/match/match.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { translate } from '../../../core/wording/translations.ts';
import { endingMessages } from '../../../messages/compiled/index.ts';
import { loadGame } from '../../play/loaded-game.ts';
import { type AppContext, CannotOpen, Redirect, type Screen } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { amendGame } from '../../services/storage/facts.ts';
import { listGames } from '../../services/storage/library.ts';
import { saveNew } from '../../services/storage/new-game.ts';
import { publicName } from '../../services/storage/profiles.ts';
import type { BoardFacts, SavedGame } from '../../services/storage/saved-game.ts';
import { defaultSetup } from '../../services/storage/setup.ts';
import { DAY_MS, today } from '../../services/storage/today.ts';
import { dailyOptions, isAlone, triesAmong } from '../../services/storage/tries.ts';
import { scoreOrTime } from '../../services/storage/try-score.ts';
import { readBoardLink } from './board-link.ts';
import { readChallengeLink, withRival } from './challenge-link.ts';

/** A board for one, before its first move. */
interface Board {
  readonly start: Match;
  readonly facts: BoardFacts;
}

export function isTryAt({ game, seed, options }: Match): (saved: SavedGame) => boolean {
  return ({ record }) => record.seed === seed && record.game === game.id && sameData(record.options, options);
}

/** Goes on with a try that is under way. Otherwise `finished` says whether to show the first try or begin another. */
export async function openBoard({ start, facts }: Board, finished: 'show' | 'again'): Promise<string> {
  const own = (await listGames()).games.filter((saved) => isTryAt(start)(saved) && isAlone(saved));
  const [first] = triesAmong(own, () => true);
  const shown = finished === 'show' && first ? first : own.find(({ summary }) => !summary.outcome);
  // The same board may have come by another way before.
  for (const saved of own) await amendGame(saved.id, facts);
  return shown ? links.play(shown.id) : saveNew(start, [{ kind: 'person' }], facts);
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

function dailyBoard(entry: GameEntry, date: string): Board | undefined {
  const options = isDate(date) && dailyOptions(entry, date);
  if (!options) return undefined;
  const seed = seedFromText(`daily/${entry.game.id}/${date}`);
  return { start: Match.start(entry.game, options, seed), facts: { daily: date } };
}

async function journeyBoard(entry: GameEntry, number: string): Promise<Board | undefined> {
  const board = /^[1-9]\d*$/.test(number) ? (await entry.journey?.load())?.[Number(number) - 1] : undefined;
  if (!board) return undefined;
  const { options, seed, targets } = board;
  return { start: Match.start(entry.game, options, seed), facts: { journey: Number(number), targets } };
}

async function linkedBoard(app: AppContext, path: readonly string[]): Promise<Board | undefined> {
  const game = await loadGame(app, path[0]);
  const start = readBoardLink(app.catalogue, path);
  if (start && !start.ok) throw new CannotOpen(game.explain(start.refusal, defaultSetup(game.entry).options));
  return start && { start: start.value, facts: {} };
}

export const dailyScreen: Screen = async (app) => {
  const date = app.path[1] || today();
  const board = dailyBoard((await loadGame(app, app.path[0])).entry, date);
  if (!board) throw new CannotOpen(app.faults.noSuchPage);
  if (date > today()) throw new CannotOpen((await translate(endingMessages, app.language)).notOutYet);
  return new Redirect(await openBoard(board, 'show'));
};

export const journeyBoardScreen: Screen = async (app) => {
  const board = await journeyBoard((await loadGame(app, app.path[0])).entry, app.path[1] ?? '');
  if (!board) throw new CannotOpen(app.faults.noSuchPage);
  return new Redirect(await openBoard(board, 'again'));
};

export const sharedBoardScreen: Screen = async (app) => {
  const board = await linkedBoard(app, app.path);
  if (!board) throw new CannotOpen(app.faults.damagedLink);
  return new Redirect(await openBoard(board, 'again'));
};

export const challengeScreen: Screen = async (app) => {
  const words = await translate(endingMessages, app.language);
  const refusals = words.badChallenge;
  const link = readChallengeLink(app.path);
  if (typeof link === 'string') throw new CannotOpen(refusals[link]);
  const { game, rules, name, score, timed, assisted } = link;
  const [first = '', options] = link.board;
  const { entry } = await loadGame(app, game, rules);
  const board =
    options === undefined
      ? (dailyBoard(entry, first) ?? (await journeyBoard(entry, first)))
      : await linkedBoard(app, [game, `${rules}`, first, encodeURIComponent(options)]);
  if (!board) throw new CannotOpen(refusals.damaged);
  // The sender's clock may be a little ahead.
  if (Date.parse(board.facts.daily ?? '') > Date.now() + DAY_MS) throw new CannotOpen(words.notOutYet);
  const tries = (await listGames()).games.filter(isTryAt(board.start));
  const [own] = triesAmong(tries, () => true);
  // Whoever opens their own link is not their own rival.
  if (own && name === publicName().trim() && name !== '' && scoreOrTime(entry.game, own)?.score === score)
    return new Redirect(links.play(own.id));
  const known = tries.flatMap(({ challenges = [] }) => challenges);
  const challenges = [...known, { name, score, ...(timed && { timed }), assisted }].reduce(withRival, []);
  return new Redirect(await openBoard({ ...board, facts: { ...board.facts, challenges } }, 'show'));
};
