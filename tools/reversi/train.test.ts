import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'training-'));
afterAll(() => rmSync(folder, { recursive: true }));

function train(name, rounds) {
  const flags = ['--folder', join(folder, name), '--seed', '7', '--rounds', String(rounds)];
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'tools/reversi/train.ts', ...flags], {
    encoding: 'utf8',
  });
  const errors = Array.from(output.matchAll(/missed by ([\d.]+)/g), ([, discs]) => Number(discs));
  return { errors, weights: readFileSync(join(folder, name, 'seed-7', 'weights.bin')) };
}

it('learns from nothing, and comes to the same weights after an interruption', () => {
  const whole = train('whole', 3);
  expect(whole.errors[2]).toBeLessThan(0.7 * whole.errors[0]);
  expect(train('cut', 2).weights.equals(whole.weights)).toBe(false);
  const resumed = train('cut', 3);
  expect(resumed.errors).toEqual(whole.errors.slice(2));
  expect(resumed.weights.equals(whole.weights)).toBe(true);
}, 600_000);
