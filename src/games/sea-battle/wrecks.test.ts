import { describe, expect, it } from 'vitest';
import { cellsOf } from '../../core/rules/grid.ts';
import { fastRandom, shuffled } from '../../core/rules/random.ts';
import { sameData } from '../../core/rules/same-data.ts';
import { openBerths } from './fleet-search.ts';
import { formatMove } from './notation.ts';
import { agreeingFleets, firedAt, shotsFrom, smallBoard } from './odds/brute-force.ts';
import { gridOf, presets } from './options.ts';
import { randomFleet } from './random-fleet.ts';
import { shipsAfloat } from './shots.ts';
import { emptyWater, provenWrecks } from './wrecks.ts';

const { classic } = presets;
const wrecksAfter = (written) =>
  formatMove([...provenWrecks(classic, shotsFrom(written, classic)).values()], classic, 1);

describe('a wreck', () => {
  it.each([
    ['only one line of hits ends in its sinking', 'c3x d3x e3#2', 'c3-e3'],
    ['a later hit beside it cannot be part of it', 'c3x d3#4 e3x', 'c3-d3'],
    ['it may lie on either side of its sinking', 'c3x e3x d3#4', ''],
    ['a hit on one side has no room to be another ship', 'c3x e3x d3#4 b3 c2 c4', 'c3-d3'],
    ['the other ship is sunk too', 'c3x e3x d3#4 e4x e5#2', 'e3-e5 c3-d3'],
  ])('is drawn or not when %s', (_, written, wrecks) => {
    expect(wrecksAfter(written)).toBe(wrecks);
  });

  it('rules out no water where ships may touch', () => {
    expect(emptyWater(classic, shotsFrom('c3x d3#4', classic)).size).toBe(0);
  });

  it.each([
    [[3, 2, 2], true],
    [[3, 3, 2], true],
    [[3, 2, 1], false],
  ])(
    'is drawn just where all fleets that fit agree (%j, touching: %s)',
    (lengths, touching) => {
      const options = smallBoard(lengths, touching, touching ? 4 : 5);
      const random = fastRandom(`${lengths}`);
      const seen = { unproven: 0, provenByOthers: 0 };
      for (let game = 0; game < 40; game++) {
        const all = firedAt(randomFleet(options, random), shuffled(cellsOf(gridOf(options)), random));
        for (let time = all.findIndex(({ answer }) => answer === 'sunk') + 1; time <= all.length; time++) {
          const shots = all.slice(0, time);
          const [first, ...others] = agreeingFleets(options, shots);
          const sunk = [...first.entries()].filter(([ship]) => !shipsAfloat(options, shots).includes(ship));
          const agreed = sunk.filter(([ship, cells]) =>
            others.every((fleet) => sameData(fleet[ship], cells)),
          );
          expect(provenWrecks(options, shots)).toEqual(new Map(agreed));
          seen.unproven += sunk.length - agreed.length;
          seen.provenByOthers += agreed.filter(
            ([ship]) => openBerths(options, shots)[ship].berths.length > 1,
          ).length;
        }
      }
      expect([seen.unproven > 0, seen.provenByOthers > 0]).toEqual([touching, touching]);
    },
    60_000,
  );
});
