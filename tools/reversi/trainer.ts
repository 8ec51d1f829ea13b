import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Kernel, startKernel } from '../../src/games/reversi/kernel/kernel.ts';

/** The exports of `kernel/assembly/index.ts`, beside the engine's own. */
export interface Trainer extends Kernel {
  readonly samples: WebAssembly.Global;
  sampleCount(): number;
  setSampleCount(count: number): void;
  seedRandom(seed: number): void;
  playGames(games: number, depth: number, solvedFrom: number): void;
  prepareFit(pace: number, ridge: number): void;
  fitPass(from: number, to: number): void;
  publishFit(): void;
  meanSquareError(fewestEmpties: number, mostEmpties: number): number;
}

const SAMPLE_BYTES = 20;

/** Compiles the training kernel into `folder` and starts it. */
export async function startTrainer(folder: string): Promise<Trainer> {
  const output = join(folder, 'trainer.wasm');
  const config = join(import.meta.dirname, 'kernel', 'assembly', 'asconfig.json');
  const compiler = join(import.meta.dirname, '..', '..', 'node_modules', 'assemblyscript', 'bin', 'asc.js');
  execFileSync(process.execPath, [compiler, '--config', config, '--outFile', output], {
    stdio: 'inherit',
  });
  return startKernel<Trainer>({ mustStop: () => false }, pathToFileURL(output));
}

export function samplesIn(trainer: Trainer): Uint8Array {
  return new Uint8Array(trainer.memory.buffer, trainer.samples.value, SAMPLE_BYTES * trainer.sampleCount());
}

export function addSamples(trainer: Trainer, bytes: Uint8Array): void {
  const held = trainer.sampleCount();
  trainer.setSampleCount(held + bytes.length / SAMPLE_BYTES);
  samplesIn(trainer).set(bytes, SAMPLE_BYTES * held);
}

const PACE = 0.02;
const RIDGE = 6;
const PASSES = 2;

/** Fits the trainer's weights to its samples. */
export function fitWeights(trainer: Trainer, pace = PACE, ridge = RIDGE, passes = PASSES): void {
  trainer.prepareFit(pace, ridge);
  for (let pass = 0; pass < passes; pass++) trainer.fitPass(1 - pass / passes, 1 - (pass + 1) / passes);
  trainer.publishFit();
}
