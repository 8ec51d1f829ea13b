import type { ComponentChildren, JSX } from 'preact';
import type { Sight } from '../../core/match/sight.ts';
import type { Seat } from '../../core/rules/game.ts';
import { useApp } from '../services/app-context.ts';
import type { LoadedGame } from './loaded-game.ts';
import { scoreText } from './wording.ts';
import './players.css';

export interface PlayersProps {
  readonly game: LoadedGame;
  readonly options: object;
  readonly sight: Sight;
  readonly names: readonly string[];
  /** Side by side on any screen. */
  readonly compact?: boolean;
  /** Under a seat's name: its level, its clock, or that it is away. */
  detail?: ((seat: Seat) => ComponentChildren) | undefined;
}

/** Who plays, whose turn it is, and the score. */
export function Players({ game, options, sight, names, compact, detail }: PlayersProps): JSX.Element {
  const { language } = useApp();
  const { SeatMark } = game.screen;
  const scores = game.entry.game.scores(sight.view);
  return (
    <ul class={`plain-list players ${compact ? '' : 'roomy'}`} aria-label={game.words.players}>
      {names.map((name, seat) => {
        const score = scores[seat] ?? null;
        const toMove = names.length > 1 && sight.toMove.includes(seat);
        return (
          <li class="player" key={seat} aria-current={toMove || undefined}>
            {SeatMark && (
              <svg
                class="seat-mark"
                viewBox="0 0 100 100"
                role="img"
                aria-label={game.text.seats[seat] ?? name}
              >
                <SeatMark seat={seat} />
              </svg>
            )}
            <span class="player-words">
              <b>{name}</b>
              <small>{detail?.(seat)}</small>
            </span>
            {score !== null && (
              <span class="player-score">{scoreText({ game, options, language }, score)}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
