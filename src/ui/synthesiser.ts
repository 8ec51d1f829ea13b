import type { Tone } from './sound.ts';

const MASTER_VOLUME = 0.3;
const ATTACK_SECONDS = 0.006;

export function schedule(audio: AudioContext, tone: Tone, onEnd: () => void): void {
  const start = audio.currentTime + (tone.delay ?? 0) / 1000;
  const end = start + tone.length / 1000;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime((tone.volume ?? 0.5) * MASTER_VOLUME, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  envelope.connect(audio.destination);

  const { source, voice } = tone.wave === 'noise' ? noise(audio) : oscillator(audio, tone.wave ?? 'sine');
  voice.frequency.setValueAtTime(tone.pitch, start);
  if (tone.glideTo) voice.frequency.exponentialRampToValueAtTime(tone.glideTo, end);
  voice.connect(envelope);
  source.start(start);
  source.stop(end);
  source.onended = onEnd;
}

interface Instrument {
  readonly source: AudioScheduledSourceNode;
  readonly voice: OscillatorNode | BiquadFilterNode;
}

function oscillator(audio: AudioContext, type: OscillatorType): Instrument {
  const source = new OscillatorNode(audio, { type });
  return { source, voice: source };
}

let noiseBuffer: AudioBuffer | undefined;

function noise(audio: AudioContext): Instrument {
  if (!noiseBuffer) {
    noiseBuffer = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    const samples = noiseBuffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noiseBuffer, loop: true });
  const voice = new BiquadFilterNode(audio, { type: 'bandpass', Q: 0.8 });
  source.connect(voice);
  return { source, voice };
}
