import { once, setMaxListeners } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { type Logger, pino } from 'pino';
import type { Catalogue } from '../catalogue/entry.ts';
import type { ServerFacts } from '../online/protocol.ts';
import { Clubs } from './clubs/clubs.ts';
import { Dealer } from './dealing/dealer.ts';
import { defaultLimits, type Limits } from './live/limits.ts';
import { MatchService } from './live/match-service.ts';
import { openBackend, type Storage } from './store/open.ts';
import { Store } from './store/store.ts';
import { AccessControl } from './transport/access-control.ts';
import { isOwnMachine, networkUrls, ownUrl } from './transport/addresses.ts';
import { securityHeaders } from './transport/headers.ts';
import { httpApi } from './transport/http.ts';
import { servePage } from './transport/page.ts';
import { acceptSockets, type Sockets, SocketUpgradesOnly } from './transport/sockets.ts';

export interface ServerSetup extends Storage {
  readonly catalogue: Catalogue;
  /** The folder of the built page. */
  readonly webRoot: string;
  /** A module that calls `serveDeals` with the same catalogue. Without it, costly set-ups are only spaced out. */
  readonly dealer?: URL | undefined;
  /** Any free port by default. */
  readonly port?: number | undefined;
  /** Loopback by default. */
  readonly host?: string | undefined;
  /** The address that invitations carry, ending in a slash. */
  readonly publicUrl?: string | undefined;
  /** How many reverse proxies stand in front. */
  readonly trustProxy?: number | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Whether anybody may create a club, as they may by default. */
  readonly newClubs?: boolean | undefined;
  /** Silent by default. */
  readonly log?: Logger | undefined;
}

export interface RunningServer {
  /** Ends in a slash. */
  readonly url: string;
  /** Where other devices reach the server. */
  readonly networkUrls: readonly string[];
  /** How many matches and clubs the store held at the start. */
  readonly storedMatches: number;
  readonly storedClubs: number;
  /** Answers the requests under way, stores their moves, and closes the database. */
  close(): Promise<void>;
}

const SHUTDOWN_GRACE_MS = 2000;
const HTTP_TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };

export async function startServer(setup: ServerSetup): Promise<RunningServer> {
  const { catalogue, publicUrl, trustProxy = 0, newClubs = true, log = pino({ enabled: false }) } = setup;
  const limits = { ...defaultLimits, ...setup.limits };
  const store = new Store(await openBackend(setup, log, true));
  const dealer = new Dealer(catalogue, setup.dealer, limits.setUpSeconds * 1000);
  const clubs = new Clubs({ catalogue, store, dealer, limits, newClubs, matches: () => matchService });
  const matchService: MatchService = new MatchService({ catalogue, store, dealer, clubs, limits, log });
  const access = new AccessControl({ limits, trustProxy, publicUrl });
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  let others: readonly string[] = [];

  function factsFor(request: IncomingMessage): ServerFacts {
    if (publicUrl) return { addresses: [publicUrl], newClubs };
    // The addresses of a home network are told only to the host's own browser.
    return { addresses: isOwnMachine(request) ? others : [], newClubs };
  }

  const app = new Hono()
    .use(securityHeaders)
    .get('/healthz', async (call) => {
      const fault = await matchService.storeFault();
      call.header('Cache-Control', 'no-store');
      return call.json({ ok: !fault, openMatches: matchService.rooms.size, fault }, fault ? 503 : 200);
    })
    .route('/api', httpApi({ catalogue, matchService, clubs, access, factsFor, stopping: stop.signal }))
    .route('/', servePage(setup.webRoot));
  const server = createServer(
    { ...HTTP_TIMEOUTS, IncomingMessage: SocketUpgradesOnly },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  const sockets = acceptSockets(server, matchService, access);

  async function shutDown(): Promise<void> {
    stop.abort();
    if (server.listening) await drain(server, sockets);
    clubs.close();
    dealer.close();
    matchService.close();
    await store.close();
  }

  let storedMatches: number;
  let storedClubs: number;
  try {
    storedMatches = await store.count('matches');
    storedClubs = await store.count('clubs');
    await matchService.start();
    await once(server.listen(setup.port ?? 0, setup.host ?? '127.0.0.1'), 'listening');
  } catch (error) {
    await shutDown();
    throw error;
  }
  server.on('error', (error) => matchService.report(error));
  const { address, port } = server.address() as AddressInfo;
  others = networkUrls(address, port);
  let closing: Promise<void> | undefined;
  return {
    url: ownUrl(address, port),
    networkUrls: others,
    storedMatches,
    storedClubs,
    close(): Promise<void> {
      closing ??= shutDown();
      return closing;
    },
  };
}

async function drain(server: Server, sockets: Sockets): Promise<void> {
  const closed = once(server.close(), 'close');
  sockets.dismiss();
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const impatience = setTimeout(() => {
    sockets.cut();
    server.closeAllConnections();
  }, SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(impatience);
}
