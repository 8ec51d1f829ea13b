import type { Command } from 'commander';
import type { Catalogue } from '../../catalogue/entry.ts';
import { openFiles } from '../../catalogue/open-files.ts';
import type { FoundGame } from '../../core/files/file-formats.ts';
import type { GameText } from '../../core/wording/game-text.ts';
import { details } from '../../core/wording/phrases.ts';
import { type Language, translate } from '../../core/wording/translations.ts';
import type { TerminalMessages } from '../../messages/compiled/index.ts';
import { terminalMessages } from '../../messages/compiled/index.ts';
import { entryNamed } from '../io/arguments.ts';
import { readInputs } from '../io/input.ts';
import { languageOption } from '../io/language.ts';
import { drained, printBadRow, printError, printRow } from '../io/output.ts';
import type { Installation } from './installation.ts';

interface ReplayFlags {
  readonly lang: Language;
  readonly json?: boolean;
}

export function addReplay(program: Command, { catalogue }: Installation): void {
  program
    .command('replay')
    .description('replay every game of a record or a game file')
    .argument('<file...>', 'the games, or - for standard input; add any files that hold their names')
    .option('--json', 'print one JSON object a line')
    .addOption(languageOption(catalogue))
    .action((paths: string[], flags: ReplayFlags) => replayFiles(catalogue, paths, flags));
}

async function replayFiles(
  catalogue: Catalogue,
  paths: string[],
  { json, lang }: ReplayFlags,
): Promise<void> {
  const words = await translate(terminalMessages, lang);
  const texts = new Map<string, GameText>();
  let number = 0;
  for await (const finding of openFiles(catalogue, await readInputs(paths, lang), lang)) {
    number++;
    await drained();
    if (!finding.ok) {
      printBadRow(json, `${finding.file}: ${finding.refusal}`);
      continue;
    }
    const { game, over, scores, labels, note } = finding.value;
    if (note && !json) printError(`${finding.file}: ${note}`);
    const text = texts.get(game) ?? (await translate(entryNamed(catalogue, game).text, lang));
    texts.set(game, text);
    printRow(
      json,
      { game, over, scores, ...labels },
      json ? '' : describe(finding.value, number, text, words, lang),
    );
  }
}

function describe(
  { labels, scores, over }: FoundGame,
  number: number,
  text: GameText,
  words: TerminalMessages,
  language: Language,
): string {
  const result = scores
    .map((score, seat) => `${labels.players?.[seat] || text.seats[seat] || ''} ${score ?? '?'}`.trim())
    .join(' – ');
  const notes = details([labels.event, labels.date], language);
  const line = words.replayed({ number, title: text.title, result, over });
  return notes ? words.withNotes({ line, notes }) : line;
}
