import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TreeNode } from '../../../core/match/variations.ts';
import { type AnalysisContext, moveInto, nodeInWords } from './context.ts';
import './move-tree.css';

/** Deeper variations are reached by playing into them, so that no tree can nest the page without end. */
const DEEPEST_DRAWN = 60;

/** The moves as they are printed in books: the main line runs on, and each variation is set in after the move that it replaces. */
export function MoveTree({ analysis }: { readonly analysis: AnalysisContext }): JSX.Element {
  const { game, editor, own } = analysis;
  const { SeatMark } = game.screen;
  const { root } = editor.tree;
  const current = editor.node;
  const box = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const move = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (box.current?.contains(document.activeElement)) move?.focus({ preventScroll: true });
    if (move) move.scrollIntoView({ block: 'nearest' });
    else box.current?.scrollTo(0, 0);
  }, [current, editor.revision.value]);

  function move(node: TreeNode): JSX.Element {
    const { from, match } = node;
    // One stop for the Tab key. The arrows do the rest.
    const isStop = node === (current === root ? root.children[0] : current);
    return (
      <li key={match.depth}>
        <button
          type="button"
          aria-label={nodeInWords(analysis, node)}
          aria-current={node === current || undefined}
          tabIndex={isStop ? 0 : -1}
          onClick={() => editor.goTo(node)}
        >
          <small>{match.depth}</small>
          {SeatMark && match.seats > 1 && (
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <SeatMark seat={from?.seat ?? 0} />
            </svg>
          )}
          {moveInto(analysis, node)}
        </button>
      </li>
    );
  }

  function line(first: TreeNode, level: number): JSX.Element {
    const items: JSX.Element[] = [];
    for (let node: TreeNode | undefined = first; node; [node] = node.children) {
      items.push(move(node));
      const [main, ...others]: readonly TreeNode[] = node.from?.parent.children ?? [];
      if (node !== main || level >= DEEPEST_DRAWN) continue;
      for (const other of others) {
        items.push(
          <li class="variation" key={`${other.match.depth} ${other.from?.seat} ${other.from?.move}`}>
            {line(other, level + 1)}
          </li>,
        );
      }
    }
    return (
      <ol class="plain-list" aria-label={level === 0 ? own.mainLine : own.variation}>
        {items}
      </ol>
    );
  }

  const [first] = root.children;
  return (
    <section class="move-tree" aria-label={game.words.moves} ref={box}>
      {first ? line(first, 0) : <p class="soft">{own.empty}</p>}
    </section>
  );
}
