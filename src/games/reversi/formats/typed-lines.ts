import { numberedLines } from '../../../core/files/lines.ts';
import { grid } from '../board.ts';
import { XOT } from '../dealt-moves.ts';
import { isDiagram, isFrame, type Row, readDiagram, readRow } from './diagram.ts';
import { GAME_LENGTH, isComment, type MoveLine, readMoveLine } from './move-line.ts';
import { findPosition } from './position.ts';
import { plainLetters } from './typing.ts';
import { isUnknownNotation } from './unknown-notation.ts';
import { type GameProblem, variantNamed, type WrittenGame } from './written-game.ts';

export const MAX_LINE_LENGTH = 10_000;
/** What OBF puts after a semicolon is a remark, such as a score or the best line, unless it is written as a transcript. */
const REMARK = new RegExp(
  `^\\s*;(?![a-h][1-8][\\s,]+[a-h][1-8]|[\\s;]*(?:(?:[a-h][1-8]){2}|(?:[a-h][1-8][\\s,]+){${GAME_LENGTH}})).*`,
  'i',
);
/** A score of a move, such as `A2:+38`. */
const SCORE = /(?:\b[a-h][1-8]|--|pa|ps)\s*(?:[:=]\s*[+-]?|\s[+-])\d+/gi;
/** As in a reply to an e-mail. */
const QUOTED = /^[\s>]+/;

/** What the titles so far say of the games below them. */
interface Heading {
  readonly variant: GameProblem | undefined;
  readonly xot: boolean;
}

/** A line that holds moves or a position, or a diagram. */
export interface TypedLine extends MoveLine, Heading, Pick<WrittenGame, 'start' | 'problem'> {
  readonly line: number;
  /** A blank line or a title stands between it and the moves above. */
  readonly apart: boolean;
}

type Content = MoveLine & Pick<WrittenGame, 'start' | 'problem'>;

function readLine(typed: string): Content | undefined {
  const text = typed.slice(0, MAX_LINE_LENGTH);
  if (text === '' || isComment(text)) return undefined;
  // Most lines of a large file are bare moves, which are not worth a search for a board.
  const position =
    /^[a-h][1-8][a-h][1-8]/i.test(text) && !/[XO-]{8}/i.test(text) ? undefined : findPosition(text);
  if (position?.setUp.ok === false) return { moves: [], problem: position.setUp.refusal };
  const moves = readMoveLine(position ? position.rest.replace(REMARK, '').replace(SCORE, '') : text);
  const read = position?.setUp.ok
    ? { ...(moves && !moves.doubtful ? moves : { moves: [] }), start: position.setUp.value }
    : moves;
  if (!read)
    return isUnknownNotation(text) ? { moves: [], problem: { code: 'unknown-notation' } } : undefined;
  const problem: GameProblem | undefined =
    typed.length > MAX_LINE_LENGTH ? { code: 'line-too-long', limit: MAX_LINE_LENGTH } : variantNamed(text);
  return problem ? { ...read, problem } : read;
}

/** Moves cannot tell anti-Reversi from Reversi, so a title that names a game holds until the next that does. */
function under(title: string, above: Heading): Heading {
  if (!/othello|reversi/i.test(title)) return XOT.test(title) ? { ...above, xot: true } : above;
  return { variant: variantNamed(title), xot: XOT.test(title) };
}

/** The lines of a text, with the rows of each diagram gathered into one. */
function* withDiagrams(
  text: string,
): Generator<{ readonly line: number; readonly typed: string; readonly diagram?: WrittenGame }> {
  let held: { readonly line: number; readonly typed: string }[] = [];
  let rows: Row[] = [];
  let above = '';
  function* release(below: string): ReturnType<typeof withDiagrams> {
    const near = [
      ...held
        .map(({ typed }) => typed)
        .filter(isFrame)
        .map((typed) => typed.replace(/^.*?h/i, '')),
      above,
      below,
    ];
    if (isDiagram(rows)) yield { line: held[0]?.line ?? 0, typed: '', diagram: readDiagram(rows, near) };
    else yield* held;
    [held, rows, above] = [[], [], ''];
  }
  for (const { line, text: written } of numberedLines(text)) {
    const typed = plainLetters(written.slice(0, 2 * MAX_LINE_LENGTH))
      .replace(QUOTED, '')
      .trim();
    const row = isFrame(typed) ? undefined : readRow(typed);
    if (row && rows.length === grid.rows) yield* release('');
    if (row) rows.push(row);
    if (row || (rows.length > 0 && held.length < 4 * grid.rows && (isFrame(typed) || typed === ''))) {
      held.push({ line, typed });
      continue;
    }
    if (rows.length > 0) yield* release(typed);
    if (typed !== '' && !isFrame(typed)) above = typed.slice(0, 200);
    yield { line, typed };
  }
  yield* release('');
}

export function* typedLines(text: string): Generator<TypedLine> {
  // Wrapping at a fixed width can cut a square in two.
  const mended = text.replace(/([a-h][1-8][a-h])\n([1-8])/gi, '$1$2\n');
  let apart = false;
  let heading: Heading = { variant: undefined, xot: false };
  for (const { line, typed, diagram } of withDiagrams(mended)) {
    let read: Content | undefined = diagram ?? readLine(typed);
    const isTitle = !read;
    if (isTitle && typed !== '') heading = under(typed.slice(0, MAX_LINE_LENGTH), heading);
    for (; read; read = read.sequel === undefined ? undefined : readMoveLine(read.sequel))
      yield { ...read, ...heading, line, apart };
    apart = isTitle;
  }
}
