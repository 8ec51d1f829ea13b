import type { ProtocolText } from './text.ts';

export const en: ProtocolText = {
  refusals: {
    'bad-request': ({ field }) =>
      field ? `The field “${field}” is missing, wrong or not allowed.` : 'The request must be a JSON object.',
    'message-too-large': ({ limit }) => `The request is larger than the limit of ${limit} bytes.`,
    'no-such-route': () => 'The server has nothing at this address.',
    'no-such-match': () => 'There is no such match. The link may be incomplete, or it has expired.',
    'bad-token': () => 'This key opens no seat of this match.',
    'bad-invite': () => 'This invitation is not for this match.',
    'match-full': () => 'Both seats are taken.',
    'needs-two-seats': () => 'Only a game for two can be played online.',
    'not-started': () => 'The match starts when both players are here.',
    'not-over': () => 'The match is not over yet.',
    'move-number-used': () => 'This seat has already made another move under that number.',
    'move-number-ahead': () => 'This seat has not made that many moves yet.',
    'no-offer': () => 'That offer no longer stands.',
    'offer-pending': () => 'Answer your opponent’s request first.',
    'cannot-abandon': () => 'Only a match without a clock, whose other player has left, can be abandoned.',
    'set-up-too-costly': () => 'These options take too long to set up.',
    'foreign-origin': () => 'This server does not answer pages of other sites.',
    'too-many-requests': () => 'Too many requests. Try again in a moment.',
    'too-many-matches': () => 'Too many new matches. Try again in a minute.',
    'too-many-connections': () => 'The server has too many connections. Try again in a moment.',
    'store-unavailable': () => 'The server cannot save just now. The match is safe: try again in a moment.',
    'match-unreadable': () => 'This version of the server cannot open the match.',
    'server-fault': () => 'The server met a fault. The match is unchanged.',
    unreachable: () => 'The server cannot be reached.',
  },
  reactions: {
    hello: 'Hello!',
    'good-luck': 'Good luck!',
    'well-played': 'Well played!',
    oops: 'Oops!',
    thanks: 'Thanks!',
    'good-game': 'Good game!',
  },
};
