import { seedFromText } from '../../../core/match/seed.ts';
import type { TryScore } from '../../../core/puzzles/targets.ts';
import { printable } from '../../../core/wording/printable.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import type { Rival } from './rivals.ts';

const FORMAT = '1';
const CHECK_LENGTH = 8;

/** A board, and the result to beat on it. */
export interface Challenge extends TryScore {
  readonly game: string;
  readonly rules: number;
  /** A day's date, a journey's number, or else the seed and the options as a board link has them. */
  readonly board: readonly string[];
  /** The sender's, which may be empty. */
  readonly name: string;
  /** The score was reached with help. */
  readonly assisted: boolean;
}

/** It finds slips and casual edits. With no server to vouch for a score, it cannot stop a forger. */
function checkOf(parts: readonly string[]): string {
  return seedFromText(JSON.stringify(parts)).slice(0, CHECK_LENGTH);
}

function plainName(name: string): string {
  // Half of a surrogate pair cannot be written in an address.
  return printable(name.slice(0, MAX_NAME_LENGTH).replace(/\p{Cs}/gu, '')).trim();
}

/** `#/challenge/1/GAME/RULES/BOARD/SCORE/by-NAME/CHECK`, or with `assisted-NAME`. A time is a score that ends in `s`. */
export function challengeLink({ game, rules, board, score, timed, name, assisted }: Challenge): string {
  const sender = `${assisted ? 'assisted' : 'by'}-${plainName(name)}`;
  const parts = [FORMAT, game, `${rules}`, ...board, `${score}${timed ? 's' : ''}`, sender];
  // Messaging apps end a link at the marks that `encodeURIComponent` leaves.
  const encoded = (part: string): string =>
    encodeURIComponent(part).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `#/challenge/${parts.map(encoded).join('/')}/${checkOf(parts)}`;
}

/** Reads the parts after `#/challenge`. */
export function readChallengeLink(path: readonly string[]): Challenge | 'damaged' | 'newer' {
  if (Number(path[0]) > Number(FORMAT)) return 'newer';
  try {
    const parts = path.map(decodeURIComponent);
    if (parts.at(-1) === '') parts.pop();
    if (parts.pop() !== checkOf(parts)) return 'damaged';
    const [format, game = '', rules, ...board] = parts;
    const [score = '', sender = ''] = board.splice(-2);
    if (format !== FORMAT || !/^(-?\d{1,15}(\.\d+)?|\d{1,9}s)$/.test(score) || !/^\d{1,9}$/.test(rules ?? ''))
      return 'damaged';
    return {
      game,
      rules: Number(rules),
      board,
      score: Number.parseFloat(score),
      ...(score.endsWith('s') && { timed: true }),
      name: plainName(sender.slice(sender.indexOf('-') + 1)),
      assisted: sender.startsWith('assisted-'),
    };
  } catch {
    return 'damaged';
  }
}

/** A board's challenges with one more. A link that is opened again is still one challenge. */
export function withRival(known: readonly Rival[], rival: Rival): Rival[] {
  return [...known.filter(({ name, score }) => name !== rival.name || score !== rival.score), rival];
}
