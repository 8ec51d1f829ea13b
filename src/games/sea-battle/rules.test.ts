import { describe, expect, it } from 'vitest';
import { checkConformance } from '../../testing/conformance.ts';
import { seaBattle } from './rules.ts';

describe('Sea Battle', () => {
  it('passes the conformance kit', () => {
    expect(() => checkConformance(seaBattle, { games: 2 })).not.toThrow();
  }, 120_000);
});
