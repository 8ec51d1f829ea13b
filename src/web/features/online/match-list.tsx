import type { JSX } from 'preact';
import { opponent } from '../../../core/rules/game.ts';
import { fragmentOf } from '../../../online/links.ts';
import { type BriefState, isAsked, mayMove } from '../../../online/protocol.ts';
import { useApp } from '../../services/app-context.ts';
import { GameTile, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { otherProfiles } from '../../services/storage/profiles.ts';
import { seatOwner } from './hold-seat.ts';
import { news } from './news.ts';

export { refreshMatches } from './news.ts';

export interface MatchesProps {
  readonly thumbnails: readonly Thumbnail[];
}

export function MatchList({ thumbnails }: MatchesProps): JSX.Element | null {
  const { text } = useApp();
  if (!news.value) return null;
  const { matches, unreachable, words } = news.value;

  function flagOf(state: BriefState): string | undefined {
    if (mayMove(state)) return text.yourTurn;
    if (isAsked(state)) return state.outcome ? words.hall.rematch : words.request;
    return state.outcome ? words.hall.finished : undefined;
  }

  function detailOf({ id, names, seat, from }: BriefState): string {
    // Another's match stays in view, since their clock may be running.
    const owner = otherProfiles().find((profile) => profile.id === seatOwner(id));
    if (owner) return words.hall.matchOf({ name: owner.name });
    if (names.includes(null)) return words.invitation.waiting;
    const name = names[opponent(seat ?? 0)];
    return `${name ? text.against({ opponent: name }) : text.twoPlayers} · ${text.moves({ moves: from })}`;
  }

  if (matches.length === 0 && !unreachable) return null;
  return (
    <section class="section">
      <h2>{words.hall.title}</h2>
      <div class="game-tiles">
        {matches
          .toSorted((one, other) => Number(mayMove(other)) - Number(mayMove(one)))
          .map((state) => {
            const thumbnail = thumbnails.find(({ entry }) => entry.game.id === state.game);
            return (
              thumbnail && (
                <GameTile
                  key={state.id}
                  thumbnail={thumbnail}
                  href={fragmentOf({ id: state.id })}
                  detail={detailOf(state)}
                  flag={flagOf(state)}
                />
              )
            );
          })}
      </div>
      {unreachable && <p class="field-note">{words.hall.unreachable}</p>}
    </section>
  );
}
