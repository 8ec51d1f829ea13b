// Trains the Reversi evaluation from nothing, on the engine's own games. See docs/reversi-engine.md.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fastRandom } from '../../src/core/rules/random.ts';
import { weightsIn } from '../../src/games/reversi/kernel/kernel.ts';
import { schedule } from './schedule.ts';
import { networkIn, startTrainer } from './trainer.ts';

const { values: flags } = parseArgs({
  options: {
    folder: { type: 'string', default: '.cache/reversi-training' },
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: String(schedule.length) },
  },
});
const rounds = Number(flags.rounds);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error(`--rounds takes a whole number from 1, not “${flags.rounds}”.`);
  process.exit(2);
}
const folder = join(flags.folder, `seed-${flags.seed}`);
mkdirSync(folder, { recursive: true });
const trainer = await startTrainer(folder);

const checkpoint = (round: number): string => join(folder, `round-${round}.bin`);
const seedFor = (round: number): number => fastRandom(`${flags.seed}/${round}`).below(2 ** 32);

const done = Math.max(
  0,
  ...readdirSync(folder).map((name) => Number(/^round-(\d+)\.bin$/.exec(name)?.[1] ?? 0)),
);
trainer.seedRandom(seedFor(0));
if (done > 0) networkIn(trainer).set(readFileSync(checkpoint(done)));
else trainer.startNetwork();
trainer.publishNetwork();

for (const [index, { games, depth, solvedFrom, pace }] of schedule.slice(done, rounds).entries()) {
  const round = done + index + 1;
  trainer.seedRandom(seedFor(round));
  trainer.playGames(games, depth, solvedFrom);
  const error = Math.sqrt(trainer.meanSquareError(solvedFrom, solvedFrom));
  trainer.fit(pace);
  trainer.publishNetwork();
  writeFileSync(join(folder, 'round.part'), networkIn(trainer));
  renameSync(join(folder, 'round.part'), checkpoint(round));
  rmSync(checkpoint(round - 1), { force: true });
  console.log(
    `Round ${round} of ${schedule.length}: with ${solvedFrom} squares empty, new games were missed by ${error.toFixed(2)} discs`,
    `(${Math.round(process.cpuUsage().user / 1e6)} s of CPU so far).`,
  );
}
writeFileSync(join(folder, 'weights.bin'), weightsIn(trainer));
console.log(`The weights are in ${join(folder, 'weights.bin')}.`);
