import type { JSX } from 'preact';
import type { TournamentView } from '../../../online/club-protocol.ts';
import { useApp } from '../app-context.ts';
import { useClub } from './context.ts';
import { playerName, pointsText } from './wording.ts';
import './standings.css';

/** More would not fit above a step. */
const MOST_NAMES = 3;

/** The first three places of a finished tournament. Those who share a place share its step. */
export function Podium({
  tournament: { standings, system, status, round },
}: {
  readonly tournament: TournamentView;
}): JSX.Element | null {
  const { words } = useClub();
  const { language } = useApp();
  if (status !== 'finished' || round === 0) return null;
  return (
    <ol class="plain-list podium" aria-label={words.standings.podium}>
      {[1, 2, 3].map((place) => {
        const rows = standings.filter(({ rank }) => rank === place);
        const named = rows.length > MOST_NAMES ? rows.slice(0, MOST_NAMES - 1) : rows;
        return (
          rows[0] && (
            <li key={place} class={`place-${place}`}>
              {named.map(({ member, name }) => (
                <bdi key={member}>{playerName(words, name)}</bdi>
              ))}
              {named !== rows && words.standings.others({ others: rows.length - named.length })}
              <span class="podium-step">
                <b>{place}</b>
                {system !== 'ladder' &&
                  words.standings.pointsOf({
                    points: rows[0].points,
                    figure: pointsText(rows[0].points, language),
                  })}
              </span>
            </li>
          )
        );
      })}
    </ol>
  );
}
