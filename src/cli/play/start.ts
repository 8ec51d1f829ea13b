import { existsSync } from 'node:fs';
import { botNames, levelsOf } from '../../catalogue/bots.ts';
import type { Catalogue, GameEntry } from '../../catalogue/entry.ts';
import type { Thinking } from '../../core/bots/bot.ts';
import { namedLevel } from '../../core/bots/ladder.ts';
import { pastGamesOf } from '../../core/bots/past-games.ts';
import { Match } from '../../core/match/match.ts';
import { freshSeed, seedFromText } from '../../core/match/seed.ts';
import type { Seat } from '../../core/rules/game.ts';
import type { Language } from '../../core/wording/translations.ts';
import { translate } from '../../core/wording/translations.ts';
import { terminalMessages } from '../../messages/compiled/index.ts';
import { checkBotName, startBot } from '../bots/bot-names.ts';
import { entryNamed, presetOptions } from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import type { Keyboard } from './keyboard.ts';
import { LocalGame } from './local-game.ts';
import { Narrator } from './narrator.ts';
import { newSavePath, openGame, type SavedGame, savedGames } from './saved-games.ts';

export interface LocalChoices {
  readonly game?: string | undefined;
  readonly level?: string;
  readonly preset?: string;
  readonly options?: object;
  readonly seat?: number;
  readonly seed?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly language: Language;
  readonly thinking: Thinking;
}

export async function playLocally(
  catalogue: Catalogue,
  choices: LocalChoices,
  keyboard: Keyboard,
): Promise<void> {
  const { language, save, resume } = choices;
  const opened = resume ? await resumed(catalogue, choices, resume) : fresh(catalogue, choices);
  const { entry, match, seating } = opened;
  if (save && save !== opened.path && existsSync(save)) {
    throw new Failure(`${save}: ${(await translate(terminalMessages, language)).file.exists}`);
  }
  const seat = choices.seat ?? seating?.seat ?? (resume ? match.toMove[0] : 0) ?? 0;
  if (seat >= match.seats) throw new Failure(`These rules have no seat ${seat}.`, BAD_USAGE);
  if (choices.level !== undefined) await checkBotName(entry, choices.level);
  // A file may name a level, but only the player's own flag may name a program to run.
  const savedLevel = botNames(entry).find((name) => name === seating?.level);
  const level = match.seats > 1 ? (choices.level ?? savedLevel ?? usualLevel(entry)) : undefined;
  const path = save ?? (seating ? opened.path : newSavePath(match));
  const pastGames = entry.learningLevels?.includes(level ?? '')
    ? await pastGamesOf(gamesPlayed(entry))
    : undefined;

  const narrator = await Narrator.load(entry, match.options, seat, language);
  const computer = level === undefined ? undefined : await startBot(entry, level);
  try {
    const saved = { ...opened, seating: { ...seating, seat, level }, path };
    await new LocalGame({
      saved,
      keyboard,
      narrator,
      language,
      computer,
      thinking: { ...choices.thinking, pastGames },
    }).run();
  } finally {
    computer?.stop();
  }
}

/** The second named level where there is one: the first is for those who have never played. */
function usualLevel(entry: GameEntry): string | undefined {
  const levels = levelsOf(entry);
  const named = levels.filter((level) => namedLevel(levels, level) === level);
  return named.slice(0, 2).at(-1) ?? botNames(entry).at(-1);
}

function fresh(catalogue: Catalogue, { game, preset, options, seed }: LocalChoices): SavedGame {
  if (game === undefined) {
    const known = catalogue.map((entry) => entry.game.id).join(', ');
    throw new Failure(`Name a game (${known}), or give --resume or --join.`, BAD_USAGE);
  }
  const entry = entryNamed(catalogue, game);
  const match = Match.start(
    entry.game,
    presetOptions(entry, preset, options),
    seed === undefined ? freshSeed() : seedFromText(seed),
  );
  return { entry, match, labels: { date: new Date().toISOString() }, path: '' };
}

async function resumed(
  catalogue: Catalogue,
  { game, language }: LocalChoices,
  path: string | true,
): Promise<SavedGame> {
  const wanted = game === undefined ? catalogue : [entryNamed(catalogue, game)];
  if (path === '-') throw new Failure('Standard input is for the moves. Give --resume a file.', BAD_USAGE);
  if (path !== true) {
    const opened = await openGame(wanted, path, language);
    if (opened.ok) return opened.value;
    throw new Failure(opened.refusal);
  }
  for await (const saved of savedGames(wanted)) if (!saved.match.outcome) return saved;
  throw new Failure((await translate(terminalMessages, language)).play.nothingToResume);
}

async function* gamesPlayed(entry: GameEntry): AsyncGenerator<{ match: Match; seat: Seat | undefined }> {
  for await (const { match, seating } of savedGames([entry])) yield { match, seat: seating?.seat };
}
