import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outlook } from '../../../core/coach/outlook.ts';
import { descendantsOf, isOnMainLine } from '../../../core/match/variations.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { stepKeys } from '../../play/step-keys.ts';
import { useApp } from '../../services/app-context.ts';
import { Confirm } from '../../services/page/sheet.tsx';
import { useShortcuts } from '../../services/page/shortcuts.ts';
import { notify } from '../../services/page/toast.tsx';
import { type AnalysisContext, moveInto } from './context.ts';
import { outlookInWords } from './readout.tsx';

interface ControlsProps {
  readonly analysis: AnalysisContext;
  readonly outlook: Outlook | undefined;
  readonly exploring: boolean;
  /** Undefined for a game with no explorer. */
  readonly onExplore: (() => void) | undefined;
}

export function Controls({ analysis, outlook, exploring, onExplore }: ControlsProps): JSX.Element {
  const { editor, own, words } = analysis;
  const [confirming, setConfirming] = useState(false);
  const { node } = editor;
  const asking = editor.question.value !== undefined;
  // Reading the revision draws the buttons again when the tree changes.
  const isMain = editor.revision.value >= 0 && isOnMainLine(node);
  const following = descendantsOf(node).length;
  const move = moveInto(analysis, node);

  const back = (): void => editor.goTo(editor.node.from?.parent);
  const first = (): void => editor.goTo(editor.tree.root);
  /** Past the end of a line, it goes on with the coach's move. */
  function forward(): void {
    if (editor.node.children[0]) editor.goTo(editor.node.children[0]);
    else playBest();
  }
  function playBest(): void {
    if (outlook?.line[0] && editor.node === node) editor.play(outlook.line[0], outlook.marks.seat);
  }
  function promote(): void {
    if (isMain) return;
    editor.promote();
    announce(own.promoted);
  }
  function remove(): void {
    editor.remove();
    notify(own.removed({ move }));
  }
  function askToRemove(): void {
    if (!node.from) return;
    if (following > 0) setConfirming(true);
    else remove();
  }

  const { text } = useApp();
  useShortcuts(
    asking
      ? {}
      : {
          ...stepKeys(back, () => editor.goTo(editor.node.children[0])),
          ArrowUp: () => editor.goToSibling(-1),
          ArrowDown: () => editor.goToSibling(1),
          Home: first,
          End: () => editor.goToEnd(),
          Delete: askToRemove,
          Backspace: askToRemove,
          l: promote,
          b: playBest,
          e: outlook && (() => announce(outlookInWords(analysis, outlook, text))),
          x: onExplore,
        },
  );

  function reveal(): void {
    editor.question.value = undefined;
    announce(own.revealed);
    document.querySelector('h1')?.focus({ preventScroll: true });
  }
  if (asking)
    return (
      <div class="actions">
        <Button icon="eye" label={words.showAnswer} onClick={reveal} />
      </div>
    );
  return (
    <div class="actions analysis-actions">
      {onExplore && (
        <Button
          icon="chart"
          iconOnly
          look={exploring ? 'primary' : undefined}
          label={exploring ? own.closeExplorer : own.explorer}
          onClick={onExplore}
        />
      )}
      <Button icon="promote" iconOnly label={own.promote} disabled={isMain} onClick={promote} />
      <Button icon="trash" iconOnly label={own.remove} disabled={!node.from} onClick={askToRemove} />
      <span class="actions-gap" />
      <span class="to-start">
        <Button icon="first" iconOnly label={own.start} disabled={!node.from} onClick={first} />
      </span>
      <Button icon="back" repeats iconOnly label={words.previous} disabled={!node.from} onClick={back} />
      <Button
        icon={following === 0 && outlook ? 'hint' : 'next'}
        repeats={following > 0}
        iconOnly
        label={following === 0 && outlook ? own.playBest : words.next}
        disabled={following === 0 && !outlook}
        onClick={forward}
      />
      {confirming && (
        <Confirm
          question={own.removeQuestion({ move })}
          detail={own.removeDetail({ moves: following })}
          actions={[[own.removeConfirm, remove]]}
          onClose={() => setConfirming(false)}
        />
      )}
    </div>
  );
}
