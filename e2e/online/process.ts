import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../bin/gridhall.js', import.meta.url));

export interface ServerProcess {
  readonly url: string;
  readonly pid: number;
  /** What it has written to standard error. */
  log(): string;
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a Node program until it prints its address. */
export async function spawnServer(args: readonly string[]): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { env: { PATH: process.env.PATH, NODE_ENV: 'production' } });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.setMaxListeners(0).once('exit', kill);
  let log = '';
  child.stderr.on('data', (chunk) => {
    log = (log + chunk).slice(-100_000);
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const found = /http:\S+/.exec(String(chunk));
      if (found) resolve(found[0]);
    });
    void exited.then(() => reject(new Error(`The server ended: ${log}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    log: () => log,
    async stop(signal = 'SIGTERM'): Promise<number | null> {
      process.off('exit', kill);
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The built `gridhall serve`, in a process of its own. */
export function spawnGridhall(...flags: string[]): Promise<ServerProcess> {
  return spawnServer([COMMAND, 'serve', '--port', '0', ...flags]);
}

/** For load that comes from one address. */
export const NO_LIMITS: readonly string[] = [
  '--limit',
  'matchesPerMinute=1000000,requestsPerSecond=1000000,socketsPerAddress=100000',
];
