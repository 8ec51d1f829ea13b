import { expect, test } from 'vitest';
import { byName } from './by-name.ts';

test.each([
  ['en', 'Ñu Nube Team2 Team10 Zoe'],
  ['es', 'Nube Ñu Team2 Team10 Zoe'],
])('names are sorted as in %s', (language, order) => {
  const people = ['Zoe', 'Team10', 'Nube', 'Team2', 'Ñu'].map((name) => ({ name }));
  expect(byName(people, language).map(({ name }) => name)).toEqual(order.split(' '));
});
