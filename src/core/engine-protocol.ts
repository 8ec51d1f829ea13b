import type { Bot } from './bot.ts';
import type { GameTypes } from './game.ts';

/** Lines to and from another program. */
export interface LineChannel {
  readonly incoming: AsyncIterable<string>;
  send(line: string): void;
}

/** A text protocol that engines of one game speak. */
export interface EngineProtocol<T extends GameTypes = GameTypes> {
  /** Answers as an engine, until the other side quits or its input ends. */
  serve(channel: LineChannel, settings: { readonly ms?: number | undefined }): Promise<void>;
  /** The engine at the other end, as a bot. */
  drive(channel: LineChannel): Promise<Bot<T>>;
}

export type EngineProtocols<T extends GameTypes = GameTypes> = Readonly<Record<string, EngineProtocol<T>>>;
