// Main-thread time per frame while both duel boards run a long cascade:
//   npx tsx bench/jewels/frames.ts [RUNS]
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from '../../e2e/support/chromium.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { itemAt } from '../../src/core/rules/result.ts';

const FRAME_MS = 1000 / 60;
const runs = Number(process.argv[2] ?? 10);

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Times are in microseconds: the start, the length, and the length in CPU time. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/**
 * Plays the cascades while asking for every frame. That is the worst case: left alone,
 * the compositor draws most frames without waking the main thread.
 */
const PLAY = `new Promise((done) => {
  let end;
  requestAnimationFrame(function frame(now) {
    end ??= now + stage.start();
    if (now < end) requestAnimationFrame(frame);
    else done();
  });
})`;

/** The CPU time of all main-thread tasks from the start of each frame to the start of the next, in milliseconds. */
function frameTimes(trace: readonly TraceEvent[]): number[] {
  const frames = trace.filter(({ name }) => name === 'FireAnimationFrame');
  const { pid, tid } = itemAt(frames, 0);
  const tasks = trace.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  const times: number[] = [];
  for (const { ts, dur = 0, tdur = 0 } of tasks.sort((first, second) => first.ts - second.ts)) {
    if (frames.some((frame) => frame.ts >= ts && frame.ts < ts + dur)) times.push(0);
    if (times.length > 0) times.push((times.pop() ?? 0) + tdur / 1000);
  }
  return times;
}

async function measure(browser: Browser, page: Page): Promise<number[]> {
  await page.evaluate('stage.setUp()');
  await page.waitForTimeout(500);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.evaluate(PLAY);
  return frameTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

function report(results: readonly number[][]): void {
  const frames = results.flat().sort((first, second) => first - second);
  const { mean, stderr } = estimate(results.map((times) => estimate(times).mean));
  const at = (share: number): string => itemAt(frames, Math.ceil(share * frames.length) - 1).toFixed(1);
  const late = frames.filter((ms) => ms > FRAME_MS).length;
  console.log(`${runs} runs, ${frames.length} frames: ${mean.toFixed(2)} ± ${stderr.toFixed(2)} ms a frame`);
  console.log(
    `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}; ${late} over ${FRAME_MS.toFixed(1)} ms`,
  );
}

const outDir = await mkdtemp(join(tmpdir(), 'gridhall-bench-'));
const site = {
  configFile: false,
  root: import.meta.dirname,
  logLevel: 'error',
  build: { outDir, target: 'es2022' },
} as const;
await build(site);
const [server, browser] = await Promise.all([preview({ ...site, preview: { port: 0 } }), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  // The stage waits for its words, which may come after the page has loaded.
  await page.waitForFunction("'stage' in window");
  // The first run warms the compiler and the image cache, as a game's first moves do.
  await measure(browser, page);
  const results: number[][] = [];
  while (results.length < runs) results.push(await measure(browser, page));
  report(results);
} finally {
  await Promise.all([browser.close(), server.close()]);
  await rm(outDir, { recursive: true });
}
