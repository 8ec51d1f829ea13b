import { describe, expect, it } from 'vitest';
import { formatLink, parseFragment, parseLink } from './links.ts';

const id = '0123456789abcdef0123';
const secret = 'f'.repeat(32);

describe('links', () => {
  it.each([{}, { invite: secret }, { token: secret }, { watch: true }])('carry %j there and back', (way) => {
    const link = { server: 'https://example.org/games/', id, watch: false, ...way };
    expect(parseLink(formatLink(link))).toEqual(link);
  });

  it.each([
    ` <http://192.0.2.1:4743/#/online/${id}/join/${secret}>.\n`,
    `192.0.2.1:4743/index.html?from=mail#/online/${id}/join/${secret}/`,
    `http://192.0.2.1:4743#/online/${id}/join/${secret}`.toUpperCase(),
  ])('are read as pasted: %j', (text) => {
    expect(parseLink(text)).toMatchObject({ server: 'http://192.0.2.1:4743/', id, invite: secret });
  });

  it.each(['.', ').', '%3E', '%C2%A0%C2%BB'])('open in the page with %j after them', (marks) => {
    expect(parseFragment(`#/online/${id}/join/${secret}${marks}`)).toMatchObject({ id, invite: secret });
  });

  it.each(['', 'hello', `http://a/#/online/${id}/join/ff`, `file:///a#/online/${id}`])(
    'are not %j',
    (text) => {
      expect(parseLink(text)).toBeUndefined();
    },
  );
});
