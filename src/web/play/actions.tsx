import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import { useShortcuts } from '../services/page/shortcuts.ts';
import type { Controller, Scene } from './controller.ts';
import type { Hinting } from './hint.ts';
import { useSheets } from './use-sheets.ts';
import type { PlayContext } from './wording.ts';

interface ActionsProps {
  readonly context: PlayContext & { readonly scene: Scene };
  readonly controller: Controller;
  readonly hint: Hinting;
  readonly children?: ComponentChildren;
  onRefusal(sentence: string): void;
}

/** The buttons of play. Undo lies under the thumb, and Resign as far from it as can be. */
export function Actions({ context, controller, hint, children, onRefusal }: ActionsProps): JSX.Element {
  const { game, scene, names, options } = context;
  const { words } = game;
  const [open, setOpen] = useState<'resign' | 'moves'>();
  const sheets = useSheets();
  const close = (): void => setOpen(undefined);
  const undo = scene.canTakeBack ? controller.takeBack : undefined;
  const askHint = controller.hint && hint.ask;
  const hasMoved = scene.sight.history.some((step) => step.seat === scene.seat);
  function refuseUndo(): void {
    announce(words.cannotUndo);
    onRefusal(words.cannotUndo);
  }
  const whyNoUndo = hasMoved && controller.takeBack ? refuseUndo : undefined;
  useShortcuts({ u: undo ?? whyNoUndo, h: askHint });

  const resign = names.length === 1 ? words.giveUp : words.resign;

  return (
    <div class="actions">
      {controller.resign && <Button icon="flag" iconOnly label={resign} onClick={() => setOpen('resign')} />}
      <span class="upright-only">
        <Button icon="list" iconOnly label={words.moves} onClick={() => setOpen('moves')} />
      </span>
      {children}
      <span class="actions-gap" />
      {controller.hint && (
        <Button icon="hint" label={hint.label} disabled={!askHint} onClick={() => askHint?.()} />
      )}
      {controller.takeBack && (
        <Button
          icon="undo"
          label={words.undo}
          disabled={!undo}
          onDisabledClick={whyNoUndo}
          onClick={() => undo?.()}
        />
      )}
      {sheets && open === 'resign' && controller.resign && (
        <sheets.ResignSheet
          context={context}
          words={sheets.resigning}
          controller={controller}
          label={resign}
          onClose={close}
        />
      )}
      {sheets && open === 'moves' && (
        <sheets.Sheet title={words.moves} onClose={close}>
          <sheets.MoveList
            game={game}
            options={options}
            view={scene.sight.view}
            history={scene.sight.history}
          />
        </sheets.Sheet>
      )}
    </div>
  );
}
