import { BLACK, grid, WHITE } from '../board.ts';
import { XOT } from '../dealt-moves.ts';
import { parseFen } from './fen.ts';
import { lineCounter, plainLetters } from './typing.ts';
import {
  antiNamed,
  type Forfeit,
  type GameProblem,
  type GapReader,
  labelsOf,
  MAX_WRITTEN_MOVES,
  PASS_WORDS,
  parseWrittenMove,
  type WrittenGame,
  type WrittenMove,
} from './written-game.ts';

const TAG_START = /\[[ \t]{0,9}\w{1,40}[ \t]{0,9}["“”]/.source;
/** Not every writer escapes the quotes within a value, so only a quote before a bracket ends it. */
const TAG = new RegExp(
  String.raw`\[[ \t]{0,9}(\w{1,40})[ \t]{0,9}["“”]((?:\\.|(?!${TAG_START})[^\\\n]){0,1000}?)["“”][ \t]{0,9}\]`,
);
/** A comment that is never closed ends before the next game's tags. */
const COMMENT = /\{(?:[^{}\n]|\n(?!\[\w{1,40} ")){0,100000}\}?|;.*|^%.*/;
const TOKEN = new RegExp(`${TAG.source}|${COMMENT.source}|[()]|[^\\s,;(){[]{1,1000}`, 'gm');
const RESULT = /^(?:\*|\d{1,2}[-–:]\d{1,2}|(?:1\/2|½)[-–](?:1\/2|½))$/;
/** Within a word: a move, or else a move number, a glyph or a mark such as `!?`. */
const PIECE = new RegExp(
  `([a-h][1-8](?=\\d{1,2}\\.|\\D|$)|--|@@@@|${PASS_WORDS})|\\d+\\.*|\\$\\d+|[.…!?+#"'–—-]`,
  'giy',
);
const USUAL_VARIANT = /^(?:|\?|-|xot|standard|normal|othello|reversi|random|from position|8x8)$/i;

interface Draft {
  readonly line: number;
  readonly tags: Map<string, string>;
  readonly moves: WrittenMove[];
  unreadable?: string;
  /** Comments and variations that are still open. */
  open: number;
  /** Its result has been read. */
  closed: boolean;
}

/** Where the first tag stands, or -1. */
export function findPgn(text: string): number {
  return text.search(TAG);
}

export function* readPgn(text: string, readGap: GapReader): Generator<WrittenGame> {
  const lineAt = lineCounter(text);
  let draft: Draft | undefined;
  // A title above the first tag may hold any brackets.
  const start = Math.max(0, findPgn(text));
  /** Where the last result ended. */
  let end = 0;
  for (const { 0: token, 1: name, 2: value = '', index } of text.slice(start).matchAll(TOKEN)) {
    const tag = name?.toLowerCase();
    if (!draft || startsAnother(draft, tag, token)) {
      if (draft) yield finish(draft);
      if (!draft || draft.closed) yield* readGap(text.slice(end, start + index), () => lineAt(end));
      draft = { line: lineAt(start + index), tags: new Map(), moves: [], open: 0, closed: false };
    }
    if (!draft.closed) end = start + index + token.length;
    if (tag === undefined) readMoveText(draft, token);
    else if (!draft.tags.has(tag)) draft.tags.set(tag, value.replace(/\\(["\\])/g, '$1'));
  }
  if (draft) yield finish(draft);
  if (draft?.closed) yield* readGap(text.slice(end), () => lineAt(end));
}

function startsAnother(draft: Draft, tag: string | undefined, token: string): boolean {
  if (tag === undefined) return draft.closed && /^1\./.test(token);
  const hasMoveText = draft.closed || draft.moves.length > 0 || draft.unreadable !== undefined;
  // Edax writes two dates.
  return hasMoveText || (draft.tags.has(tag) && tag !== 'date');
}

function readMoveText(draft: Draft, token: string): void {
  if (draft.closed || /^(?:[;%]|\{.*\}$)/s.test(token)) return;
  if (token === '(' || token.startsWith('{')) draft.open++;
  else if (token === ')') draft.open = Math.max(0, draft.open - 1);
  else if (draft.open === 0) readWord(draft, plainLetters(token));
}

function readWord(draft: Draft, word: string): void {
  draft.closed = RESULT.test(word);
  if (draft.closed || draft.unreadable !== undefined || draft.moves.length > MAX_WRITTEN_MOVES) return;
  let length = 0;
  for (const [piece, written] of word.matchAll(PIECE)) {
    length += piece.length;
    const move = written && parseWrittenMove(written.replace('@@@@', '--'));
    if (typeof move === 'number') draft.moves.push(move);
  }
  if (length < word.length && !/^[\s,]*$/.test(word.slice(length))) draft.unreadable = word.slice(length);
}

function finish({ line, tags, moves, unreadable, open }: Draft): WrittenGame {
  const fen = tags.get('fen');
  const start = fen ? parseFen(fen) : undefined;
  const [black, white, date, event] = ['black', 'white', 'date', 'event'].map((tag) => tags.get(tag));
  const broken: GameProblem | undefined = open > 0 ? { code: 'open-comment' } : undefined;
  return {
    line,
    moves,
    unreadable,
    labels: labelsOf({
      black,
      white,
      date,
      event: XOT.test(tags.get('variant') ?? '') ? withXot(event) : event,
    }),
    start: start?.ok ? start.value : undefined,
    problem: variantOf(tags) ?? (start?.ok === false ? start.refusal : broken),
    forfeit: forfeitOf(tags),
  };
}

function withXot(event = ''): string {
  if (XOT.test(event)) return event;
  return /^[\s?-]*$/.test(event) ? 'XOT' : `XOT, ${event}`;
}

function variantOf(tags: ReadonlyMap<string, string>): GameProblem | undefined {
  const name = tags.get('variant')?.trim().slice(0, 40) ?? '';
  if (/anti|reversed?\b|mis[eè]re/i.test(name)) return { code: 'anti-reversi' };
  const size = Number.parseInt(
    tags.get('boardsize') ?? tags.get('size') ?? /\d+(?=[x×]\d)/.exec(name)?.[0] ?? '',
    10,
  );
  if (size > 0 && size !== grid.columns) return { code: 'other-size', size };
  return USUAL_VARIANT.test(name) ? antiNamed(tags.get('event') ?? '') : { code: 'other-variant', name };
}

/** A result alone proves no forfeit: some archives stop early and still give a score. */
function forfeitOf(tags: ReadonlyMap<string, string>): Forfeit | undefined {
  const termination = tags.get('termination') ?? '';
  const [black = 0, white = 0] =
    tags
      .get('result')
      ?.match(/^(\d+)-(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (black === white || !/resign|time/i.test(termination)) return undefined;
  return { kind: /resign/i.test(termination) ? 'resign' : 'timeout', seat: black < white ? BLACK : WHITE };
}
