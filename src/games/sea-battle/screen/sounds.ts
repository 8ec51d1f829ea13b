import type { Tone } from '../../../ui/sound.ts';
import type { Shot } from '../shots.ts';

export const MOORING: readonly Tone[] = [{ pitch: 240, glideTo: 170, length: 90, wave: 'triangle' }];

const BLAST: readonly Tone[] = [
  { pitch: 520, glideTo: 110, length: 320, wave: 'noise', volume: 0.9 },
  { pitch: 130, glideTo: 50, length: 260, volume: 0.8 },
];

export const shotSounds: Readonly<Record<Shot['answer'], readonly Tone[]>> = {
  miss: [
    { pitch: 1500, glideTo: 3200, length: 240, wave: 'noise', volume: 0.3 },
    { pitch: 320, glideTo: 620, length: 90, volume: 0.3 },
  ],
  hit: BLAST,
  sunk: [...BLAST, { pitch: 300, glideTo: 70, length: 600, delay: 160, wave: 'triangle' }],
};
