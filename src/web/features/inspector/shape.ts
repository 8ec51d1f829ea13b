/** From this length a flat array is laid out in rows. */
const LONG = 9;
const MOST_INLINE_FIELDS = 4;
const USUAL_COLUMNS = 10;

/** How a value is shown: as text, on one line, in rows, or field by field. */
export type Shape = 'leaf' | 'line' | 'rows' | 'tree';

function isContainer(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export function shapeOf(value: unknown): Shape {
  if (!isContainer(value)) return 'leaf';
  const items = Object.values(value);
  if (items.some(isContainer)) return 'tree';
  if (Array.isArray(value)) return items.length < LONG ? 'line' : 'rows';
  return items.length <= MOST_INLINE_FIELDS ? 'line' : 'tree';
}

/** The name of a leaf that JSON cannot hold, such as `Map` or `NaN`. */
export function notJson(value: unknown): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${value}`;
  return typeof value === 'object' ? value.constructor.name : typeof value;
}

/** A flat array is usually a board, a little wider than it is tall. */
export function columnsFor(length: number): number {
  const side = Math.sqrt(length);
  for (let columns = Math.ceil(side); columns < 2 * side; columns++)
    if (length % columns === 0) return columns;
  return USUAL_COLUMNS;
}
