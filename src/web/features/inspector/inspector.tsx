// Only `npm run dev` loads this folder. Its words are for authors and in English, like the kit's errors.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { sightAt } from '../../../core/match/sight.ts';
import type { Viewer } from '../../../core/rules/game.ts';
import { Button } from '../../../ui/button.tsx';
import type { Controller, Referee } from '../../play/controller.ts';
import { PlayScreen, type RefereedProps } from '../../play/play-screen.tsx';
import { useShortcuts } from '../../services/page/shortcuts.ts';
import { useKeptInTab } from './kept-in-tab.ts';
import { Panel, type Tab } from './panel.tsx';
import { viewerName } from './position.ts';
import './inspector.css';

/** From this width the panel fits beside the game, and starts open. */
const ROOMY = '(width >= 75rem)';

/** An earlier position that is being looked at. */
interface Visit {
  readonly depth: number;
  /** It was reached by one step forward, so its move is animated. */
  readonly replayed: boolean;
}

/** Shows one viewer's sight of one position, and takes no moves. */
function stillOf({ match, options, scene }: Referee, viewer: Viewer, visit: Visit | undefined): Controller {
  const sight = sightAt(match, viewer, visit?.depth ?? match.depth);
  const live = scene.peek();
  return {
    options,
    scene: signal({
      ...live,
      sight,
      seat: typeof viewer === 'number' ? viewer : live.seat,
      movers: [],
      fresh: visit?.replayed ? sight.history.at(-1) : undefined,
      canTakeBack: false,
    }),
    play: () => ({ code: 'not-your-turn' }),
  };
}

/** The play screen with the inspector beside it, whose board shows whatever is being inspected. */
export function InspectedPlay(props: RefereedProps): JSX.Element {
  const { game, controller: referee, result } = props;
  const { match } = referee;
  const scene = referee.scene.value;
  const [open, setOpen] = useKeptInTab('open', matchMedia(ROOMY).matches);
  const [tab, setTab] = useKeptInTab<Tab>('tab', 'State');
  const [chosen, choose] = useState<Viewer>();
  const [visited, setVisited] = useState<Visit>();
  const byHand = useRef(false);

  // An undo may have taken the visited move away.
  const visit = open && visited && visited.depth < match.depth ? visited : undefined;
  const depth = visit?.depth ?? match.depth;
  const viewer = (open && tab === 'Views' ? chosen : undefined) ?? scene.seat;
  const isLive = !visit && viewer === scene.seat;
  const controller = useMemo(
    () => (isLive ? referee : stillOf(referee, viewer, visit)),
    [referee, isLive, match, viewer, visit],
  );

  function toggle(): void {
    byHand.current = !open;
    setVisited(undefined);
    setOpen(!open);
    if (open) document.querySelector<HTMLElement>('.inspector-toggle button')?.focus();
  }
  useShortcuts({ i: toggle });

  const button = (
    <span class="inspector-toggle" lang="en">
      <Button icon="eye" iconOnly label="Inspector" onClick={toggle} />
    </span>
  );
  const place = depth === 0 ? 'The start' : `Move ${depth} of ${match.depth}`;
  return (
    <div class={open ? 'inspected open' : 'inspected'}>
      <PlayScreen
        {...props}
        controller={controller}
        extraActions={button}
        result={
          result &&
          ((context, justEnded) => (
            <>
              {result(context, justEnded)}
              {!open && button}
            </>
          ))
        }
        {...(!isLive && { cover: undefined, tip: `${place}, as seen by ${viewerName(game, viewer)}` })}
      />
      {open && (
        <Panel
          position={{ game, referee, match, depth }}
          {...{ place, tab, viewer }}
          takesFocus={byHand.current}
          onTab={setTab}
          onViewer={choose}
          onDepth={(to) =>
            setVisited(to < match.depth ? { depth: to, replayed: to === depth + 1 } : undefined)
          }
          onClose={toggle}
        />
      )}
    </div>
  );
}
