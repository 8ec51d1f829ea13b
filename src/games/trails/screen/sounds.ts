import { melody, type Tone } from '../../../ui/sound.ts';
import type { Land } from '../course.ts';
import type { TrailsEvent } from '../rules.ts';
import { MS_PER_SECOND } from './pace.ts';

const footfalls: Readonly<Record<Land, Tone>> = {
  dirt: { pitch: 500, length: 60, wave: 'noise' },
  grass: { pitch: 2200, length: 90, wave: 'noise', volume: 0.3 },
  water: { pitch: 300, glideTo: 640, length: 130, volume: 0.35 },
  ice: { pitch: 1900, length: 110, wave: 'triangle', volume: 0.2 },
  mountain: { pitch: 140, glideTo: 90, length: 160, wave: 'triangle' },
};

export function soundsOf(events: readonly TrailsEvent[]): Tone[] {
  return events.flatMap((event) => {
    if (event.code === 'ran') return [footfalls[event.land]];
    if (event.code !== 'flag-taken') return [];
    return melody(event.left > 0 ? [784, 1047] : [784, 1047, 1319], 70, event.after * MS_PER_SECOND);
  });
}
