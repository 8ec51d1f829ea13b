import { useEffect, useState } from 'preact/hooks';

const RETRY_MS = 3000;

/** By the function that loaded them, so that a screen drawn afresh has them at once. */
const parts = new WeakMap<object, unknown>();

/** A part that a screen can do without at first. While the network is away, it keeps trying. */
export function useLoaded<Part>(load: () => Promise<Part>): Part | undefined {
  const [loaded, setLoaded] = useState({ part: parts.get(load) as Part | undefined });
  useEffect(() => {
    let wanted = true;
    function attempt(): void {
      if (wanted)
        load().then(
          (part) => {
            parts.set(load, part);
            setLoaded({ part });
          },
          () => setTimeout(attempt, RETRY_MS),
        );
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, []);
  return loaded.part;
}
