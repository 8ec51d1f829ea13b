import type { JSX } from 'preact';
import type { CoachText } from '../../../core/coach/coach.ts';
import { lossBy } from '../../../core/coach/insights.ts';
import { openingInText } from '../../../core/coach/openings.ts';
import { sumOf } from '../../../core/rules/numbers.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import type { TrainingMessages } from '../../../messages/compiled/index.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { ownErrors } from './mistakes.ts';

interface ByOpeningProps {
  /** All that were reviewed, since the last few would give most openings one game. */
  readonly games: readonly SavedGame[];
  readonly text: GameText;
  readonly coach: CoachText | undefined;
  readonly words: TrainingMessages;
}

/** What a game of each opening costs, the costliest first. */
export function ByOpening({ games, text, coach, words }: ByOpeningProps): JSX.Element | null {
  const totals = games.map((saved) => ({
    opening: saved.review?.opening,
    loss: sumOf(ownErrors(saved), ({ loss }) => loss),
  }));
  const rows = lossBy(totals, ({ opening }) => opening)
    .map(({ kind, loss, count }) => ({ name: kind, count, mean: loss / count }))
    .sort((one, other) => other.mean - one.mean);
  const [worst] = rows;
  if (!worst) return null;
  return (
    <section class="card training-card">
      <table class="losses">
        <thead>
          <tr>
            <th scope="col">{words.byOpening}</th>
            <th scope="col">{words.aGame}</th>
            <th scope="col">{words.reviewedGames}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, count, mean }) => (
            <tr key={name}>
              <th scope="row" style={{ '--share': mean / worst.mean || 0 }}>
                {openingInText(text, name)}
              </th>
              <td>{coach?.loss(Math.round(10 * mean) / 10)}</td>
              <td class="soft">{count}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
