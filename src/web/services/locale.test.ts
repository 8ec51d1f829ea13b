import { expect, test } from 'vitest';
import { localeOf } from './locale.ts';

test.each([
  ['en', ['en-GB', 'en-US'], 'en-GB'],
  ['es', ['en-US', 'es', 'es-419'], 'es-419'],
  ['de', ['en-US'], 'de'],
  ['pt-BR', ['pt-PT'], 'pt-BR'],
  ['en', ['en-US@posix'], 'en'],
])('%s in a browser set to %j is %s', (language, preferred, locale) => {
  expect(localeOf(language, preferred)).toBe(locale);
});
