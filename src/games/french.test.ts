import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** What stands inside the string and template literals of a source. */
function wordsIn(source) {
  const open = [];
  let words = '';
  for (const character of source.replace(/^\s*(\/\/|\/?\*).*/gm, '')) {
    const inside = open.at(-1);
    if (inside === "'" || inside === '`') {
      words += character;
      if (character === inside) open.pop();
      else if (inside === '`' && words.endsWith('${')) open.push('{');
    } else if ("'`{".includes(character)) open.push(character);
    else if (character === '}') open.pop();
  }
  return words;
}

test('no French line can break before a colon or inside quotation marks', () => {
  const tables = readdirSync('src', { recursive: true }).filter((path) => /\bfr\.ts$/.test(path));
  const breakable = tables.flatMap((path) =>
    (wordsIn(readFileSync(`src/${path}`, 'utf8')).match(/.{0,20}( [:;?!»]|« )/g) ?? []).map(
      (words) => `${path}: ${words}`,
    ),
  );
  expect(tables.length).toBeGreaterThan(20);
  expect(breakable).toEqual([]);
});
