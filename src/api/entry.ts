import type { ComponentType } from 'preact';
import { defineEntry } from '../catalogue/entry.ts';
import type { Bot } from '../core/bots/bot.ts';
import type { Knowhow } from '../core/coach/knowhow.ts';
import type { SearchReason } from '../core/coach/search-reasons.ts';
import type { Game, GameTypes, Seat } from '../core/rules/game.ts';
import type { GameText } from '../core/wording/game-text.ts';
import type { Lazy, Translations } from '../core/wording/translations.ts';
import { checkDeclaration } from '../testing/shape-checks.ts';
import type { GameScreen } from '../ui/screen.ts';
import { checkKnowhow, checkRatings, coachFor, ladderFor, type SearchParts } from './search-parts.ts';
import { translationsOf, type Wording } from './wording.ts';

/** One game in the list that the app, the server and the command line take. Make it with `createEntry`. */
export interface GameEntry {
  // Narrower than the catalogue's own type, so that coaches, solvers and file formats stay free to change.
  readonly game: Game;
  readonly text: Translations<GameText>;
}

export interface EntryParts<T extends GameTypes> extends Knowhow<NoInfer<T>> {
  readonly game: Game<T>;
  /** The rules as they were at each lower `version`. Games begun under them open and go on under them. */
  readonly earlier?: readonly Game<NoInfer<T>>[];
  /** By language code, such as `de` or `pt-BR`. Whatever a language lacks is taken from the English. */
  readonly text: { readonly en: Wording<NoInfer<T>> } & {
    readonly [language: string]: Wording<NoInfer<T>> | undefined;
  };
  /** Usually `() => import('./screen.tsx')`, a module that exports `Board`. Only the page loads it. */
  readonly screen: Lazy<GameScreen<NoInfer<T>>>;
  /** The hall's picture: an `<svg>` with a viewBox of 400 by 300. */
  readonly picture?: Lazy<ComponentType>;
  /** The board in the terminal, line by line. Without it, the position is given in words. */
  readonly diagram?: (view: T['view'], seat: Seat, options: T['options']) => readonly string[];
  /** The computer's levels, weakest first. Without any, a game with `sample` gets the kit's ladder. */
  readonly bots?: Readonly<Record<string, Lazy<Bot<NoInfer<T>>>>>;
  /** By two-seat preset, then by level, as `gridhall rate` writes them. With them, players are rated too. */
  readonly ratings?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

function checkEarlier(game: Game, earlier: readonly Game[]): void {
  for (const [index, { id, version }] of earlier.entries()) {
    const place = `\`earlier[${index}]\` of ${game.id}`;
    if (id !== game.id) throw new Error(`${place} has the id “${id}”. Every version keeps the game's id.`);
    if (version >= game.version)
      throw new Error(`${place} has version ${version}, which is not below ${game.version}.`);
    if (earlier.findIndex((other) => other.version === version) < index)
      throw new Error(`${place} repeats version ${version}.`);
  }
}

/** A default export is the usual slip, and Preact would draw nonsense for it without a word. */
async function loadScreen<T extends GameTypes>({ game, screen }: EntryParts<T>): Promise<GameScreen<T>> {
  if (typeof screen !== 'function')
    throw new Error(`\`screen\` of ${game.id} must be a function, such as () => import('./screen.tsx').`);
  const loaded = await screen();
  if (!loaded?.Board) throw new Error(`The screen of ${game.id} must export a component named \`Board\`.`);
  return loaded;
}

/** Joins rules, words and a screen into an entry, and checks that their types fit each other. */
export function createEntry<T extends GameTypes>(parts: EntryParts<T>): GameEntry {
  const { game, earlier = [], text, picture, diagram, bots, ratings } = parts;
  for (const rules of [game, ...earlier]) checkDeclaration(rules);
  checkEarlier(game, earlier);
  checkKnowhow(parts);
  const hasOwnLevels = Object.keys(bots ?? {}).length > 0;
  const translations = translationsOf(game, text, !hasOwnLevels);
  const partsFor = (rules: Game<T>): SearchParts<T> => ({
    ...(!hasOwnLevels && { bots: ladderFor(rules, parts) }),
    coach: coachFor(rules, parts, translations),
  });
  const searching = { bots, ...partsFor(game) };
  checkRatings(game, Object.keys(searching.bots ?? {}), ratings ?? {});
  return defineEntry<T, GameText<T>, SearchReason>({
    game,
    earlier,
    partsFor,
    ...searching,
    text: translations,
    screen: () => loadScreen(parts),
    picture,
    textBoard: diagram && (async () => ({ draw: diagram })),
    ratings: ratings && (async () => ratings),
  });
}
