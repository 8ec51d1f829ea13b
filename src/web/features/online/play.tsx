import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { fragmentOf } from '../../../online/links.ts';
import { isAsked } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { Clock } from '../../play/clock.tsx';
import type { MenuItem } from '../../play/menu.tsx';
import { PlayScreen } from '../../play/play-screen.tsx';
import { Result, rematchButton, reviewButton } from '../../play/result.tsx';
import type { PlayContext } from '../../play/wording.ts';
import { CannotOpen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { go, redirect } from '../../services/navigation.ts';
import { notify } from '../../services/page/toast.tsx';
import { Banner } from './banners.tsx';
import { OnlineController } from './controller.ts';
import { settleSeat } from './hold-seat.ts';
import { Invitation } from './invitation.tsx';
import { Reactions } from './reactions.tsx';
import { keepRecord } from './save-record.ts';
import { takeSeat } from './server.ts';
import { Share } from './share.tsx';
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
    content: () => <Share online={online} route={{ id, watch: true }} {...watch} />,
  };
  const seat: MenuItem = {
    label: move.label,
    icon: 'link',
    content: () => <Share online={online} route={{ id, token }} {...move} />,
  };
  return token ? [spectators, seat] : [spectators];
}

function Play({
  online,
  token,
  controller,
}: OnlineMatchProps & { readonly controller: OnlineController }): JSX.Element {
  const { game, words } = online;
  const { text } = useApp();
  const state = controller.state.value;
  const { id, outcome, offer, clocks, toMove } = state;
  const [savedAs, setSavedAs] = useState<string>();
  // Kept here, since the button moves from the actions to the result just when players have something to say.
  const [reacting, setReacting] = useState(false);
  const limit = game.entry.game.timeLimit?.(state.options);
  const names = state.names.map((_, seat) => (seat === state.seat ? text.you : controller.nameOf(seat)));

  useEffect(() => {
    if (outcome && token && !savedAs) void keepRecord(game.entry.game, state).then(setSavedAs);
  }, [Boolean(outcome), controller.cutOff.value]);

  useEffect(() => {
    if (token && savedAs) settleSeat(id, token, true);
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
            left={() => left - (running ? controller.age() : 0)}
          />
        )}
        {away ? <span class="online-away">{words.away}</span> : left === Infinity && side}
      </span>
    );
  }

  const called = controller.scene.value.movers.length > 0 ? text.yourTurn : isAsked(state) && words.request;
  const reactions = token && (
    <Button icon="smile" iconOnly label={words.react} onClick={() => setReacting(true)} />
  );
  const { rematch } = controller;
  const result = (context: PlayContext, justEnded: boolean): JSX.Element => (
    <Result context={context} justEnded={justEnded} next={rematch && rematchButton(context, rematch)}>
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
        extraActions={reactions || <span class="tag online-watching">{words.watching}</span>}
        menuItems={shareItems(online, token)}
        result={result}
      />
      {reacting && <Reactions controller={controller} words={words} onClose={() => setReacting(false)} />}
    </>
  );
}
