import { parse } from 'csv-parse/browser/esm/sync';
import { nameKey } from '../../../clubs/names.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { printable } from '../../../core/wording/printable.ts';
import { nameColumns, type OwnHeadings } from './name-columns.ts';

export const MOST_LIST_LENGTH = 200_000;

/** A title may stand above the headings. */
const MOST_TITLE_ROWS = 3;
/** A list's numbers and bullets, an address as mail programs add it, and a stray delimiter. */
const AROUND_NAME = /^\p{Nd}{1,3}[.)．）](?: |(?=\p{L}))|^[-–•*] |^・ ?| <[^\s<>@]+@[^\s<>]+>$| ?[,;]$/gu;
/** A spreadsheet's hint of its separator, and the fences of a block that was copied from a chat. */
const AROUND_LIST = /^\ufeff?sep=.\s|^```\w*$/gm;
const DELIMITERS = ['\t', ';', ',', '、', '，'];

export interface PastedList {
  readonly names: readonly string[];
  /** The row that was taken for headings, if any. */
  readonly header: readonly string[] | undefined;
  /** Whether any cell beside the names was left out. */
  readonly skipsCells: boolean;
  /** Whether a row was read as one name. Undefined where it cannot be read as several. */
  readonly joinsCells: boolean | undefined;
}

/** Not a number, a date or an e-mail address. */
function mayBeName(cell: string): boolean {
  return !/^[\d\s.,/:#-]*$|^\S+@\S+\.\w+$/.test(cell);
}

/** Beside a name, a cell with a digit is a class or the like. */
function partsOfName(cells: readonly string[]): readonly string[] {
  const words = cells.filter((cell) => !/\d/.test(cell));
  return words.length > 0 ? words : cells;
}

/** The one on most lines, so that a stray mark does not change how the rest is read. */
function delimiterOf(text: string): string {
  const lines = text.split(/[\r\n]/);
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',';
}

function rowsOf(text: string): string[][] {
  const delimiter = delimiterOf(text);
  const options = {
    bom: true,
    delimiter,
    trim: delimiter !== '\t',
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
  };
  let rows: string[][];
  try {
    rows = parse(text, options);
  } catch {
    // Quotation marks that enclose no cell are part of a name.
    rows = parse(text, { ...options, quote: null });
  }
  return rows
    .map((row) =>
      row.map((cell) => printable(cell.normalize().replace(/\s+/g, ' ')).trim().replace(AROUND_NAME, '')),
    )
    .filter((row) => row.some(nameKey));
}

/**
 * Headings say which columns hold a name. Without them “Ann, Lee” is one member or two, as `joins` says.
 * By default each of several rows is one name, and a single row is a list.
 */
export function readPastedList(text: string, joins?: boolean, own?: OwnHeadings): PastedList {
  const all = rowsOf(text.replace(AROUND_LIST, ''));
  const headers = all.slice(0, MOST_TITLE_ROWS + 1).filter((row) => nameColumns(row, own).length > 0);
  // A title such as “Players” reads as a heading too.
  const header = headers.find((row) => row.filter(Boolean).length > 1) ?? headers[0];
  const start = header ? all.indexOf(header) + 1 : 0;
  // Lists of two classes come with a header each.
  const rows = all.slice(start).filter((row) => !sameData(row, header));
  const columns = header && header.length > 1 ? nameColumns(header, own) : undefined;
  const cells = rows.map((row) =>
    columns ? columns.flatMap((column) => row[column] || []) : row.filter(mayBeName),
  );
  const joinsCells = !columns && cells.some((row) => row.length > 1) ? (joins ?? rows.length > 1) : undefined;
  const parts = joinsCells ? cells.map(partsOfName) : cells;
  return {
    names: (joinsCells === false ? parts.flat() : parts.map((row) => row.join(' '))).filter(nameKey),
    header,
    skipsCells: start > 1 || parts.flat().length < rows.flat().filter(Boolean).length,
    joinsCells,
  };
}

/** The names that come twice, or that the club has already. */
export function repeatedIn(names: readonly string[], members: readonly string[]): string[] {
  const taken = new Set(members.map(nameKey));
  const repeated = new Map<string, string>();
  for (const name of names) {
    if (taken.has(nameKey(name))) repeated.set(nameKey(name), name);
    taken.add(nameKey(name));
  }
  return [...repeated.values()];
}
