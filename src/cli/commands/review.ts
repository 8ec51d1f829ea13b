import type { Command } from 'commander';
import type { Catalogue } from '../../catalogue/entry.ts';
import { openFiles } from '../../catalogue/open-files.ts';
import type { OpenedRecord } from '../../catalogue/versions.ts';
import { openRecord } from '../../catalogue/versions.ts';
import type { Coach, Judgement } from '../../core/coach/coach.ts';
import { reasonAbout } from '../../core/coach/coach.ts';
import { decisionAt } from '../../core/coach/review.ts';
import type { Match } from '../../core/match/match.ts';
import { fastRandom } from '../../core/rules/random.ts';
import { unwrap } from '../../core/rules/result.ts';
import { type Language, translate } from '../../core/wording/translations.ts';
import { terminalMessages } from '../../messages/compiled/index.ts';
import { millisecondsFlag, wholeNumberFlag } from '../io/arguments.ts';
import { blame, Failure } from '../io/failure.ts';
import { readInputs } from '../io/input.ts';
import { languageOption } from '../io/language.ts';
import { drained, printBadRow, printRow, progressBar } from '../io/output.ts';
import { printLines } from '../io/paint.ts';
import type { Installation } from './installation.ts';
import { reviewLines } from './review-lines.ts';

interface ReviewFlags {
  readonly game?: number;
  readonly ms: number;
  readonly lang: Language;
  readonly json?: boolean;
}

export function addReview(program: Command, { catalogue }: Installation): void {
  program
    .command('review')
    .description('show where a game was won or lost, and why')
    .argument('<file...>', 'the games, or - for standard input; add any files that hold their names')
    .option('--game <n>', 'review only this game of the file', wholeNumberFlag(1, 100_000_000))
    .option('--ms <n>', 'milliseconds for each move', millisecondsFlag, 200)
    .option('--json', 'print one JSON object for each move')
    .addOption(languageOption(catalogue))
    .action((paths: string[], flags: ReviewFlags) => reviewFiles(catalogue, paths, flags));
}

async function reviewFiles(catalogue: Catalogue, paths: string[], flags: ReviewFlags): Promise<void> {
  let number = 0;
  for await (const finding of openFiles(catalogue, await readInputs(paths, flags.lang), flags.lang)) {
    number++;
    if (flags.game && number < flags.game) continue;
    if (finding.ok) await reviewGame(unwrap(openRecord(catalogue, finding.value.record())), number, flags);
    else printBadRow(flags.json, `${finding.file}: ${finding.refusal}`);
    if (flags.game) return;
    await drained();
  }
  if (flags.game)
    throw new Failure(
      (await translate(terminalMessages, flags.lang)).review.noSuchGame({
        number: flags.game,
        games: number,
      }),
    );
}

async function reviewGame(
  { entry, record, match }: OpenedRecord,
  number: number,
  { json, ms, lang }: ReviewFlags,
): Promise<void> {
  const words = (await translate(terminalMessages, lang)).review;
  const text = await translate(entry.text, lang);
  if (!entry.coach) return printBadRow(json, words.noCoach({ title: text.title }));
  const coachText = await translate(entry.coach.text, lang);

  const judgements = await judgeAll(
    await entry.coach.load(),
    match,
    ms,
    entry.dealtMoves?.(record) ?? 0,
  ).catch((error) => {
    throw blame(`Game ${number}`, error);
  });
  if (!json)
    return printLines(reviewLines({ number, match, labels: record, judgements }, { words, text, coachText }));

  for (const [index, { seat, text: move }] of match.steps().entries()) {
    const judgement = judgements[index];
    if (!judgement) continue;
    const { best, loss, grade, evaluation, luck, exact = false, line, why, answer } = judgement;
    const reason = reasonAbout(judgement, coachText, match.options);
    printRow(
      json,
      {
        gameNumber: number,
        moveNumber: index + 1,
        seat,
        move,
        best,
        loss,
        grade,
        exact,
        standing: evaluation,
        luck,
        reason,
        why,
        answer,
        line,
      },
      '',
    );
  }
}

async function judgeAll(
  coach: Coach,
  match: Match,
  ms: number,
  dealt: number,
): Promise<(Judgement | undefined)[]> {
  const progress = progressBar(match.depth);
  const judgements: (Judgement | undefined)[] = [];
  for (let index = 0; index < match.depth; index++) {
    judgements.push(
      index < dealt
        ? undefined
        : await coach.judge(decisionAt(match, index), { random: fastRandom(index), ms }),
    );
    progress.advance();
  }
  progress.finish();
  return judgements;
}
