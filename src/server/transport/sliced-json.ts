import { setImmediate as nextTurn } from 'node:timers/promises';

const ITEMS_A_SLICE = 250;
/** Long lists lie no deeper than a tournament's rounds. */
const DEEPEST = 2;

/** Gives `undefined` before each slice of a long list. */
function* piecesOf(value: unknown, depth: number): Generator<string | undefined> {
  if (Array.isArray(value) && value.length > ITEMS_A_SLICE) {
    for (let first = 0; first < value.length; first += ITEMS_A_SLICE) {
      yield undefined;
      yield (first === 0 ? '[' : ',') +
        JSON.stringify(value.slice(first, first + ITEMS_A_SLICE)).slice(1, -1);
    }
    yield ']';
  } else if (depth < DEEPEST && typeof value === 'object' && value !== null) {
    const isList = Array.isArray(value);
    yield isList ? '[' : '{';
    const fields = Object.entries(value).filter(([, field]) => isList || field !== undefined);
    for (const [index, [key, field]] of fields.entries()) {
      yield (index > 0 ? ',' : '') + (isList ? '' : `${JSON.stringify(key)}:`);
      yield* piecesOf(field ?? null, depth + 1);
    }
    yield isList ? ']' : '}';
  } else yield JSON.stringify(value);
}

/** Plain data as JSON. An arena's games come to megabytes, so live moves get their turns in between. */
export async function slicedJson(value: unknown): Promise<Buffer<ArrayBuffer>> {
  const slices: Buffer[] = [];
  let text = '';
  for (const piece of piecesOf(value, 0)) {
    text += piece ?? '';
    if (piece !== undefined) continue;
    slices.push(Buffer.from(text));
    text = '';
    await nextTurn();
  }
  return Buffer.concat([...slices, Buffer.from(text)]);
}
