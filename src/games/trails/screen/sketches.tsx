import type { JSX } from 'preact';
import type { Marks } from '../../../core/coach/coach.ts';
import type { Seat } from '../../../core/rules/game.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { onCell } from '../../../ui/board/art.ts';
import type { Point } from '../../../ui/layout.ts';
import { type Course, type Route, timeOf, whereAfter } from '../course.ts';
import { BEST_TRACK, colourOf, Track } from './figures.tsx';
import { LANE, progressAt } from './pace.ts';

interface SketchProps {
  readonly course: Course;
  readonly from: Cell;
}

function lineOf({ course, from }: SketchProps, steps: Route, lane = 0): readonly Point[] {
  return progressAt({ ...course, camp: from }, steps, Infinity, lane).points;
}

/** Steps that are aimed at or dragged out but not yet taken, with the seconds that they would cost. */
export function Plan(
  props: SketchProps & { readonly steps: Route; readonly seat: Seat },
): JSX.Element | null {
  const { course, steps, seat } = props;
  if (steps.length === 0) return null;
  return (
    <>
      <Track points={lineOf(props, steps)} colour={colourOf(seat)} dashes="1 15" />
      <g transform={onCell(course.grid, whereAfter(course, steps))}>
        <text class="trails-cost upright" y="-24">
          +{timeOf(course, steps)}
        </text>
      </g>
    </>
  );
}

/** The coach's moves as lines: a route outlined cell by cell could not be followed. */
export function Advice(props: SketchProps & { readonly marks: Marks }): JSX.Element {
  const { seat, played, best } = props.marks;
  return (
    <>
      {best && !sameData(best, played) && (
        <Track points={lineOf(props, best, played ? LANE : 0)} {...BEST_TRACK} />
      )}
      {played && <Track points={lineOf(props, played)} colour={colourOf(seat)} />}
    </>
  );
}
