import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, type Direction, orthogonal, step } from '../../../core/rules/grid.ts';
import type { Fit } from '../../../ui/board/fit.ts';
import { Fitted } from '../../../ui/board/fitted.tsx';
import type { BoardInput } from '../../../ui/board/input.ts';
import { turnDirection } from '../../../ui/board/turning.ts';
import { TurningBoard } from '../../../ui/board/turning-board.tsx';
import { Button } from '../../../ui/button.tsx';
import { pageDetails } from '../../../ui/phrases.ts';
import { landAt, type Route, timeOf, whereAfter } from '../course.ts';
import { isRace, routeOf } from '../rules.ts';
import { MS_PER_SECOND, replayPace } from './pace.ts';
import { BestRouteKey, Legend, Pad, Scoreboard } from './panel.tsx';
import { Runners } from './runners.tsx';
import { Advice, Plan } from './sketches.tsx';
import { dragOn, straightTo } from './steering.ts';
import { Terrain } from './terrain.tsx';
import { type TrailsProps, useRun } from './use-run.ts';

const MARGIN = 8;

/** In rem. A race adds its clock and Step back. */
const RAIL_LENGTH = { solo: 21.5, race: 26.5 } as const;

/** A map has no up or down, so it is turned wherever that makes it larger. */
export function Field(props: TrailsProps): JSX.Element {
  return (
    <Fitted
      class="trails-field"
      grid={props.sight.view.course.grid}
      margin={MARGIN}
      railLength={RAIL_LENGTH[props.options.race ? 'race' : 'solo']}
      turns
    >
      {/* Keyed by seat, so that the second of two people at one screen never sees the first one's route. */}
      {(fit) => <MapAndRail key={props.seat} {...props} fit={fit} />}
    </Fitted>
  );
}

/** The map with its runners, and the count of flags, the legend and the controls that go with it. */
function MapAndRail(props: TrailsProps & { readonly fit: Fit }): JSX.Element {
  const { text, sight, seat, movers, fresh, marks, fit } = props;
  const { view, outcome } = sight;
  const { course } = view;
  const { grid } = course;
  const { route, isDraft, go, stepBack } = useRun(props);
  const here = whereAfter(course, route);
  const mayRun = movers.includes(seat);
  const ways = mayRun ? orthogonal.filter((way) => step(grid, here, way) !== undefined) : [];
  const terrain = useMemo(() => <Terrain course={course} />, [course]);

  const [aimed, setAimed] = useState<Cell>();
  const [stretch, showStretch] = useState<Route>();
  // Pointer events can come faster than renders.
  const dragged = useRef<Route>([]);
  const input: BoardInput = {
    onChoose: (cell) => go(straightTo(course, route, cell) ?? [cell]),
    onAim: setAimed,
    canDrag: (from) => from === here,
    onDrag(drag) {
      if (!drag) dragged.current = [];
      else if (drag.to !== undefined) dragged.current = dragOn(course, route, dragged.current, drag.to);
      showStretch(drag && dragged.current);
    },
    onDrop({ to }) {
      if (to !== undefined && dragged.current.length > 0) go(dragged.current);
    },
  };
  const planned = (mayRun && (stretch ?? (aimed !== undefined && straightTo(course, route, aimed)))) || [];

  function describe(cell: Cell): string {
    const land = `${text.lands[landAt(course, cell)]} ${text.seconds(timeOf(course, [cell]))}`;
    const visited = route.includes(cell);
    const site = course.flags.includes(cell)
      ? visited
        ? text.flagTaken
        : text.flag
      : cell === course.camp && text.camp;
    return pageDetails([cell === here && text.runner, site || (visited && text.trail), land]);
  }

  const rivals = view.routes.flatMap((theirs, other) =>
    theirs?.length && other !== seat ? [{ seat: other, route: theirs }] : [],
  );
  const runs = [{ seat, route }, ...rivals];
  const isReplay = fresh?.events.some(({ code }) => code === 'race-over') ?? false;
  const livePace = fresh || isDraft ? MS_PER_SECOND : 0;
  const stepTo = (onScreen: Direction): Cell | undefined =>
    step(grid, here, fit.turned ? turnDirection(onScreen) : onScreen);
  return (
    <>
      <TurningBoard
        turned={fit.turned}
        margin={MARGIN}
        {...(mayRun && input)}
        grid={grid}
        label={text.map}
        describe={describe}
        marks={marks && { ...marks, best: marks.best?.slice(-1), played: marks.played?.slice(-1) }}
        firstCell={here}
        pieces={
          <Runners
            key={isReplay}
            course={course}
            runs={runs}
            msPerSecond={
              isReplay ? replayPace(Math.max(...runs.map((run) => timeOf(course, run.route)))) : livePace
            }
            fromStart={isReplay}
            showsBest={outcome !== null}
            ways={ways}
          />
        }
      >
        {terrain}
        {marks && (
          <Advice course={course} from={whereAfter(course, routeOf(view, marks.seat))} marks={marks} />
        )}
        <Plan course={course} from={here} steps={planned} seat={seat} />
      </TurningBoard>
      <div class="trails-rail">
        <Scoreboard course={course} route={route} showsTime={isRace(view) && !outcome} text={text} />
        <Legend text={text} />
        {outcome && <BestRouteKey text={text} />}
        {mayRun && (
          <>
            <p class="trails-help">{text.help}</p>
            <div class="trails-controls">
              {isDraft && (
                <Button
                  label={text.stepBack}
                  icon="undo"
                  iconOnly={!fit.roomy}
                  repeats
                  disabled={route.length === 0}
                  onClick={stepBack}
                />
              )}
              <Pad
                text={text}
                canStep={(way) => stepTo(way) !== undefined}
                onStep={(way) => go([stepTo(way) ?? here])}
              />
            </div>
          </>
        )}
      </div>
    </>
  );
}
