import type { ComponentChildren, JSX } from 'preact';
import { byName } from '../../../clubs/by-name.ts';
import type { StandingView, TournamentView } from '../../../online/club-protocol.ts';
import { useApp } from '../app-context.ts';
import { useClub } from './context.ts';
import { playerName, pointsText } from './wording.ts';
import './standings.css';

interface StandingsProps {
  readonly tournament: TournamentView;
  /** Draws a row's name, and its tie-break, where they lead somewhere. */
  name?(row: StandingView): ComponentChildren;
  tieBreak?(row: StandingView, figure: string): ComponentChildren;
}

export function Standings({ tournament, name, tieBreak }: StandingsProps): JSX.Element {
  const { words, you } = useClub();
  const { language } = useApp();
  const { standings, system, status } = tournament;
  const columns = words.standings;
  const isLadder = system === 'ladder';
  const isRanked = isLadder || status !== 'not-started';
  const isLevel = !isLadder && standings.every(({ points }) => points === 0);
  return (
    <table class="standings">
      <thead>
        <tr>
          {isRanked && <th scope="col">{columns.rank}</th>}
          <th scope="col" class="name">
            {words.name}
          </th>
          {isRanked && (
            <th scope="col" class="wraps">
              {isLadder ? columns.record : columns.points}
            </th>
          )}
          {isRanked && !isLadder && (
            <th scope="col">{system === 'arena' ? columns.performance : columns.tieBreak}</th>
          )}
        </tr>
      </thead>
      <tbody>
        {(isRanked && !isLevel ? standings : byName(standings, language)).map((row) => {
          const figure = row.tiebreak.toLocaleString(language, { useGrouping: false });
          return (
            <tr key={row.member} class={row.member === you?.id ? 'own' : undefined}>
              {isRanked && <td>{isLevel ? '' : row.rank}</td>}
              <th scope="row" class="name">
                {name?.(row) ?? <bdi>{playerName(words, row.name)}</bdi>}
                {row.withdrawn && <span class="tag">{columns.withdrawn}</span>}
              </th>
              {isRanked && (
                <td class="figure">
                  {isLadder ? `${row.wins}–${row.draws}–${row.losses}` : pointsText(row.points, language)}
                </td>
              )}
              {isRanked && !isLadder && <td class="soft">{tieBreak?.(row, figure) ?? figure}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
