import * as v from 'valibot';
import { MOST_INCREMENT, MOST_SECONDS } from '../core/match/clocks.ts';
import { MAX_MOVE_LENGTH } from '../core/match/record.ts';
import { uncheckedOptions } from '../core/rules/options.ts';
import { ok, type Result, refuse } from '../core/rules/result.ts';
import {
  type ClientMessage,
  type Command,
  MAX_NAME_LENGTH,
  type OnlineRefusal,
  reactions,
} from './protocol.ts';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const count = whole(0, Number.MAX_SAFE_INTEGER);
const word = v.pipe(v.string(), v.maxLength(200));

/** One line of text that cannot steer a terminal or reorder its neighbours. */
const name = v.pipe(
  word,
  v.transform((text) => text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()),
  v.check((text) => [...text].length <= MAX_NAME_LENGTH),
);

/** Strict, so that a client's `seed` is refused and a misspelt `clock` is not ignored. */
export const creationSchema = v.strictObject({
  game: word,
  preset: v.optional(word),
  options: v.optional(uncheckedOptions),
  seat: v.optional(whole(0, 1)),
  name: v.optional(name),
  clock: v.nullish(
    v.strictObject({ seconds: whole(1, MOST_SECONDS), increment: v.optional(whole(0, MOST_INCREMENT), 0) }),
  ),
});
export type Creation = v.InferInput<typeof creationSchema>;

export const joiningSchema = v.object({
  invite: word,
  name: v.optional(name),
  /** Drawn at random by the client, which can then repeat a request whose answer was lost. */
  attempt: v.optional(v.pipe(word, v.minLength(22))),
});
export type Joining = v.InferInput<typeof joiningSchema>;

const commands = [
  v.object({
    type: v.literal('move'),
    n: count,
    move: v.pipe(v.string(), v.maxLength(MAX_MOVE_LENGTH)),
    undone: v.optional(count),
  }),
  v.object({ type: v.picklist(['resign', 'abandon', 'claim']) }),
  v.object({
    type: v.picklist(['takeback', 'rematch']),
    step: v.optional(v.picklist(['ask', 'accept', 'decline']), 'ask'),
  }),
  v.object({ type: v.literal('react'), reaction: v.picklist(reactions) }),
] as const;

export const commandSchema: v.GenericSchema<unknown, Command> = v.variant('type', commands);

export const clientMessageSchema: v.GenericSchema<unknown, ClientMessage> = v.variant('type', [
  ...commands,
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('hello'), token: v.optional(word) }),
]);

/** Reads a JSON object from outside. `given` holds the fields that the route itself settles. */
export function readMessage<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  given?: object,
): Result<Value, OnlineRefusal> {
  let data: unknown;
  try {
    data = JSON.parse(text.trim() || '{}');
  } catch {
    data = null;
  }
  if (typeof data !== 'object' || !data || Array.isArray(data))
    return refuse({ code: 'bad-request', field: '' });
  const parsed = v.safeParse(schema, given ? { ...data, ...given } : data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return refuse({ code: 'bad-request', field: (v.getDotPath(parsed.issues[0]) ?? '').slice(0, 40) });
}
