import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import type { MatchState } from '../../../online/protocol.ts';
import { Rules } from '../../play/help.tsx';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { presetName } from '../../play/play-screen.tsx';
import { useApp } from '../../services/app-context.ts';
import { clockRule, clockTag } from '../../services/page/clock-words.ts';
import { Page } from '../../services/page/page.tsx';
import { GamePicture, type Thumbnail } from '../../services/page/thumbnail.tsx';
import type { OnlineText } from './server.ts';
import './online.css';

/** A match that has been found, with all that its screens need. */
export interface OnlineContext {
  readonly game: LoadedGame;
  readonly thumbnail: Thumbnail;
  readonly words: OnlineText;
  /** As it stood when the screen was opened. */
  readonly state: MatchState;
  /** Where a friend reaches this server; empty if the page's own address is all that is known. */
  readonly addresses: Signal<readonly string[]>;
}

interface TermsProps {
  readonly online: OnlineContext;
  readonly seat: Seat;
  readonly heading: string;
  readonly children: ComponentChildren;
}

/** The page before a match: what is to be done, and the rules in force. */
export function TermsPage({
  online: { game, thumbnail, words, state },
  seat,
  heading,
  children,
}: TermsProps): JSX.Element {
  const { text } = useApp();
  return (
    <Page title={game.text.title}>
      <div class="online-terms">
        <section class="card online-card">
          <header>
            <h2>{heading}</h2>
            <p class="row">
              <span class="tag">{presetName(game, state.options, text)}</span>
              <span class="tag">{clockTag(words.clock, state.clock)}</span>
              <span class="tag">{words.side({ side: game.text.seats[seat] ?? '' })}</span>
            </p>
          </header>
          {children}
        </section>
        <section class="section">
          <GamePicture thumbnail={thumbnail} />
          <h2>{words.rulesInForce}</h2>
          <Rules game={game} options={state.options} />
          <p class="soft">{state.clock ? clockRule(words.clock, state.clock) : words.untimed}</p>
        </section>
      </div>
    </Page>
  );
}
