import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchShell } from './chromium.ts';
import { type Hall, openHall } from './hall.ts';

/** One hall for a test file. A test fails on any error in its pages; one that expects some empties `errors`. */
export function useHall(webRoot?: string): Hall {
  const hall = {} as Hall;
  beforeAll(async () => void Object.assign(hall, await openHall(webRoot, launchShell)));
  afterEach(async () => {
    const errors = hall.errors.splice(0);
    await Promise.all(hall.browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  });
  afterAll(() => hall.close());
  return hall;
}
