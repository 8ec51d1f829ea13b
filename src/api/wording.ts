import type { Game, GameTypes } from '../core/rules/game.ts';
import type { GameText } from '../core/wording/game-text.ts';
import type { Language, Translations } from '../core/wording/translations.ts';
import { closestLanguage, inEachLanguage, translate } from '../core/wording/translations.ts';
import { kitMessages, languages, searchMessages } from '../messages/compiled/index.ts';

/** A game's words in one language. Only the title is needed; the rest is made from the rules' own names. */
export interface Wording<T extends GameTypes = GameTypes> extends Partial<GameText<T>> {
  readonly title: string;
  /** A sentence for each of the entry's `merits` and `faults`, about the move that is named. */
  readonly reasons?: Readonly<Record<string, (about: { readonly move: string }) => string>>;
}

/** The preset `very-big` reads “Very big”. */
function nameOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

/** Tables such as `events` are filled key by key, and all else whole. */
function over(english: object, own: object | undefined): object {
  const isTable = (value: unknown): value is object =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  const entries = Object.entries(own ?? {}).flatMap(([key, value]) => {
    const model: unknown = Reflect.get(english, key);
    return value === undefined ? [] : [[key, isTable(value) && isTable(model) ? over(model, value) : value]];
  });
  return { ...english, ...Object.fromEntries(entries) };
}

function checkLanguage(game: Game, language: string): void {
  try {
    Intl.getCanonicalLocales(language);
  } catch {
    throw new Error(
      `${game.id} has text for “${language}”, which is not a language code such as de or pt-BR.`,
    );
  }
}

const TABLES = ['events', 'refusals', 'reasons'] as const;

/** What the types forbid too, for a project that is run without checking them. */
function checkWordings<T extends GameTypes>(
  game: Game<T>,
  wordings: Partial<Record<Language, Wording<T>>>,
): void {
  if (typeof wordings?.en?.title !== 'string') throw new Error(`${game.id} has no \`text.en.title\`.`);
  for (const [language, wording] of Object.entries(wordings)) {
    if (wording) checkLanguage(game, language);
    for (const table of TABLES) {
      for (const [code, message] of Object.entries(wording?.[table] ?? {})) {
        if (message !== undefined && typeof message !== 'function')
          throw new Error(
            `The message for “${code}” in \`text.${language}.${table}\` of ${game.id} must be a function that gives a sentence.`,
          );
      }
    }
  }
}

/** Names each code that an author's table lacks, once. Play goes on, since the code can be read as it is spelled. */
function reporterOf<T extends GameTypes>(
  game: Game<T>,
  english: Wording<T>,
): NonNullable<GameText['onUnworded']> {
  const reported = new Set<string>();
  return (table, code) => {
    const problem = `${game.id} has no message for “${code}”. Add it to \`text.en.${table}\`.`;
    if (english[table] && !reported.has(problem)) console.error(problem);
    reported.add(problem);
  };
}

/** An author's words in their languages and the app's, with defaults for all that they leave out. */
export function translationsOf<T extends GameTypes>(
  game: Game<T>,
  wordings: { readonly en: Wording<T> } & Partial<Record<Language, Wording<T>>>,
  hasKitLevels: boolean,
): Translations<GameText<T> & Wording<T>> {
  checkWordings(game, wordings);
  const own = Object.keys(wordings).filter((language) => wordings[language]);
  const onUnworded = reporterOf(game, wordings.en);
  const seats = Math.max(...Object.values(game.presets).map((options) => game.seats(options)));
  const presets = Object.keys(game.presets).map((id) => [id, { name: nameOf(id), summary: '' }]);

  return inEachLanguage([...languages, ...own], async (language) => {
    const { player } = await translate(kitMessages, language);
    const wording = over(wordings.en, wordings[closestLanguage(language, own) ?? 'en']) as Wording<T>;
    return {
      tagline: '',
      rules: () => [],
      seats: Array.from({ length: seats }, (_, seat) => player({ number: seat + 1 })),
      presets: Object.fromEntries(presets),
      // A code that its table lacks is read out as it is spelled.
      events: {} as GameText<T>['events'],
      refusals: {} as GameText<T>['refusals'],
      onUnworded,
      position: (view) => JSON.stringify(view),
      ...wording,
      ...(hasKitLevels && {
        levels: { ...(await translate(searchMessages, language)).levels, ...wording.levels },
      }),
    };
  });
}
