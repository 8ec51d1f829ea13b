import type { GameTypes } from '../rules/game.ts';
import type { Threads } from '../workers/helper.ts';
import type { Bot } from './bot.ts';

/** Lines to and from another program. */
export interface LineChannel {
  /** The next line, or undefined once the other side has hung up. */
  receive(): Promise<string | undefined>;
  send(line: string): void;
}

/** A text protocol that engines of one game speak. */
export interface EngineProtocol<T extends GameTypes = GameTypes> {
  /** Answers as an engine, until the other side quits or its input ends. */
  serve(channel: LineChannel, settings: Threads & { readonly ms?: number | undefined }): Promise<void>;
  /** The engine at the other end, as a bot. It throws an error that says how the engine failed. */
  drive(channel: LineChannel, settings: { readonly depth?: number | undefined }): Promise<Bot<T>>;
}

export type EngineProtocols<T extends GameTypes = GameTypes> = Readonly<Record<string, EngineProtocol<T>>>;

/** The first line to come that matches. Engines print banners and progress in between. */
export async function awaitLine(channel: LineChannel, pattern: RegExp): Promise<RegExpExecArray> {
  for (let line = await channel.receive(); line !== undefined; line = await channel.receive()) {
    const found = pattern.exec(line.trim());
    if (found) return found;
  }
  throw new Error('The engine stopped before it answered.');
}
