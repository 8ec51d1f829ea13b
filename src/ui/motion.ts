import { useEffect, useRef, useState } from 'preact/hooks';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * True from the moment `cause` changes to something defined until `ms` have passed. It runs on a timer,
 * so a lost animation event or a hidden tab cannot leave it true.
 */
export function useLinger(cause: unknown, ms: number): boolean {
  const [settled, setSettled] = useState<unknown>();
  useEffect(() => {
    if (cause === undefined) return;
    const timer = setTimeout(() => setSettled(() => cause), ms);
    return () => clearTimeout(timer);
  }, [cause, ms]);
  return cause !== undefined && ms > 0 && settled !== cause;
}

/** The value from before `cause` changed, until `ms` have passed. So a score does not run ahead of its move. */
export function useLagging<Value>(value: Value, cause: unknown, ms: number): Value {
  const seen = useRef({ cause, value, before: value });
  const { current } = seen;
  seen.current = { cause, value, before: current.cause === cause ? current.before : current.value };
  return useLinger(cause, ms) ? seen.current.before : value;
}
