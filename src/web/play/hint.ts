import { useEffect, useState } from 'preact/hooks';
import { announce } from '../../ui/announcer.tsx';
import { draftsKept } from '../../ui/drafts.ts';
import { useApp } from '../services/app-context.ts';
import type { Controller, Scene } from './controller.ts';
import type { Shown } from './hint-steps.ts';
import type { LoadedGame } from './loaded-game.ts';

export interface Hinting extends Partial<Shown> {
  readonly label: string;
  /** Undefined while there is nothing more to ask for. */
  readonly ask: (() => void) | undefined;
}

/** A hint in two steps: the area, then the move and its reason. It goes when the seat's position changes. */
export function useHint(game: LoadedGame, controller: Controller, scene: Scene): Hinting {
  const { language } = useApp();
  const words = game.words.hint;
  const { options } = controller;
  const [seat] = scene.movers;
  const turn = `${seat}/${scene.sight.history.filter((step) => step.seat === seat).length}/${scene.sight.played[seat ?? 0]}/${draftsKept.value}`;
  const [askedAt, setAskedAt] = useState<{ readonly turn: string }>();
  const [shown, setShown] = useState<Shown>();
  const asked = askedAt?.turn === turn ? askedAt : undefined;

  function show(next: Shown): void {
    setShown(next);
    announce(next.sentence);
  }

  useEffect(() => {
    if (!asked || seat === undefined) return;
    const request = new AbortController();
    controller
      .hint?.(request.signal)
      .then(async (hint) =>
        (await import('./hint-steps.ts')).hintSteps({ game, options, language }, hint, seat),
      )
      .catch((): Shown => ({ sentence: words.failed, failed: true }))
      .then((first) => request.signal.aborted || show(first));
    return () => request.abort();
  }, [asked]);

  function begin(): void {
    setShown({ sentence: words.thinking });
    setAskedAt({ turn });
  }

  const { hintView } = game.screen;
  if (seat === undefined || (hintView && hintView(scene.sight.view, seat, options) === undefined))
    return { label: words.ask, ask: undefined };
  if (!asked || !shown) return { label: words.ask, ask: begin };
  const { next } = shown;
  if (next) return { ...shown, label: words.show, ask: () => show(next) };
  return { ...shown, label: words.ask, ask: shown.failed ? begin : undefined };
}
