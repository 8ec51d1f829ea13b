import { expect, test } from 'vitest';
import { columnsFor, notJson, shapeOf } from './shape.ts';

test('the flat boards of well-known games get their own number of columns', () => {
  expect([9, 42, 64, 81, 361].map(columnsFor)).toEqual([3, 7, 8, 9, 19]);
  expect(columnsFor(23)).toBe(10);
});

test('only long flat arrays are put in rows, and only nested or long data in a tree', () => {
  const values = [7, new Map(), [1, 2], { a: 1 }, Array(9).fill(null), [[1]], { a: {} }];
  expect(values.map(shapeOf)).toEqual(['leaf', 'leaf', 'line', 'line', 'rows', 'tree', 'tree']);
});

test('what JSON cannot hold is named', () => {
  const strangers = [new Set(), new Uint8Array(1), Number.NaN, undefined, 1n, () => 1];
  expect(strangers.map(notJson)).toEqual(['Set', 'Uint8Array', 'NaN', 'undefined', 'bigint', 'function']);
  expect([null, '', 0, false].filter(notJson)).toEqual([]);
});
