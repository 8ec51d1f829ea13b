// Solves OBF positions, checks the scores that the files give, and compares times.
//   npx tsx bench/reversi/endgames.ts FILE... [--first N] [--last N] [--runs N] [--threads N]
//     [--release FOLDER] [--zebra COMMAND] [--egaroucid AI_JS]
// Gridhall's times are by the clock, and the other engines' are CPU time, so a busy machine counts against it.
// COMMAND starts Zebra's `scrzebra` on one thread, in the folder that holds its data.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { estimate } from '../../src/core/bots/statistics.ts';
import { sumOf } from '../../src/core/rules/numbers.ts';
import { unwrap } from '../../src/core/rules/result.ts';
import { BLACK } from '../../src/games/reversi/board.ts';
import { formatSetUp, parseSetUp, type SetUp } from '../../src/games/reversi/formats/position.ts';
import { startEgaroucid } from './egaroucid.ts';

interface Run {
  readonly scores: readonly number[];
  readonly seconds: number;
}

const EGAROUCID_SOLVES_ALL = 60;

const text = { type: 'string' } as const;
const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    first: text,
    last: text,
    runs: text,
    threads: text,
    release: text,
    zebra: text,
    egaroucid: text,
  },
});
const first = Number(flags.first ?? 1);
const positions = files
  .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
  .filter((line) => /^[XO-]/.test(line))
  .map((line) => ({ ...unwrap(parseSetUp(line)), score: Number(/:([+-]\d+)/.exec(line)?.[1]) }))
  .slice(first - 1, Number(flags.last ?? Infinity));

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function timed(solve: (position: SetUp, index: number) => number): Run {
  const started = cpuSeconds();
  return { scores: positions.map(solve), seconds: cpuSeconds() - started };
}

async function runGridhall(folder: string, ...more: string[]): Promise<Run> {
  const printed = execFileSync(
    process.execPath,
    [join(folder, 'bin/gridhall.js'), 'solve', 'reversi', '-', '--json', ...more],
    { input: positions.map(formatSetUp).join('\n'), encoding: 'utf8' },
  );
  const rows: { score: number; nodes: number; ms: number }[] = printed
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));
  console.log(`  ${(sumOf(rows, ({ nodes }) => nodes) / 1e6).toFixed(1)} M nodes`);
  return { scores: rows.map(({ score }) => score), seconds: sumOf(rows, ({ ms }) => ms) / 1000 };
}

async function runEgaroucid(script: string): Promise<Run> {
  const egaroucid = await startEgaroucid(script);
  return timed(({ discs, side }) => egaroucid(discs, side, EGAROUCID_SOLVES_ALL).score);
}

async function runZebra(command: string): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'zebra-'));
  const [input, output] = [join(folder, 'in'), join(folder, 'out')];
  writeFileSync(input, positions.map((position) => `${formatSetUp(position)}\n`).join(''));
  // The last line of the shell's `times` is the user and system time of its children.
  const times = execFileSync(
    'sh',
    ['-c', `${command} -e 0 -script "$0" "$1" > /dev/null && times`, input, output],
    { encoding: 'utf8' },
  );
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const leads = [...readFileSync(output, 'utf8').matchAll(/(\d+) - +(\d+)/g)].map(
    ([, black, white]) => Number(black) - Number(white),
  );
  rmSync(folder, { recursive: true });
  return {
    scores: positions.map(({ side }, index) => (side === BLACK ? 1 : -1) * (leads[index] ?? Number.NaN)),
    seconds: parts.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
  };
}

const { threads, release, zebra, egaroucid } = flags;
const solvers = [
  { name: 'One thread', run: () => runGridhall('.') },
  ...(threads ? [{ name: `${threads} threads`, run: () => runGridhall('.', '--threads', threads) }] : []),
  ...(release ? [{ name: 'The release', run: () => runGridhall(release) }] : []),
  ...(zebra ? [{ name: 'Zebra', run: () => runZebra(zebra) }] : []),
  ...(egaroucid ? [{ name: 'Egaroucid for Web', run: () => runEgaroucid(egaroucid) }] : []),
].map((solver) => ({ ...solver, seconds: [] as number[] }));

for (let round = 0; round < Number(flags.runs ?? 1); round++) {
  for (const solver of solvers) {
    const { scores, seconds } = await solver.run();
    const right = positions.filter((position, index) => position.score === scores[index]).length;
    console.log(`${solver.name}: ${right} of ${positions.length} scores right, ${seconds.toFixed(2)} s`);
    if (right < positions.length) process.exitCode = 1;
    solver.seconds.push(seconds);
  }
}
for (const { name, seconds } of solvers.slice(1)) {
  const { mean, stderr } = estimate(
    seconds.map((theirs, round) => (solvers[0]?.seconds[round] ?? Number.NaN) / theirs),
  );
  console.log(
    `One thread takes ${mean.toFixed(2)} ± ${stderr.toFixed(2)} of the time of ${name} (runs: ${seconds.length})`,
  );
}
