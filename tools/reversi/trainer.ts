import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Kernel, startKernel } from '../../src/games/reversi/kernel/kernel.ts';

/** The exports of `kernel/assembly/index.ts`, beside the engine's own. */
export interface Trainer extends Kernel {
  readonly network: WebAssembly.Global;
  readonly networkBytes: WebAssembly.Global;
  seedRandom(seed: number): void;
  startNetwork(): void;
  playGames(games: number, depth: number, solvedFrom: number): void;
  fit(shareOfPace: number): void;
  publishNetwork(): void;
  meanSquareError(fewestEmpties: number, mostEmpties: number): number;
}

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

/** A view of the network in floats, valid until the trainer's memory next grows. */
export function networkIn({ memory, network, networkBytes }: Trainer): Uint8Array {
  return new Uint8Array(memory.buffer, network.value, networkBytes.value);
}
