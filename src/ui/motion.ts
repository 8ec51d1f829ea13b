import { useEffect, useState } from 'preact/hooks';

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
