import { instantiate, loadAsset } from '../../../core/bots/kernel.ts';
import type { Cell } from '../../../core/rules/grid.ts';

/** A set of squares as the kernel takes it: 64 bits, with a1 the lowest and h8 the sign. */
export type Squares = bigint;

/** The kernel counts scores in eighths of a disc. */
export const DISC = 8;
export const INFINITE = 1000;
/** The caution at which the search prunes nothing. 0 prunes most. */
export const CERTAIN = 5;

/** The exports of `assembly/index.ts`. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly weights: WebAssembly.Global;
  readonly weightCount: WebAssembly.Global;
  spreadWeights(): void;
  legalMoves(own: Squares, other: Squares): Squares;
  flips(own: Squares, other: Squares, square: Cell): Squares;
  stableDiscs(side: Squares, empty: Squares): Squares;
  forget(tableBits: number): void;
  begin(): void;
  setInTeam(isIn: boolean): void;
  setStopped(isStopped: boolean): void;
  nodeCount(): number;
  wasStopped(): number;
  rememberedMove(own: Squares, other: Squares): Cell;
  score(
    own: Squares,
    other: Squares,
    depth: number,
    caution: number,
    alpha: number,
    beta: number,
    guess: number,
  ): number;
}

export function loadWeights(): Promise<Uint8Array> {
  return loadAsset(new URL('./weights.bin', import.meta.url));
}

/** What `assembly/team.ts` imports. */
export interface TeamCalls {
  claim(empties: number, key: number): number;
  isClaimed(empties: number, key: number): boolean;
  tell(address: number): void;
  listen(address: number): boolean;
}

/** What a kernel calls while it searches. Either part may be changed between searches. */
export interface Host {
  /** Asked every few thousand nodes. */
  mustStop(nodes: number): boolean;
  team?: TeamCalls | undefined;
}

export function startKernel<Exports extends Kernel = Kernel>(
  host: Host,
  url: URL = new URL('./kernel.wasm', import.meta.url),
): Promise<Exports> {
  return instantiate(url, {
    effort: { mustStop: (nodes: number) => host.mustStop(nodes) },
    team: {
      claim: (empties: number, key: number) => host.team?.claim(empties, key),
      isClaimed: (empties: number, key: number) => host.team?.isClaimed(empties, key),
      tell: (address: number) => host.team?.tell(address),
      listen: (address: number) => host.team?.listen(address),
    },
  });
}

/** A view of the weights inside a kernel, valid until its memory next grows. */
export function weightsIn({ memory, weights, weightCount }: Kernel): Uint8Array {
  return new Uint8Array(memory.buffer, weights.value, weightCount.value);
}

export function setWeights(kernel: Kernel, weights: Uint8Array): void {
  const inside = weightsIn(kernel);
  if (weights.length !== inside.length) {
    throw new Error(
      `The Reversi weights have ${weights.length} bytes, but the kernel needs ${inside.length}`,
    );
  }
  inside.set(weights);
  kernel.spreadWeights();
}
