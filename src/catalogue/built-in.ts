import type { ComponentType } from 'preact';
import type { Coach, CoachText } from '../core/coach/coach.ts';
import type { Ideas, IdeaWords } from '../core/coach/ideas.ts';
import type { LessonScript, LessonWords } from '../core/coach/lesson.ts';
import { lessonOf } from '../core/coach/lesson.ts';
import type { Journey, JourneyText } from '../core/puzzles/journey.ts';
import type { GameTypes } from '../core/rules/game.ts';
import type { Coded } from '../core/rules/result.ts';
import type { Caption, GameText } from '../core/wording/game-text.ts';
import type { TextBoard } from '../core/wording/text-board.ts';
import type { Language, Lazy, Translations } from '../core/wording/translations.ts';
import { inEachLanguage, translate } from '../core/wording/translations.ts';
import type { GameScreen } from '../ui/screen.ts';
import type { GameEntry } from './entry.ts';
import { defineEntry } from './entry.ts';

type Extras<T extends GameTypes> = Omit<
  GameEntry<T>,
  'text' | 'caption' | 'lesson' | 'coach' | 'partsFor' | keyof Modules<T, never, never>
>;

interface Modules<T extends GameTypes, Text extends GameText<T>, Reason extends Coded> {
  readonly picture: Lazy<{ readonly Picture: ComponentType }>;
  readonly screen: Lazy<{ readonly screen: GameScreen<T, Text> }>;
  readonly textBoard: Lazy<{ readonly textBoard: TextBoard<T, Text> }>;
  readonly coach: Lazy<{ readonly coach: Coach<T, Reason> }>;
  /** The file that `tools/journeys/pick.ts` writes. */
  readonly journey?: Lazy<{ readonly default: readonly object[] }>;
}

/** A game's `messages/compiled/index.ts`. */
interface Compiled<GameMessages, CoachMessages> {
  readonly captionMessages: Translations<Caption>;
  readonly gameMessages: Translations<GameMessages>;
  readonly lessonMessages: Translations<
    LessonWords & { readonly ideas?: Readonly<Record<string, IdeaWords>> }
  >;
  readonly coachMessages: Translations<CoachMessages>;
  readonly journeyMessages?: Translations<JourneyText>;
}

/** The modules that fill a game's messages in. Play does not wait for those of the lesson and the coach. */
interface TextModules<T extends GameTypes, Text, Reason extends Coded, GameMessages, CoachMessages> {
  readonly play: Lazy<{ gameText(messages: GameMessages & Caption, language: Language): Text }>;
  readonly teaching: Lazy<{
    readonly lesson: LessonScript<T>;
    ideas?(words: Readonly<Record<string, IdeaWords>>): Ideas<T>;
    coachText(messages: CoachMessages, game: Text): CoachText<T, Reason>;
  }>;
}

/** The entry of a game that has every part, each loaded only by the program that needs it. */
export function builtInEntry<T extends GameTypes, Text extends GameText<T>, Reason extends Coded, G, C>(
  messages: Compiled<G, C>,
  { play, teaching }: TextModules<NoInfer<T>, Text, Reason, NoInfer<G>, NoInfer<C>>,
  { journey, ...parts }: Extras<T> & NoInfer<Modules<T, Text, Reason>>,
): GameEntry {
  const { captionMessages: caption, gameMessages, lessonMessages, coachMessages, journeyMessages } = messages;
  async function text(language: Language): Promise<Text> {
    const [{ gameText }, own, title] = await Promise.all([
      play(),
      translate(gameMessages, language),
      translate(caption, language),
    ]);
    return gameText({ ...own, ...title }, language);
  }
  return defineEntry<T, Text, Reason>({
    ...parts,
    caption,
    text: inEachLanguage(Object.keys(gameMessages), text),
    lesson: inEachLanguage(Object.keys(lessonMessages), async (language) =>
      lessonOf((await teaching()).lesson, await translate(lessonMessages, language)),
    ),
    picture: async () => (await parts.picture()).Picture,
    screen: async () => (await parts.screen()).screen,
    textBoard: async () => (await parts.textBoard()).textBoard,
    coach: {
      load: async () => (await parts.coach()).coach,
      text: inEachLanguage(Object.keys(coachMessages), async (language) =>
        (await teaching()).coachText(await translate(coachMessages, language), await text(language)),
      ),
      ideas: inEachLanguage(
        Object.keys(lessonMessages),
        async (language) =>
          (await teaching()).ideas?.((await translate(lessonMessages, language)).ideas ?? {}) ?? {},
      ),
    },
    ...(journey &&
      journeyMessages && {
        // JSON has no tuples. `games/journeys.test.ts` checks every board.
        journey: { load: async () => (await journey()).default as Journey, text: journeyMessages },
      }),
  });
}
