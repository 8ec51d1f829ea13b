import type { ComponentChildren, JSX } from 'preact';
import { BackButton } from '../services/page/back-button.tsx';
import './frame.css';

interface FrameProps {
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Beside the title: the menu's button. */
  readonly corner?: ComponentChildren;
  readonly players?: ComponentChildren;
  /** A row of its own, below the players. */
  readonly targets?: ComponentChildren;
  readonly stage: ComponentChildren;
  /** The rest of the panel, which lies beside the stage or, on an upright screen, below it. */
  readonly children: ComponentChildren;
}

/** The layout of play, review and lessons: a stage that takes all the room left, and never any scrolling. */
export function Frame({
  title,
  subtitle,
  corner,
  players,
  targets,
  stage,
  children,
}: FrameProps): JSX.Element {
  return (
    <main class="frame">
      <header class="frame-head">
        <BackButton />
        <div class="frame-title">
          <h1 tabIndex={-1}>{title}</h1>
          {subtitle && <p class="soft">{subtitle}</p>}
        </div>
        {players}
        {corner}
        {targets}
      </header>
      <div class="stage">{stage}</div>
      <div class="frame-panel">{children}</div>
    </main>
  );
}
