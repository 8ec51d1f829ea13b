import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute } from '../../services/links.ts';
import { challengeLink, readChallengeLink } from './challenge-link.ts';

const challenge = {
  game: 'jewels',
  rules: 1,
  board: ['2026-12-27'],
  score: 4520,
  name: 'Zoë (B)',
  assisted: false,
};
const read = (link) => readChallengeLink(parseRoute(new URL(link, 'http://localhost').hash).path);

test('a link of format 1 is read as it was written', () => {
  const link = '#/challenge/1/jewels/1/2026-12-27/4520/by-Zo%C3%AB%20%28B%29/fbac4e8c';
  expect(challengeLink(challenge)).toBe(link);
  expect(read(link)).toEqual(challenge);
});

test('a link says that its sender had help, and no name can say so', () => {
  const helped = { ...challenge, name: 'Ada', assisted: true };
  const link = '#/challenge/1/jewels/1/2026-12-27/4520/assisted-Ada/e181e52e';
  expect(challengeLink(helped)).toBe(link);
  expect(read(link)).toEqual(helped);
  expect(read(link.replace('assisted', 'by'))).toBe('damaged');
  const named = { ...challenge, name: 'assisted-Ada' };
  expect(read(challengeLink(named))).toEqual(named);
});

test('a time to beat is told from a score', () => {
  const timed = { ...challenge, game: 'mines', name: 'Ada', score: 83, timed: true };
  const link = '#/challenge/1/mines/1/2026-12-27/83s/by-Ada/d0e82eeb';
  expect(challengeLink(timed)).toBe(link);
  expect(read(link)).toEqual(timed);
});

test('a link outlives a sentence, a final slash and an app that decodes it', () => {
  const link = challengeLink(challenge);
  for (const passed of [`${link}).`, `${link}/`, decodeURIComponent(link)])
    expect(read(passed)).toEqual(challenge);
});

test('any name travels as plain text of a bounded length', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (name) => {
      const board = ['0'.repeat(32), '{"ships":["a/b %"]}'];
      const sent = read(challengeLink({ ...challenge, board, name: `\u202e${name}` }));
      expect(sent).toMatchObject({
        board,
        score: 4520,
        name: expect.stringMatching(/^[^\p{Cc}\u202e]{0,32}$/u),
      });
    }),
    { seed: 1 },
  );
});

test('no character can be changed, dropped or cut off unnoticed', () => {
  const link = challengeLink({ ...challenge, name: 'Ada' });
  for (let at = '#/challenge/1'.length; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    for (const edited of [
      before,
      before + after,
      `${before}${link[at] === '9' ? '8' : '9'}${after}`,
      `${before}%${after}`,
    ])
      expect(read(edited), edited).toBe('damaged');
  }
});

test('a later format is named', () => {
  expect(read(challengeLink(challenge).replace('/1/', '/2/'))).toBe('newer');
});
