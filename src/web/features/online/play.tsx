import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { fragmentOf } from '../../../online/links.ts';
import { isAsked } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import type { MenuItem } from '../../play/menu.tsx';
import { PlayScreen } from '../../play/play-screen.tsx';
import { Result, rematchButton, reviewButton } from '../../play/result.tsx';
import type { PlayContext } from '../../play/wording.ts';
import { CannotOpen, useApp } from '../../services/app-context.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { links } from '../../services/links.ts';
import { go, redirect } from '../../services/navigation.ts';
import { Clock } from '../../services/page/clock.tsx';
import { Share } from '../../services/page/share.tsx';
import { pairedElsewhere } from '../../services/page/title.ts';
import { notify } from '../../services/page/toast.tsx';
import { Banner } from './banners.tsx';
import { OnlineController } from './controller.ts';
import { settleSeat, takeSeat } from './hold-seat.ts';
import { Invitation } from './invitation.tsx';
import { Reactions } from './reactions.tsx';
import { keepRecord } from './save-record.ts';
import type { OnlineContext } from './terms.tsx';

interface OnlineMatchProps {
  readonly online: OnlineContext;
  /** Undefined for a spectator. */
  readonly token: string | undefined;
}

/** Takes one's seat in the rematch and keeps the finished record, then gives the way on. */
export async function rematchLink(
  { game, state }: Pick<OnlineContext, 'game' | 'state'>,
  next: string,
  token?: string,
): Promise<string> {
  const link = token ? takeSeat(next, token) : fragmentOf({ id: next, watch: true });
  if (token && (await keepRecord(game.entry.game, state))) settleSeat(state.id, token);
  return link;
}

export function OnlineMatch({ online, token }: OnlineMatchProps): JSX.Element | null {
  const controller = useMemo(() => new OnlineController(online, token), [online]);
  useLayoutEffect(() => controller.open(), [controller]);
  const state = controller.state.value;
  const inviting = token && state.names.includes(null);

  useEffect(() => {
    const here = location.hash;
    const follow = (link: string): unknown => location.hash === here && redirect(link);
    if (state.next) void rematchLink({ game: online.game, state }, state.next, token).then(follow);
    if (!inviting || !state.outcome) return;
    settleSeat(state.id, token);
    redirect(links.hall);
  }, [state.next, state.outcome]);

  const dismissal = controller.dismissal.value;
  if (dismissal) throw new CannotOpen(online.words.explain(dismissal));
  if (inviting) return <Invitation online={online} controller={controller} token={token} />;
  return <Play online={online} token={token} controller={controller} />;
}

function shareItems(online: OnlineContext, token: string | undefined): MenuItem[] {
  const { id } = online.state;
  const { watch, move } = online.words.share;
  const spectators: MenuItem = {
    label: watch.label,
    icon: 'eye',
    content: () => <Share online={online} fragment={fragmentOf({ id, watch: true })} {...watch} />,
  };
  const seat: MenuItem = {
    label: move.label,
    icon: 'link',
    content: () => <Share online={online} fragment={fragmentOf({ id, token })} {...move} />,
  };
  // A member's token opens more than this match, and their own page passes it on.
  return token && !online.state.club ? [spectators, seat] : [spectators];
}

interface PlayProps extends OnlineMatchProps {
  readonly controller: OnlineController;
  readonly cover?: ComponentChildren;
}

export function Play({ online, token, controller, cover }: PlayProps): JSX.Element {
  const { game, words } = online;
  const { text } = useApp();
  const state = controller.state.value;
  const { id, outcome, offer, clocks, toMove } = state;
  const [savedAs, setSavedAs] = useState<string>();
  // Kept here, since the button moves from the actions to the result just when players have something to say.
  const [reacting, setReacting] = useState(false);
  const limit = game.entry.game.timeLimit?.(state.options);
  const names = state.names.map((_, seat) =>
    seat === controller.scene.value.you ? text.you : controller.nameOf(seat),
  );

  useEffect(() => {
    if (outcome && token && !savedAs) void keepRecord(game.entry.game, state).then(setSavedAs);
  }, [Boolean(outcome), controller.cutOff.value]);

  useEffect(() => {
    if (token && savedAs) settleSeat(id, token, !state.club);
  }, [savedAs, Boolean(offer)]);

  /** Its button is there before the record is, so that no other moves under a finger. A spectator's device keeps the game only now. */
  async function review(): Promise<void> {
    const saved = savedAs ?? (await keepRecord(game.entry.game, state));
    if (saved) go(links.review(saved));
    else notify(words.explain({ code: 'unreachable' }));
  }

  function seatDetail(seat: Seat): ComponentChildren {
    const away = seat !== state.seat && (state.away[seat] ?? null) !== null;
    const side = names[seat] === game.text.seats[seat] ? undefined : game.text.seats[seat];
    const left = Math.min(clocks?.[seat] ?? Infinity, (limit ?? Infinity) - state.elapsed);
    const running = toMove.includes(seat);
    return (
      <span class="online-seat">
        {left < Infinity && (
          <Clock
            label={game.words.timeLeft}
            running={running}
            left={() => left - (running ? controller.played() : 0)}
          />
        )}
        {away ? <span class="online-away">{words.away}</span> : left === Infinity && side}
      </span>
    );
  }

  const called = controller.scene.value.movers.length > 0 ? text.yourTurn : isAsked(state) && words.request;
  const reactions = token && !controller.shared && (
    <Button icon="smile" iconOnly label={words.react} onClick={() => setReacting(true)} />
  );
  const { rematch } = controller;
  // An arena pairs again while the last result is still on screen.
  const paired = pairedElsewhere.value;
  const toClub = state.club && {
    label: paired ? words.club.next : words.club.back,
    href: paired ?? clubLinks.home(state.club.id),
  };
  // The match does not know what the organiser ruled.
  const notes = state.club && outcome?.by === 'abandon' ? [{ text: words.club.calledOff }] : [];
  const result = (context: PlayContext, justEnded: boolean): JSX.Element => (
    <Result
      context={context}
      justEnded={justEnded}
      notes={notes}
      next={rematch ? rematchButton(context, rematch) : toClub}
    >
      <Button {...reviewButton(context)} onClick={review} />
      {reactions}
    </Result>
  );
  return (
    <>
      <PlayScreen
        game={game}
        controller={controller}
        names={names}
        seatDetail={seatDetail}
        tabTitle={called ? `● ${called} · ${game.text.title}` : undefined}
        banners={
          <Banner controller={controller} words={words} timed={clocks !== null || limit !== undefined} />
        }
        cover={cover}
        extraActions={token ? reactions : <span class="tag online-watching">{words.watching}</span>}
        menuItems={shareItems(online, token)}
        result={result}
      />
      {reacting && <Reactions controller={controller} words={words} onClose={() => setReacting(false)} />}
    </>
  );
}
