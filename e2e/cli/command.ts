import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempFolder } from '../online/harness.ts';

const BIN = resolve('bin/gridhall.js');

/** The built command as a shell would run it, for `gtp:` and `nboard:` bots. */
export const GRIDHALL = `"${process.execPath}" "${BIN}"`;

/** A folder to run the built command in, which also holds its saved games. */
export function shell(files = {}, env = {}, program = [BIN]) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  function start(args) {
    const child = spawn(process.execPath, [...program, ...(Array.isArray(args) ? args : args.split(' '))], {
      cwd: folder,
      env: { PATH: process.env.PATH, XDG_STATE_HOME: folder, ...env },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {});
    const done = once(child, 'close').then(([code]) => ({ code, ...output, rows: jsonRows(output.stdout) }));
    return { child, output, done, printed: (text) => expect.poll(() => output.stdout).toMatch(text) };
  }

  function run(args, input = '') {
    const { child, done } = start(args);
    child.stdin.end(input);
    return done;
  }
  return { folder, start, run };
}

function jsonRows(text) {
  return text.startsWith('{') && text.endsWith('\n')
    ? text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
}

/** Fails unless the command printed one line, on standard error, and nothing else. */
export function expectOneLine(result, code, text) {
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(/^gridhall: .+\n$/) });
  expect(result.stderr).toMatch(text);
}
