import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Coded } from '../../../core/rules/result.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import { isPassing } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { redirect } from '../../services/navigation.ts';
import { useTitle } from '../../services/page/title.ts';
import { api, type OnlineText } from '../../services/server.ts';

const RETRY_MS = 3000;

/** Stands in for a match that cannot be fetched now, and opens it as soon as it can. */
export function Retrying({
  words,
  refusal,
}: {
  readonly words: OnlineText;
  readonly refusal: Coded;
}): JSX.Element {
  const { faults, path } = useApp();
  useTitle(words.reconnecting);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(retry, RETRY_MS);
    async function retry(): Promise<void> {
      const answer = await api.state(path[0] ?? '');
      if (timer === undefined) return;
      if (answer.ok || !isPassing(answer.refusal)) redirect(location.hash);
      else timer = setTimeout(retry, RETRY_MS);
    }
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, []);
  return (
    <main class="fault">
      <h1 tabIndex={-1}>{words.reconnecting}</h1>
      <p class="soft">{sentences([words.explain(refusal), words.opensByItself])}</p>
      <Button label={faults.toHall} href={links.hall} />
    </main>
  );
}
