import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Marks } from '../../core/coach/coach.ts';
import type { Coded } from '../../core/rules/result.ts';
import { announce } from '../../ui/announcer.tsx';
import { StageMarks } from '../../ui/board/stage-marks.ts';
import { playTones, type Tone, unlockSound } from '../../ui/sound.ts';
import { isKeyboardInUse } from '../services/page/presses.ts';
import { useShortcuts } from '../services/page/shortcuts.ts';
import type { Controller, Scene } from './controller.ts';
import { narration, type PlayContext } from './wording.ts';

const REFUSED: readonly Tone[] = [{ pitch: 170, glideTo: 130, length: 110, wave: 'triangle', volume: 0.35 }];

function focusBoard(): void {
  const find = (selector: string): HTMLElement | null => document.querySelector(`.stage ${selector}`);
  (find('[role=grid][aria-readonly=false]') ?? find('[role=grid]'))?.focus({ preventScroll: true });
}

interface StageProps {
  readonly context: PlayContext & { readonly scene: Pick<Scene, 'fresh' | 'pending'> };
  readonly marks?: Marks | undefined;
  readonly play: Controller['play'];
  /** The arrow keys are the screen's, so the board takes the focus only when it is tabbed to. */
  readonly yieldsArrows?: boolean;
  onRefusal(sentence: string): void;
}

/** A game's board, with the sound and the announcement of each move and refusal. */
export function Stage(props: StageProps): JSX.Element {
  const { context, marks, yieldsArrows } = props;
  const { game, options, scene, names } = context;
  const latest = useRef(props);
  latest.current = props;
  useEffect(unlockSound, []);

  useEffect(() => {
    if (!scene.fresh) return;
    playTones(game.screen.sounds?.(scene.fresh) ?? []);
    announce(narration(context, scene.fresh));
  }, [scene.fresh]);

  // A keyboard player never has to hunt for the board, even when one board replaces another.
  useEffect(() => {
    if (isKeyboardInUse() && !yieldsArrows && document.activeElement?.matches('body, h1')) focusBoard();
  });
  const toBoard = yieldsArrows ? undefined : focusBoard;
  useShortcuts({ ArrowUp: toBoard, ArrowDown: toBoard, ArrowLeft: toBoard, ArrowRight: toBoard });

  function decline(refusal: Coded): void {
    const sentence = game.explain(refusal, options);
    playTones(REFUSED);
    announce(sentence);
    latest.current.onRefusal(sentence);
  }

  /** Whatever a board reports has gone right, so an earlier refusal no longer holds. */
  function report(sentence: string): void {
    announce(sentence);
    latest.current.onRefusal('');
  }

  function play(move: unknown, seat?: number): boolean {
    const { context: now, play: offer } = latest.current;
    const mover = seat ?? now.scene.movers[0];
    const refusal =
      mover === undefined || !now.scene.movers.includes(mover)
        ? { code: now.scene.sight.outcome ? 'match-over' : 'not-your-turn' }
        : offer(game.entry.game.formatMove(move, options), mover);
    if (refusal) decline(refusal);
    return !refusal;
  }

  const { sight, seat, you, movers, fresh, pending } = scene;
  // The board is drawn again only when the match changes, never for the panel around it.
  return useMemo(
    () => (
      <StageMarks.Provider value={marks}>
        <game.screen.Board
          {...{ options, sight, seat, you, movers, names, fresh, pending, marks, play, decline }}
          announce={report}
          text={game.text}
        />
      </StageMarks.Provider>
    ),
    [game, options, sight, seat, movers.join(), names.join(), fresh, pending, marks],
  );
}
