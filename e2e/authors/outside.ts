import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A user's environment: nothing of the npm script that runs this check, and none of the checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_(ENV|PATH)$|DATABASE_URL$|PUBLIC_URL$|HOST$)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  NO_COLOR: '1',
};

/** A folder outside the checkout, used through the shell. */
export function outside(folder: string) {
  function launch(command: string, detached = false) {
    const child = spawn(command, {
      cwd: folder,
      env,
      shell: true,
      detached,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    const closed = once(child, 'close');
    const finished = closed.then(([code]) => {
      if (code === 0) return output.stdout;
      throw new Error(`\`${command}\` ended with ${code}:\n${output.stdout}${output.stderr}`);
    });
    return { child, output, closed, finished };
  }

  return {
    folder,
    /** Gives the standard output, and throws unless the command succeeds. */
    run: (command: string) => launch(command).finished,

    /** Runs a command until it has printed an address. It is stopped when the test ends, if not before. */
    async start(command: string) {
      const { child, output, closed, finished } = launch(command, true);
      async function stop() {
        // The whole group, since npm stands between this process and the server.
        if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
        await closed;
      }
      onTestFinished(stop);
      const printed = new Promise((resolve) =>
        child.stdout.on('data', () => /http:\S+\s/.test(output.stdout) && resolve(output.stdout)),
      );
      return { url: /http:\S+/.exec(await Promise.race([printed, finished]))[0], output, finished, stop };
    },

    write(files: Record<string, string>) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), text);
      }
    },
  };
}
