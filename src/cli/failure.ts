export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Ends a command with one line on standard error. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = BAD_INPUT) {
    super(message);
    this.exitCode = exitCode;
  }
}
