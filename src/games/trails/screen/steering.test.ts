import { describe, expect, it } from 'vitest';
import { courseFrom } from '../diagram.ts';
import { MS_PER_SECOND, progressAt } from './pace.ts';
import { dragOn, straightTo } from './steering.ts';

const course = courseFrom(`
  . C ^ F
  . . . .`);

describe('steering', () => {
  it('runs in a straight line, and stops at the finish', () => {
    expect(straightTo(course, [], 3)).toEqual([2, 3]);
    expect(straightTo(course, [2, 3], 0)).toEqual([2, 1]);
    expect(straightTo(course, [], 7)).toBeUndefined();
  });

  it('rubs out a dragged step on the way back, but turns at a flag', () => {
    const dragged = (...cells) => cells.reduce((stretch, cell) => dragOn(course, [], stretch, cell), []);
    expect(dragged(5, 6, 5)).toEqual([5]);
    expect(dragged(5, 6, 7, 3, 7)).toEqual([5, 6, 7, 3, 7]);
  });
});

describe('the runner', () => {
  it('is seen to take 120 ms onto dirt and 600 ms onto a mountain', () => {
    const xAfter = (route, ms) => progressAt(course, route, ms / MS_PER_SECOND).points.at(-1).x;
    expect([0, 60, 120].map((ms) => xAfter([0], ms))).toEqual([150, 100, 50]);
    expect([0, 300, 600].map((ms) => xAfter([2], ms))).toEqual([150, 200, 250]);
  });
});
