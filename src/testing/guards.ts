/** A rule of the kit that a game broke, in words meant for its author. */
export class Breach extends Error {}

class AmbientChance extends Breach {}

export function demand(condition: unknown, complaint: () => string): asserts condition {
  if (!condition) throw new Breach(complaint());
}

/** Makes any later change to a value throw, at the line that tries it. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value) && !ArrayBuffer.isView(value)) {
    Object.freeze(value);
    for (const part of Object.values(value)) deepFreeze(part);
  }
  return value;
}

/** Runs rules with the ambient sources of chance and time switched off. */
export function withoutAmbientChance<Value>(run: () => Value): Value {
  const { random } = Math;
  const { now } = Date;
  const forbid = (name: string, instead: string) => (): never => {
    throw new AmbientChance(`The rules call ${name}, so a saved game would not replay. ${instead}`);
  };
  Math.random = forbid('Math.random', 'Draw from the `random` argument.');
  Date.now = forbid('Date.now', 'Use `timeLimit` for a game against the clock.');
  try {
    return run();
  } finally {
    Math.random = random;
    Date.now = now;
  }
}

/** The first line of a stack that is neither the engine's nor this file's: the author's own. */
function culpritOf({ stack = '' }: Error): string {
  const line = stack
    .split('\n')
    .find((frame) => /^\s+at .*:\d+:\d+/.test(frame) && !/guards\.[jt]s:/.test(frame));
  return line ? `\n${line}` : '';
}

export function describeFault(fault: unknown): string {
  if (fault instanceof AmbientChance) return fault.message + culpritOf(fault);
  if (fault instanceof Breach) return fault.message;
  const isMutation =
    fault instanceof TypeError && /read.only|not extensible|Cannot (add|delete)/.test(fault.message);
  const detail = `${fault}${fault instanceof Error ? culpritOf(fault) : ''}`;
  return isMutation
    ? `The rules mutate a state, view or move that they were given. Return a new one instead.\n${detail}`
    : `The rules threw. Refuse an illegal move with \`refuse\`.\n${detail}`;
}
