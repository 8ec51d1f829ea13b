import type { JSX } from 'preact';
import { sightAt } from '../../../core/match/sight.ts';
import type { Viewer } from '../../../core/rules/game.ts';
import { Choice } from '../../../ui/fields.tsx';
import { Data } from './data.tsx';
import { moversAt, type Position, viewerName } from './position.ts';
import { problemOf } from './problem.ts';

/** The whole state, with what its last move changed, and what the rules say of it. */
export function State({ position }: { readonly position: Position }): JSX.Element {
  const { match, depth } = position;
  const facts = {
    toMove: moversAt(position),
    outcome: depth < match.depth ? null : match.outcome,
    options: match.options,
    seed: match.seed,
  };
  return (
    <>
      <Data value={match.stateAt(depth)} before={match.stateAt(Math.max(0, depth - 1))} />
      <h3>The match</h3>
      <Data value={facts} before={facts} />
    </>
  );
}

interface ViewsProps {
  readonly position: Position;
  readonly viewer: Viewer;
  onViewer(viewer: Viewer): void;
}

export function Views({ position, viewer, onViewer }: ViewsProps): JSX.Element {
  const { game, match, depth } = position;
  const viewers: Viewer[] = [...match.played.keys(), 'spectator', 'hindsight'];

  function content(): JSX.Element {
    try {
      const [view, before] = [depth, Math.max(0, depth - 1)].map((at) => sightAt(match, viewer, at).view);
      const scores = match.game.scores(view);
      return (
        <>
          <Data value={view} before={before} />
          <h3>Scores</h3>
          <Data value={scores} before={scores} />
        </>
      );
    } catch (fault) {
      return <p class="banner error">{problemOf('`view` or `scores`', fault)}</p>;
    }
  }

  return (
    <>
      <Choice
        label="As seen by"
        value={viewer}
        choices={viewers.map((value) => ({ value, label: viewerName(game, value) }))}
        note={match.outcome && depth === match.depth ? 'The game is over, so everybody sees all.' : undefined}
        onChange={onViewer}
      />
      {content()}
    </>
  );
}
