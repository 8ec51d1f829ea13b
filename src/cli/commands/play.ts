import { type Command, Option } from 'commander';
import { freshSeed } from '../../core/match/seed.ts';
import { fastRandom } from '../../core/rules/random.ts';
import type { Language } from '../../core/wording/translations.ts';
import { millisecondsFlag, optionsFlag, wholeNumberFlag } from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import { isAddress } from '../io/input.ts';
import { languageOption } from '../io/language.ts';
import { Keyboard } from '../play/keyboard.ts';
import { type LocalChoices, playLocally } from '../play/start.ts';
import type { Installation } from './installation.ts';

interface PlayFlags extends Omit<LocalChoices, 'language' | 'thinking'> {
  readonly join?: string;
  readonly bot?: string;
  readonly name?: string;
  readonly ms?: number;
  readonly lang: Language;
}

export function addPlay(program: Command, { catalogue }: Installation): void {
  program
    .command('play')
    .description('play in the terminal, or take a seat in an online match')
    .argument('[game]', catalogue.map(({ game }) => game.id).join(', '))
    .option('--level <name>', 'the computer’s level, or any bot that arena takes')
    .option('--preset <name>', 'the rules to play by')
    .option('--options <json>', 'changes to the preset, such as a handicap', optionsFlag)
    .option('--seat <n>', 'your seat: 0 for the first, 1 for the second', wholeNumberFlag(0, 1))
    .option('--seed <text>', 'the same seed deals the same game')
    .option('--save <file>', 'where to keep the game')
    .addOption(
      new Option('--resume [file]', 'go on with a saved game: the last, unless one is named').conflicts([
        'preset',
        'options',
      ]),
    )
    .addOption(
      new Option('--join <link>', 'take a seat in an online match, or watch it').conflicts([
        'level',
        'preset',
        'options',
        'seat',
        'seed',
        'save',
        'resume',
      ]),
    )
    .option('--bot <level>', 'with --join: let the computer play the seat')
    .option('--name <name>', 'with --join: the name that your opponent sees')
    .option('--ms <n>', 'milliseconds for each of the computer’s moves', millisecondsFlag)
    .addOption(languageOption(catalogue))
    .action(async (game: string | undefined, flags: PlayFlags) => {
      const { join: link, bot, name, seed, ms, lang: language } = flags;
      if (game !== undefined && isAddress(game))
        throw new Failure('To play by link, put --join before the link.', BAD_USAGE);
      if (link === undefined && (bot ?? name) !== undefined)
        throw new Failure('--bot and --name go with --join.', BAD_USAGE);
      const thinking = { random: fastRandom(seed ?? freshSeed()), ms };
      const keyboard = new Keyboard();
      try {
        if (link === undefined)
          return await playLocally(catalogue, { ...flags, game, language, thinking }, keyboard);
        const { joinMatch } = await import('../play/join.ts');
        await joinMatch(catalogue, { link, bot, name, language, thinking }, keyboard);
      } finally {
        keyboard.close();
      }
    });
}
