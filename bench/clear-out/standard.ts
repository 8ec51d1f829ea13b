// The solver's total over a file of boards, or over boards dealt at random. Run `npm run build` first.
// npx tsx bench/clear-out/standard.ts [FILE] [--boards N] [--ms N] [--clock wall|cpu] [--threads N]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withHelpers } from '../../src/cli/commands/threads.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { decodeText } from '../../src/core/files/text-file.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import type { Board } from '../../src/games/clear-out/board.ts';
import { loadBeam } from '../../src/games/clear-out/kernel/beam.ts';
import { clearOut } from '../../src/games/clear-out/rules.ts';
import { readBoards } from '../../src/games/clear-out/solver/board-file.ts';
import { byClock } from '../../src/games/clear-out/solver/budget.ts';
import { clears } from '../../src/games/clear-out/solver/line.ts';
import { bestLine } from '../../src/games/clear-out/solver/search.ts';
import { randomStandardBoard } from './boards.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    boards: { type: 'string', default: '20' },
    ms: { type: 'string', default: '3000' },
    threads: { type: 'string', default: '1' },
    clock: { type: 'string', default: 'wall' },
  },
});

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function boardsOf(file: string | undefined): Board[] {
  const random = fastRandom('benchmark');
  if (!file) return Array.from({ length: Number(flags.boards) }, () => randomStandardBoard(random));
  return [...readBoards(decodeText(readFileSync(file)))].map((read) => {
    if ('error' in read) throw new Error(`${file}, line ${read.line}: ${read.error}`);
    return read.board;
  });
}

const beam = await loadBeam();
const now = flags.clock === 'cpu' ? cpuMs : () => performance.now();
let work = 0;
const counting: typeof beam = (board, sweep) => {
  const swept = beam(board, sweep);
  work += swept.work;
  return swept;
};
const start = now();
const results: { score: number; cleared: boolean }[] = [];
const dealer = new URL('../../dist/lib/programs/dealer.js', import.meta.url);
await withHelpers(dealer, Number(flags.threads), clearOut, async (helpers) => {
  for (const board of boardsOf(positionals[0])) {
    const line = await bestLine(counting, board, byClock(Number(flags.ms), now), { helpers });
    console.log(`Board ${results.push({ score: line.score, cleared: clears(board, line) })}: ${line.score}`);
  }
});
const spent = now() - start;
const scores = results.map(({ score }) => score);
const { mean, stderr } = estimate(scores);
console.log(
  `Total ${Math.round(mean * scores.length)}; ${mean.toFixed(0)} ± ${stderr.toFixed(0)} a board; ` +
    `${results.filter(({ cleared }) => cleared).length} of ${scores.length} cleared; ` +
    `${(spent / scores.length).toFixed(0)} ms a board (${flags.clock}); ${(work / spent).toFixed(0)} positions a ms on this thread; ` +
    `peak ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
);
