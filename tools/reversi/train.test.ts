import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'training-'));
const inRun = (name) => join(folder, 'seed-7', name);
afterAll(() => rmSync(folder, { recursive: true }));

function trainOneRound() {
  const flags = ['--folder', folder, '--seed', '7', '--rounds', '1'];
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'tools/reversi/train.ts', ...flags], {
    encoding: 'utf8',
  });
  return { output, weights: readFileSync(inRun('weights.bin')) };
}

it('learns from nothing to beat zero weights, and comes to the same weights after an interruption', () => {
  const whole = trainOneRound();
  expect(whole.output).toMatch(/Round 1 of \d+: .* are kept/);
  expect(whole.weights.some((byte) => byte !== 0)).toBe(true);
  for (const name of ['games-1-2.bin', 'weights-1.bin', 'weights.bin']) rmSync(inRun(name));
  expect(trainOneRound().weights.equals(whole.weights)).toBe(true);
}, 600_000);
