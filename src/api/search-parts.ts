import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import type { Knowhow } from '../core/coach/knowhow.ts';
import type { SearchReason } from '../core/coach/search-reasons.ts';
import type { Game, GameTypes } from '../core/rules/game.ts';
import type { GameText } from '../core/wording/game-text.ts';
import { inEachLanguage, type Translations, translate } from '../core/wording/translations.ts';
import { searchMessages } from '../messages/compiled/index.ts';
import type { Wording } from './wording.ts';

/** The parts of an author's entry that the search supplies. */
export type SearchParts<T extends GameTypes> = Pick<
  GameEntry<T, GameText<T>, SearchReason>,
  'bots' | 'coach'
>;

const STEPS = { beginner: 3, casual: 3, club: 2, strong: 2, expert: 1 };

export function ladderFor<T extends GameTypes>(
  game: Game<T>,
  { evaluate }: Knowhow<T>,
): SearchParts<T>['bots'] {
  if (!game.sample) return undefined;
  return ladderBots(STEPS, async () =>
    (await import('../core/bots/search-ladder.ts')).searchLadder(game, evaluate),
  );
}

export function coachFor<T extends GameTypes>(
  game: Game<T>,
  knowhow: Knowhow<T>,
  text: Translations<GameText<T> & Wording<T>>,
): SearchParts<T>['coach'] {
  if (!game.sample) return undefined;
  return {
    load: async () => (await import('../core/coach/search-coach.ts')).searchCoach(game, knowhow),
    text: inEachLanguage(Object.keys(text), async (language) => {
      const [{ searchText }, messages, own] = await Promise.all([
        import('../core/coach/search-text.ts'),
        translate(searchMessages, language),
        translate(text, language),
      ]);
      return searchText(game, messages, own, language);
    }),
  };
}

/** Refuses what could never be used, and a reason that could not be put into words. */
export function checkKnowhow<T extends GameTypes>(
  parts: Knowhow<T> & { readonly game: Game<T>; readonly text: { readonly en: Wording<T> } },
): void {
  const { game, text, evaluate, moveCells, merits, faults } = parts;
  const unused = (['evaluate', 'moveCells', 'merits', 'faults'] as const).find((part) => parts[part]);
  if (unused && !game.sample) {
    throw new Error(
      `\`${unused}\` of ${game.id} is for the search, which needs \`sample\` in the rules. If the game hides nothing, add \`...noSecrets\` to them.`,
    );
  }
  const tests = Object.entries({ merits, faults }).flatMap(([part, table]) =>
    Object.entries(table ?? {}).map(([code, test]) => [`${part}['${code}']`, test] as const),
  );
  for (const [part, value] of [...Object.entries({ evaluate, moveCells }), ...tests]) {
    if (value !== undefined && typeof value !== 'function')
      throw new Error(`\`${part}\` of ${game.id} must be a function.`);
  }
  const unworded = Object.keys({ ...merits, ...faults }).find(
    (code) => typeof text.en.reasons?.[code] !== 'function',
  );
  if (unworded)
    throw new Error(`The reason “${unworded}” of ${game.id} needs a function in \`text.en.reasons\`.`);
}

export function checkRatings(
  { id, presets }: Game,
  levels: readonly string[],
  ratings: Readonly<Record<string, Readonly<Record<string, number>>>>,
): void {
  const fail = (fault: string): never => {
    throw new Error(`\`ratings\` of ${id} ${fault}. Take that out, and run \`gridhall rate\` again.`);
  };
  for (const [preset, byLevel] of Object.entries(ratings)) {
    if (!Object.hasOwn(presets, preset)) fail(`has “${preset}”, which is no preset`);
    if (Object.keys(byLevel).length === 0) fail(`has “${preset}” without a level`);
    for (const [level, rating] of Object.entries(byLevel)) {
      if (!levels.includes(level)) fail(`has “${level}”, which is no level`);
      if (!Number.isFinite(rating)) fail(`has no number for “${level}”`);
    }
  }
}
