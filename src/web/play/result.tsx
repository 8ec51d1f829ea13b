import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasResult, terminationOf } from '../../core/match/termination.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button, type ButtonProps } from '../../ui/button.tsx';
import { melody, playTones, type Tone } from '../../ui/sound.ts';
import { go } from '../services/navigation.ts';
import { useArriving } from '../services/page/presses.ts';
import { useShortcuts } from '../services/page/shortcuts.ts';
import { StarRow } from '../services/page/stars.tsx';
import type { Stars } from '../services/storage/tries.ts';
import { Confetti, Medal } from './celebration.tsx';
import { verdictDetail } from './verdict-detail.ts';
import { overLine, type PlayContext, verdict, wasSolved } from './wording.ts';
import './result.css';

/** A comparison with a target, a best or earlier games. A `proud` one earns the celebration. */
export interface ResultNote {
  readonly text: string;
  readonly proud?: boolean;
  /** It stands out from the others. */
  readonly leading?: boolean;
}

interface ResultProps {
  readonly context: PlayContext;
  /** The game ended while this screen was open. */
  readonly justEnded: boolean;
  /** For a board with targets. A game for two has a medal instead. */
  readonly stars?: Stars | undefined;
  /** The time that a puzzle took, in words. */
  readonly time?: string | undefined;
  readonly notes?: readonly ResultNote[];
  /** The one obvious thing to do, which Enter also does. */
  readonly next: ButtonProps | undefined;
  /** The other things to do. */
  readonly children?: ComponentChildren;
}

function fanfare(earned: boolean, lost: boolean): Tone[] {
  if (earned) return melody([523, 659, 784, 1047]);
  return lost ? melody([392, 330, 262], 150) : melody([440, 523], 130);
}

/** The ending of every game. It takes the panel's place, and leaves the final board in view. */
export function Result(props: ResultProps): JSX.Element {
  const { context, justEnded, stars, notes = [], next, children } = props;
  const { scene, names, text } = context;
  const { outcome, assisted } = scene.sight;
  const winner = outcome?.winner ?? null;
  const decided = names.length > 1 && hasResult(terminationOf(scene.sight));
  const solved = wasSolved(context);
  const beaten = decided && winner !== null && scene.you !== undefined && winner !== scene.you;
  const lost = beaten || solved === false;
  const won = solved || (decided && winner !== null && !lost);
  const detail = [verdictDetail(context), props.time].filter(Boolean).join(' · ');
  const earned = won || stars?.best === 3 || notes.some(({ proud }) => proud);

  const heading = useRef<HTMLHeadingElement>(null);
  const arriving = useArriving();
  const takeNext = next && ((): void => (next.href ? go(next.href) : next.onClick?.()));
  useShortcuts(arriving ? {} : { Enter: takeNext, ' ': takeNext });
  useEffect(() => {
    if (!justEnded) return;
    playTones(fanfare(earned, lost));
    const facts = [detail, stars && text.stars({ stars: stars.best }), ...notes.map((note) => note.text)];
    announce([verdict(context), ...facts].filter(Boolean).join('. ').replace('!.', '!'));
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section
      class={['result', justEnded && 'fresh', arriving && 'arriving'].filter(Boolean).join(' ')}
      aria-label={overLine(context)}
    >
      {justEnded && earned && <Confetti />}
      <div class="result-top">
        {stars ? <StarRow stars={stars} /> : (decided || solved) && !lost && <Medal shared={!won} />}
        <div class="result-words">
          <h2 tabIndex={-1} ref={heading}>
            {verdict(context)}
          </h2>
          <p class="soft">{detail}</p>
          {assisted && <span class="tag">{text.assisted}</span>}
        </div>
      </div>
      <ul class="plain-list result-notes">
        {notes.map(({ text, proud, leading }) => (
          <li key={text} class={proud ? 'proud' : leading ? 'leading' : undefined}>
            {text}
          </li>
        ))}
      </ul>
      {next && <Button look="primary" {...next} />}
      <div class="result-more">{children}</div>
    </section>
  );
}

export function rematchButton({ game, names }: PlayContext, onClick: () => void): ButtonProps {
  const words = game.words.result;
  return { icon: 'rotate', label: names.length > 1 ? words.rematch : words.again, onClick };
}

export function reviewButton({ game }: PlayContext): ButtonProps {
  const words = game.words.result;
  return { icon: 'chart', label: game.entry.coach ? words.review : words.replay };
}
