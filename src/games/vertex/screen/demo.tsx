import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../core/rules/result.ts';
import { prefersReducedMotion } from '../../../ui/motion.ts';
import { RED } from '../board.ts';
import type { VertexText } from '../text/text.ts';
import { Lattice, Pieces } from './art.tsx';
import { demoPowers, frames } from './demo-script.ts';
import { Glide } from './glide.tsx';

const CHIP_MS = 700;
/** Time to read a new caption. */
const CAPTION_MS = 1900;
const LAST = frames.length - 1;
const ICONS = { play: 'M8 5l11 7-11 7z', pause: 'M9 6v12M15 6v12' };

/** A short game that plays itself once and then rests, so that an idle page stays idle. */
export function Demo({ text: { demo } }: { readonly text: VertexText }): JSX.Element {
  const [index, setIndex] = useState(() => (prefersReducedMotion() ? LAST : 0));
  const [paused, setPaused] = useState(false);
  const { caption, chips, seat, move } = itemAt(frames, index);
  const action = paused || index === LAST ? 'play' : 'pause';

  useEffect(() => {
    if (action === 'play') return;
    const wait = caption === frames[index - 1]?.caption ? CHIP_MS : CAPTION_MS;
    const timer = setTimeout(() => setIndex(index + 1), wait);
    return () => clearTimeout(timer);
  }, [index, action]);

  function toggle(): void {
    setPaused(action === 'pause');
    if (index === LAST) setIndex(0);
  }

  const chip = (
    <Glide key={index} seat={seat} move={move} from={() => ({ x: seat === RED ? 60 : 940, y: 300 })} />
  );
  return (
    <figure class="vertex-demo">
      <svg viewBox="-8 -14 1016 896" role="img" aria-label={demo.title}>
        <Lattice snow />
        <Pieces chips={chips} powers={demoPowers} arriving={{ vertex: move.vertex, chip }} />
      </svg>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label={demo[action]}
        title={demo[action]}
        onClick={toggle}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[action]} />
        </svg>
      </button>
      <figcaption>{demo[caption]}</figcaption>
    </figure>
  );
}
