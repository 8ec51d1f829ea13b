import { sound } from './setting.ts';

/** One synthesised note or burst of noise. Times are in milliseconds. */
export interface Tone {
  /** In hertz. For noise, the middle of the band. */
  readonly pitch: number;
  readonly glideTo?: number;
  readonly length: number;
  readonly delay?: number;
  readonly wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1; a half by default. */
  readonly volume?: number;
}

let context: AudioContext | undefined;
let sounding = 0;

/** Nothing may sound before the first gesture, so it is fetched behind the board. Without it, play is silent. */
function loadSynthesiser(): Promise<typeof import('./synthesiser.ts') | undefined> {
  return import('./synthesiser.ts').catch(() => undefined);
}

/** Notes one after another, such as a fanfare. */
export function melody(pitches: readonly number[], gap = 90, delay = 0): Tone[] {
  return pitches.map((pitch, index) => ({
    pitch,
    length: gap * 2.5,
    delay: delay + index * gap,
    wave: 'triangle',
  }));
}

/** Safari starts audio only within a gesture, and a move's sound comes a moment after its tap. */
export function unlockSound(): () => void {
  void loadSynthesiser();
  const unlocked = new AbortController();
  async function unlock(): Promise<void> {
    if (sound.value === 'off' || typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    await context.resume();
    unlocked.abort();
    if (sounding === 0) await context.suspend();
  }
  for (const type of ['click', 'keyup'])
    addEventListener(type, () => void unlock(), { capture: true, signal: unlocked.signal });
  return () => unlocked.abort();
}

export function playTones(tones: readonly Tone[]): void {
  if (sound.value === 'off' || tones.length === 0 || document.hidden) return;
  // Browsers refuse to start audio before the first gesture, and warn about the attempt.
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  const audio = context;
  function toneEnded(): void {
    // A running context keeps a thread awake, and a waiting page should use no CPU.
    if (--sounding === 0) void audio.suspend();
  }
  void loadSynthesiser().then((synthesiser) => {
    if (!synthesiser) return;
    void audio.resume();
    sounding += tones.length;
    for (const tone of tones) synthesiser.schedule(audio, tone, toneEnded);
  });
}
