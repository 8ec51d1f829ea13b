import type { Openings } from '../../../core/coach/openings.ts';
import type { Labels } from '../../../core/match/record.ts';
import type { TreeNode } from '../../../core/match/variations.ts';
import type { AnalysisMessages } from '../../../messages/compiled/index.ts';
import { pageDetails } from '../../../ui/phrases.ts';
import type { CoachWords } from '../../play/coach-words.ts';
import { moveText } from '../../play/wording.ts';
import type { TreeEditor } from './editor.ts';

/** What every part of the analysis board is given. */
export interface AnalysisContext extends CoachWords {
  readonly editor: TreeEditor;
  readonly own: AnalysisMessages;
  readonly labels: Labels;
  readonly names: readonly string[];
  readonly openings: Openings | undefined;
}

/** The move that leads to a node, as people read it. */
export function moveInto({ game }: AnalysisContext, { from, match }: TreeNode): string {
  return from ? moveText(game, from.move, match.options) : '';
}

/** A node for a screen reader: its move, and where that stands among the others of its position. */
export function nodeInWords(analysis: AnalysisContext, node: TreeNode): string {
  const { own, names } = analysis;
  if (!node.from) return own.start;
  const { parent, seat } = node.from;
  const move = own.move({
    number: node.match.depth,
    name: names[seat] ?? '',
    move: moveInto(analysis, node),
  });
  const count = parent.children.length;
  return count > 1
    ? pageDetails([move, own.among({ place: parent.children.indexOf(node) + 1, count })])
    : move;
}
