import type { JSX } from 'preact';
import { onCell } from '../../../ui/board/art.ts';
import { courseFrom } from '../diagram.ts';
import { Camp, colourOf, Flag, Runner, Track } from './figures.tsx';
import { progressAt } from './pace.ts';
import { Terrain } from './terrain.tsx';

const course = courseFrom(`
  " " = ^ ^ = " "
  " F " = ^ ^ F "
  " . . " = ^ . "
  ~ ~ . . . . . "
  ~ ~ C . " F ~ ~
  ~ ~ ~ " " " ~ ~`);
const route = [35, 27, 26, 18, 17, 9, 17, 18, 26, 27, 28, 29];

export function Picture(): JSX.Element {
  return (
    <svg viewBox="0 0 400 300" aria-hidden="true">
      <g transform="translate(-4 -3) scale(0.51)">
        <Terrain course={course} />
        <Track points={progressAt(course, route, Infinity).points} colour={colourOf(0)} />
        {[course.camp, ...course.flags, 29].map((cell) => (
          <g key={cell} transform={onCell(course.grid, cell)}>
            {cell === course.camp && <Camp />}
            {course.flags.includes(cell) && <Flag taken={route.includes(cell)} />}
            {cell === route.at(-1) && <Runner seat={0} />}
          </g>
        ))}
      </g>
    </svg>
  );
}
