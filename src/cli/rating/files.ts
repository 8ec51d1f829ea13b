import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { blame, Failure } from '../io/failure.ts';
import type { Ratings, Results } from './results.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const deals = v.pipe(
  v.array(count),
  v.length(5),
  v.someItem((played) => played > 0),
);

/** By preset, then by name. A file that is not there yet holds nothing, and one of another kind is never written over. */
function readTable<Value>(
  path: string,
  value: v.GenericSchema<Value>,
  kind: string,
): Record<string, Record<string, Value>> {
  if (!existsSync(path)) return {};
  try {
    return v.parse(v.record(v.string(), v.record(v.string(), value)), JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    throw new Failure(`${path}: This is not a file of ${kind}. Name another.`);
  }
}

export function readResults(path: string): Results {
  return readTable(path, deals, 'results');
}

export function readRatings(path: string): Ratings {
  return readTable(path, v.number(), 'ratings');
}

/** With each list of numbers on one line. */
export function writeData(path: string, data: Results | Ratings): void {
  const text = JSON.stringify(data, null, 2).replace(
    /\[\n[\d,\s]*\]/g,
    (list) => `[${list.match(/\d+/g)?.join(', ')}]`,
  );
  try {
    writeFileSync(path, `${text}\n`);
  } catch (error) {
    throw blame(path, error);
  }
}
