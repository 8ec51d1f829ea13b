import { afterEach, describe, expect, it, vi } from 'vitest';
import { Match } from '../../../core/match/match.ts';
import { startMatch } from '../../../testing/play.ts';
import { seaBattle } from '../rules.ts';
import journey from './journey.json' with { type: 'json' };
import { targets } from './targets.ts';

const targetsOf = (seed, options) => targets(startMatch(seaBattle, { preset: 'hunt', options, seed }));
const fleetOf = (...lengths) => lengths.map((length) => ({ name: 'barge', length }));

afterEach(() => vi.restoreAllMocks());

describe('the targets of a hunt', () => {
  it.each([
    ['1', {}, [63, 56, 49]],
    ['2', {}, [68, 60, 58]],
    ['1', { touching: false }, [51, 45, 36]],
    ['1', { size: 7, ships: fleetOf(4, 3, 3, 2, 2, 2, 1) }, [48, 39, 34]],
  ])(
    'are pinned for seed %s and %j, and use no clock and no rounded function',
    async (seed, options, pinned) => {
      const unsteady = [
        vi.spyOn(performance, 'now'),
        ...['exp', 'log', 'pow', 'random'].map((name) => vi.spyOn(Math, name)),
      ];
      expect(await targetsOf(seed, options)).toEqual(pinned);
      for (const spy of unsteady) expect(spy).not.toHaveBeenCalled();
    },
  );

  it('do not depend on what the kernel did before', async () => {
    const first = await targetsOf('again', { size: 8 });
    await targetsOf('other', { size: 7, touching: false, ships: fleetOf(3, 2) });
    expect(await targetsOf('again', { size: 8 })).toEqual(first);
  });

  it('are strictly ordered even where no shot can miss', async () => {
    const [one, two, three] = await targetsOf('full', { size: 6, ships: fleetOf(6, 6, 6, 6, 6, 6) });
    expect([one > two, two > three, three]).toEqual([true, true, 36]);
  });

  it('are those of the journey’s boards', async () => {
    for (const { options, seed, targets: stored } of journey.filter((_, board) => board % 10 === 0)) {
      expect(await targets(Match.start(seaBattle, options, seed))).toEqual(stored);
    }
  }, 60_000);
});
