import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { printable } from '../../core/wording/printable.ts';
import { defaultLimits, type Limits } from '../../server/live/limits.ts';
import type { RunningServer } from '../../server/server.ts';
import type { Storage } from '../../server/store/open.ts';
import { wholeNumberFlag } from '../io/arguments.ts';
import { Failure } from '../io/failure.ts';

import type { Installation } from './installation.ts';
import { contentsText, explainStoreFailure, withStorageFlags } from './storage.ts';

interface ServeFlags extends Storage {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly trustProxy?: number;
  readonly limit?: Partial<Limits>;
  readonly newClubs: boolean;
  readonly logLevel?: string;
}

export function publicUrlFlag(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give an address such as https://games.example.org/.');
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}

function limitFlag(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const changes = text.split(',').map((change) => {
    const [name = '', value = ''] = change.split('=').map((part) => part.trim());
    if (Object.hasOwn(defaultLimits, name)) return [name, wholeNumberFlag(1, 2_000_000_000)(value)];
    throw new InvalidArgumentError(`Choose from ${Object.keys(defaultLimits).join(', ')}.`);
  });
  return { ...earlier, ...Object.fromEntries(changes) };
}

function explainFailure(error: NodeJS.ErrnoException, { port, host }: ServeFlags): Promise<never> {
  if (error.code === 'EADDRINUSE') throw new Failure(`Port ${port} is in use. Choose another with --port.`);
  if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') return explainStoreFailure(error);
  throw new Failure(`Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
}

function greeting(
  server: RunningServer,
  { publicUrl, data, databaseUrl, host }: ServeFlags,
  hostIsVariable: boolean,
): string {
  const others = publicUrl ?? server.networkUrls.join(' or ');
  const reach = others
    ? `Other devices can open ${others}`
    : 'Only this computer can reach it. To let in your local network, add --host 0.0.0.0, as in: npm start -- --host 0.0.0.0';
  const store = databaseUrl ? 'PostgreSQL' : resolve(data);
  const { storedMatches: matches, storedClubs: clubs } = server;
  const lines = [
    `Gridhall is at ${server.url}`,
    reach,
    `Online matches and clubs are kept in ${store}`,
    matches + clubs > 0 ? `It holds ${contentsText({ matches, clubs })}` : 'It holds no match yet',
  ];
  // Some shells set HOST to the machine's name by themselves.
  if (hostIsVariable && server.networkUrls.length > 0)
    lines.push(
      `The variable HOST=${host} opened it to the network. To keep it to this computer, add --host 127.0.0.1`,
    );
  return lines.map((line) => `${printable(line)}\n`).join('');
}

async function serve(installation: Installation, flags: ServeFlags, hostIsVariable: boolean): Promise<void> {
  const [{ startServer }, { openLog }] = await Promise.all([
    import('../../server/server.ts'),
    import('../../server/log.ts'),
  ]);
  const log = openLog(flags.logLevel);
  const server = await startServer({ ...installation, ...flags, limits: flags.limit, log }).catch((error) =>
    explainFailure(error, flags),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Not `once`: under npm, Ctrl-C arrives twice, and the second must not cut the shutdown short.
    process.on(signal, () => {
      log.info({ signal }, 'stopping');
      void server.close().then(() => process.exit());
    });
  }
  process.stdout.write(greeting(server, flags, hostIsVariable));
  log.info({ url: server.url, store: flags.databaseUrl ? 'postgres' : 'sqlite' }, 'listening');
}

export function addServe(program: Command, installation: Installation): void {
  const command = program.command('serve', { isDefault: true }).description('serve the app and online play');
  const options = [
    new Option('--port <n>', 'the port, or 0 for any free one')
      .env('PORT')
      .default(4743)
      .argParser(wholeNumberFlag(0, 65_535)),
    new Option('--host <address>', 'the address to listen on').env('HOST').default('127.0.0.1'),
    new Option('--public-url <url>', 'the address that invitations carry')
      .env('PUBLIC_URL')
      .argParser(publicUrlFlag),
    new Option('--trust-proxy <n>', 'how many reverse proxies stand in front')
      .env('TRUST_PROXY')
      .argParser(wholeNumberFlag(0, 8)),
    new Option('--limit <name=n>', 'change a limit; may be repeated')
      .env('GRIDHALL_LIMITS')
      .argParser(limitFlag),
    new Option('--no-new-clubs', 'let only “gridhall clubs create” make a club').env('GRIDHALL_NO_NEW_CLUBS'),
    new Option('--log-level <level>', 'what to log on standard error (default: info, or warn on a terminal)')
      .env('GRIDHALL_LOG_LEVEL')
      .choices(['debug', 'info', 'warn', 'error', 'silent']),
  ];
  for (const option of options) command.addOption(option);
  withStorageFlags(command).action((flags: ServeFlags) =>
    serve(installation, flags, command.getOptionValueSource('host') === 'env'),
  );
}
