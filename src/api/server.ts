// `gridhall/server`: online play inside a program of one's own.
import { startServer as start } from '../server/server.ts';
import { distinct } from './distinct.ts';
import type { GameEntry } from './entry.ts';

/** Where a server finds its page, keeps its matches and listens. */
export interface ServerSettings {
  /** The folder of the built page. */
  readonly webRoot: string;
  /** The folder in which matches are kept, unless there is a `databaseUrl`. */
  readonly data: string;
  /** A PostgreSQL database to keep the matches in. */
  readonly databaseUrl?: string | undefined;
  /** Any free port by default. */
  readonly port?: number | undefined;
  /** Loopback by default. */
  readonly host?: string | undefined;
  /** The address that invitations carry, ending in a slash. */
  readonly publicUrl?: string | undefined;
  /** How many reverse proxies stand in front. */
  readonly trustProxy?: number | undefined;
  /** Whether anybody may create a club, as they may by default. */
  readonly newClubs?: boolean | undefined;
}

/** A server that is listening. */
export interface Server {
  /** Ends in a slash. */
  readonly url: string;
  /** Answers the requests under way, stores their moves, and closes the database. */
  close(): Promise<void>;
}

/** Serves the built page and online play, over sockets and HTTP, for a list of games. */
export function startServer(games: readonly GameEntry[], settings: ServerSettings): Promise<Server> {
  return start({ ...settings, catalogue: distinct(games) });
}
