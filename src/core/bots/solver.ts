import type { Threads } from '../workers/helper.ts';

/** The answer to one problem of a file, or what is wrong with the problem. `line` counts from 1. */
export type Solution = { readonly line: number } & (
  | { readonly fields: object; readonly summary: string }
  | { readonly error: string }
);

/** What `gridhall solve` runs. A bad problem never stops the others. */
export interface Solver {
  /** `bytes` are what `text` was decoded from, for a format that is not text. */
  solve(
    text: string,
    settings: Threads & { readonly ms?: number | undefined; readonly bytes?: Uint8Array },
  ): AsyncIterable<Solution>;
}
