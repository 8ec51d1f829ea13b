import { useState } from 'preact/hooks';

/** State that outlasts the reload that follows each edit of the source. */
export function useKeptInTab<Value extends string | boolean>(
  name: string,
  first: Value,
): [Value, (value: Value) => void] {
  const key = `gridhall.inspector.${name}`;
  const [value, setValue] = useState<Value>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? '');
    } catch {
      return first;
    }
  });
  function keep(next: Value): void {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Where storage is blocked it lasts until the reload.
    }
  }
  return [value, keep];
}
