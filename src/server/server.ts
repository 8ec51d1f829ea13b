import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import type { Catalogue } from '../catalogue/entry.ts';
import { networkUrls, ownUrl } from './addresses.ts';
import { securityHeaders } from './headers.ts';
import { servePage } from './page.ts';

export interface ServerSetup {
  readonly catalogue: Catalogue;
  /** The folder of the built page. */
  readonly webRoot: string;
  /** The folder of the embedded database. */
  readonly data: string;
  /** Any free port by default. */
  readonly port?: number | undefined;
  /** Loopback by default. */
  readonly host?: string | undefined;
}

export interface RunningServer {
  /** Ends in a slash. */
  readonly url: string;
  /** Where other devices reach the server. */
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

export async function startServer(setup: ServerSetup): Promise<RunningServer> {
  const app = new Hono().use(securityHeaders).get('*', servePage(setup.webRoot));
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(setup.port ?? 0, setup.host ?? '127.0.0.1'), 'listening');
  const { address, port } = server.address() as AddressInfo;
  return {
    url: ownUrl(address, port),
    networkUrls: networkUrls(address, port),
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
